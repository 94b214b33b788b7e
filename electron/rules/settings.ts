import type { IsoDate } from '#shared/calendar.ts';
import { isoDate } from '#shared/contract/call.ts';
import { listsSchema, overridesSchema, rulesSchema } from '#shared/contract/rules.ts';
import { blocksExplicit, DEFAULT_RULES, type Rules, type SensitiveLists } from '#shared/rules.ts';
import type { FamilyDb } from '../db/schema.ts';
import { type Preference, preference } from '../household/preference.ts';
import { BUILT_IN_LISTS } from './builtInLists.ts';
import type { Timetable } from './timetable.ts';

export interface RuleSettings {
  defaults: Preference<Rules>;
  holidayUntil: Preference<IsoDate | null>;
  lists: Preference<SensitiveLists>;
  overridesOf: (childId: string) => Promise<Partial<Rules>>;
  setOverrides: (childId: string, overrides: Partial<Rules>) => Promise<void>;
  /** A new child has the explicit filter on, even where the household has turned it off. */
  startChild: (childId: string, overrides: Partial<Rules>) => Promise<void>;
  /** The household's defaults under the child's overrides. */
  rulesOf: (childId: string) => Promise<Rules>;
  timetableOf: (childId: string) => Promise<Timetable>;
}

export function createRuleSettings(db: FamilyDb): RuleSettings {
  const defaults = preference(db, 'rules', rulesSchema, DEFAULT_RULES);
  const holidayUntil = preference(db, 'holidayUntil', isoDate.nullable(), null);

  async function overridesOf(childId: string): Promise<Partial<Rules>> {
    const row = await db
      .selectFrom('ruleOverrides')
      .select('overrides')
      .where('childId', '=', childId)
      .executeTakeFirst();
    return row ? overridesSchema.parse(JSON.parse(row.overrides)) : {};
  }

  async function setOverrides(childId: string, chosen: Partial<Rules>): Promise<void> {
    const overrides = JSON.stringify(chosen);
    await db
      .insertInto('ruleOverrides')
      .values({ childId, overrides })
      .onConflict((conflict) => conflict.doUpdateSet({ overrides }))
      .execute();
  }

  async function rulesOf(childId: string): Promise<Rules> {
    const rules = { ...(await defaults.get()), ...(await overridesOf(childId)) };
    return { ...rules, blockExplicit: blocksExplicit(rules) };
  }

  return {
    defaults,
    holidayUntil,
    lists: preference(db, 'sensitiveLists', listsSchema, BUILT_IN_LISTS),
    overridesOf,
    setOverrides,
    async startChild(childId, chosen) {
      const { blockExplicit } = await defaults.get();
      await setOverrides(
        childId,
        blockExplicit ? chosen : { ...chosen, blockExplicit: chosen.blockExplicit ?? true },
      );
    },
    rulesOf,
    timetableOf: async (childId) => ({ ...(await rulesOf(childId)), holidayUntil: await holidayUntil.get() }),
  };
}

import type { IsoDate } from '#shared/calendar.ts';
import { isoDate } from '#shared/contract/call.ts';
import { listsSchema, overridesSchema, rulesSchema } from '#shared/contract/rules.ts';
import { DEFAULT_RULES, type Rules, type SensitiveLists } from '#shared/rules.ts';
import type { FamilyDb } from '../db/schema.ts';
import { type Preference, preference } from '../household/preference.ts';
import { BUILT_IN_LISTS } from './builtInLists.ts';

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
}

export function createRuleSettings(db: FamilyDb): RuleSettings {
  const defaults = preference(db, 'rules', rulesSchema, DEFAULT_RULES);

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

  return {
    defaults,
    holidayUntil: preference(db, 'holidayUntil', isoDate.nullable(), null),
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
    async rulesOf(childId) {
      const rules = { ...(await defaults.get()), ...(await overridesOf(childId)) };
      return { ...rules, blockExplicit: rules.blockExplicit || rules.filterLevel !== 'basic' };
    },
  };
}

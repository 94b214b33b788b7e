import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { IsoDate } from '#shared/calendar.ts';
import { isoDate } from '#shared/contract/call.ts';
import { listsSchema, overridesSchema, rulesSchema } from '#shared/contract/rules.ts';
import { type DaysOff, scheduleOf, withOverrides } from '#shared/moments.ts';
import { blocksExplicit, DEFAULT_RULES, type Rules, type SensitiveLists } from '#shared/rules.ts';
import type { FamilyDb } from '../db/schema.ts';
import { type Preference, preference } from '../household/preference.ts';
import { BUILT_IN_LISTS } from './builtInLists.ts';
import { lostPlaylistsIn } from './momentFilter.ts';
import type { Timetable } from './timetable.ts';

export interface RuleSettings {
  defaults: Preference<Rules>;
  holidayUntil: Preference<IsoDate | null>;
  daysOff: () => Promise<DaysOff[]>;
  /** Replaces them all, and `holidayUntil` too. */
  setDaysOff: (daysOff: DaysOff[]) => Promise<void>;
  /** Whether a profile with no code needs a parent while another child's time is over. */
  openProfilesGuarded: Preference<boolean>;
  lists: Preference<SensitiveLists>;
  overridesOf: (childId: string) => Promise<Partial<Rules>>;
  setOverrides: (childId: string, overrides: Partial<Rules>) => Promise<void>;
  /** A new child has the explicit filter on, even where the household has turned it off. */
  startChild: (childId: string, overrides: Partial<Rules>) => Promise<void>;
  /** The household's defaults under the child's overrides. */
  rulesOf: (childId: string) => Promise<Rules>;
  timetableOf: (childId: string) => Promise<Timetable>;
}

/** Makes the hours and the moments agree. Whichever of the two the caller changed wins, and the moments if both. */
export function reconciled<T extends Partial<Rules>>(wanted: T, saved: Partial<Rules>): T {
  const { hours, moments } = wanted;
  const newMoments = moments && !isDeepStrictEqual(moments, saved.moments);
  if (moments && (newMoments || !hours)) return { ...wanted, ...scheduleOf(moments) };
  if (saved.moments && isDeepStrictEqual(hours, saved.hours)) return { ...wanted, moments: saved.moments };
  return { ...wanted, moments: undefined };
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
    const rules = withOverrides(await defaults.get(), await overridesOf(childId));
    return { ...rules, blockExplicit: blocksExplicit(rules) };
  }

  const daysOff = (): Promise<DaysOff[]> =>
    db.selectFrom('daysOff').selectAll().orderBy('firstDate').execute();

  async function timetableOf(childId: string): Promise<Timetable> {
    const rules = await rulesOf(childId);
    return {
      ...rules,
      holidayUntil: await holidayUntil.get(),
      daysOff: (await daysOff()).filter((days) => days.childId === null || days.childId === childId),
      lostPlaylists: await lostPlaylistsIn(db, rules.moments?.flat().map(({ content }) => content) ?? []),
    };
  }

  return {
    defaults,
    holidayUntil,
    daysOff,
    setDaysOff: (chosen) =>
      db.transaction().execute(async (transaction) => {
        await transaction.deleteFrom('daysOff').execute();
        if (chosen.length > 0) await transaction.insertInto('daysOff').values(chosen).execute();
        await createRuleSettings(transaction).holidayUntil.set(null);
      }),
    openProfilesGuarded: preference(db, 'openProfilesGuarded', z.boolean(), false),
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
    timetableOf,
  };
}

import { z } from 'zod';
import type { IsoDate } from '../calendar.ts';
import type { DaysOff } from '../moments.ts';
import type { Entry } from '../music.ts';
import {
  type Allowance,
  type Block,
  BLOCK_KINDS,
  DAILY_MINUTES,
  FILTER_LEVELS,
  HOURS_ERRORS,
  type Rules,
  type SensitiveLists,
} from '../rules.ts';
import { call, id, isoDate, nothing, password, uri } from './call.ts';
import { clockTime, momentCalls, volumeCeiling, weekly, weekSchema } from './moments.ts';

const minutesError = `La durée va de ${DAILY_MINUTES.min} à ${DAILY_MINUTES.max} minutes, par pas de ${DAILY_MINUTES.step}`;
const name = z
  .string()
  .trim()
  .min(1, 'Indiquez un nom')
  .max(500, 'Ce nom est trop long (500 caractères au plus)');
const list = z.array(name).max(5000, 'Cette liste est trop longue (5\u00a0000 entrées au plus)');

export const rulesSchema = z.object({
  dailyMinutes: weekly(
    z
      .int(minutesError)
      .min(DAILY_MINUTES.min, minutesError)
      .max(DAILY_MINUTES.max, minutesError)
      .multipleOf(DAILY_MINUTES.step, minutesError),
  ),
  hours: weekly(
    z
      .object({ enabled: z.boolean(), start: clockTime, end: clockTime })
      .refine(({ start, end }) => start < end, { error: HOURS_ERRORS.start, path: ['start'] }),
  ),
  moments: weekSchema.optional(),
  filterLevel: z.enum(FILTER_LEVELS),
  blockExplicit: z.boolean(),
  volumeCeiling,
});
export const overridesSchema = rulesSchema.partial();
export const listsSchema = z.object({ words: list, genres: list, artists: list });

const forChild = z.object({ childId: id });
const extraTime = forChild.extend({ minutes: z.int().min(1).max(DAILY_MINUTES.max) });
const sleepTimer = forChild.extend({ minutes: extraTime.shape.minutes.nullable() });

export interface HouseholdRules {
  defaults: Rules;
  /** Saturday's rules apply up to and including this date. */
  holidayUntil: IsoDate | null;
  /** Those that are not over, with `holidayUntil` among them. */
  daysOff: DaysOff[];
  openProfilesGuarded: boolean;
  today: IsoDate;
  children: { childId: string; overrides: Partial<Rules>; rules: Rules; allowance: Allowance }[];
}

export const timeCalls = {
  /** Makes the time left, counted from now, that much longer. */
  'rules.grantTime': call('parent', extraTime).returns<Allowance>(),
  'rules.grantTimeAtKiosk': call('parentPassword', extraTime.extend({ password })).returns<Allowance>(),
  /** Takes back all of today's extra minutes. */
  'rules.withdrawTime': call('parent', forChild).returns<Allowance>(),
  'rules.withdrawTimeAtKiosk': call('parentPassword', forChild.extend({ password })).returns<Allowance>(),
  /** Closes listening after that many minutes, until the morning. Null lifts it. */
  'rules.setSleepTimer': call('parent', sleepTimer).returns(),
  'rules.setSleepTimerAtKiosk': call('parentPassword', sleepTimer.extend({ password })).returns(),
  'rules.pauseToday': call('parent', forChild.extend({ paused: z.boolean() })).returns(),
};

export const rulesCalls = {
  ...timeCalls,
  ...momentCalls,
  'rules.get': call('parent', nothing).returns<HouseholdRules>(),
  /** Hours that differ from the saved ones replace the moments; unchanged, they leave them alone. */
  'rules.setDefaults': call('parent', rulesSchema).returns(),
  /** Replaces all of the child's overrides. */
  'rules.setOverrides': call('parent', z.object({ childId: id, overrides: overridesSchema })).returns(),
  'rules.setHoliday': call('parent', z.object({ until: isoDate.nullable() })).returns(),
  'rules.lists': call('parent', nothing).returns<{ current: SensitiveLists; builtIn: SensitiveLists }>(),
  'rules.setLists': call('parent', listsSchema).returns(),

  'rules.blocks': call('parent', nothing).returns<Block[]>(),
  'rules.block': call(
    'parent',
    z.object({
      childId: id.nullable(),
      kind: z.enum(BLOCK_KINDS),
      name,
      artist: name.nullable().default(null),
      uri: uri.nullable().default(null),
    }),
  ).returns(),
  'rules.unblock': call('parent', z.object({ id: z.int() })).returns(),

  /** What a parent approved or allowed for a child, shared playlists aside. */
  'rules.approvals': call('parent', z.object({ childId: id })).returns<Entry[]>(),
  'rules.approve': call('parent', z.object({ childId: id, uris: z.array(uri).max(5000) })).returns(),
  'rules.withdrawApproval': call('parent', z.object({ childId: id, uris: z.array(uri).max(5000) })).returns(),

  'rules.acceptClock': call('parent', nothing).returns(),

  'allowance.get': call('child', nothing).returns<Allowance & { filterLevel: Rules['filterLevel'] }>(),
};

export interface RulesEvents {
  /** The signed-in child's allowance, each time that it moves. */
  'allowance.changed': Allowance;
}

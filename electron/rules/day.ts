import { DAY } from '#shared/calendar.ts';

/** What has happened to one child on one date. */
export interface Day {
  usedMs: number;
  extraMinutes: number;
  /** The use that extra minutes allow, however low the daily minutes are. */
  grantedUpToMs: number;
  /** The time of day until which extra minutes keep listening open, past the hours or the sleep timer. */
  extraUntilMs: number;
  paused: boolean;
  /** The use from which the pause applies: extra minutes put it off. */
  pauseFromMs: number;
  /** The time of day at which a parent's sleep timer ends. It may fall on the day before or after. */
  sleepAtMs: number | null;
  graceSpent: boolean;
}

export const NO_EXTRA_TIME = { extraMinutes: 0, grantedUpToMs: 0, extraUntilMs: 0, pauseFromMs: 0 } as const;
export const FRESH_DAY: Day = {
  ...NO_EXTRA_TIME,
  usedMs: 0,
  paused: false,
  sleepAtMs: null,
  graceSpent: false,
};

/** Only a parent's sleep timer lasts past midnight. */
export function dayAfter({ sleepAtMs }: Pick<Day, 'sleepAtMs'>): Day {
  return { ...FRESH_DAY, sleepAtMs: sleepAtMs === null || sleepAtMs < 0 ? null : sleepAtMs - DAY };
}

/** A pause ends the extra minutes that were given during an earlier one. */
export function withPause(day: Day, paused: boolean): Day {
  return { ...day, paused, pauseFromMs: 0 };
}

/** Of a timer and extra minutes, the later decision wins. */
export function withSleepTimer(day: Day, sleepAtMs: number | null): Day {
  return { ...day, sleepAtMs, extraUntilMs: Math.min(day.extraUntilMs, sleepAtMs ?? DAY) };
}

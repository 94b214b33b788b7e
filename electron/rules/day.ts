import { DAY } from '#shared/calendar.ts';
import { type Moment, spanOf } from '#shared/moments.ts';
import type { Uri } from '#shared/music.ts';
import type { Allowance } from '#shared/rules.ts';

/** What has happened to one child on one date. */
export interface Day {
  usedMs: number;
  /** Heard in moments that do not count. */
  freeMs: number;
  extraMinutes: number;
  /** The use that extra minutes allow, however low the daily minutes are. */
  grantedUpToMs: number;
  /** The time of day until which extra minutes keep open what the clock would close. */
  extraUntilMs: number;
  paused: boolean;
  /** The time heard, counted or free, from which the pause applies: extra minutes put it off. */
  pauseFromMs: number;
  /** The time of day at which a parent's sleep timer ends. It may fall on the day before or after. */
  sleepAtMs: number | null;
  /** The time of day at which a pause for all ends. It may fall on the day after. */
  pausedUntilMs: number | null;
  graceSpent: boolean;
  /** The start of the moment whose items are being counted, how many there were, and the one not yet finished. */
  bedtimeStart: string | null;
  bedtimeItems: number;
  bedtimeUri: Uri | null;
}

export const NO_EXTRA_TIME = { extraMinutes: 0, grantedUpToMs: 0, extraUntilMs: 0, pauseFromMs: 0 } as const;
export const FRESH_DAY: Day = {
  ...NO_EXTRA_TIME,
  usedMs: 0,
  freeMs: 0,
  paused: false,
  sleepAtMs: null,
  pausedUntilMs: null,
  graceSpent: false,
  bedtimeStart: null,
  bedtimeItems: 0,
  bedtimeUri: null,
};

export function heardMs({ usedMs, freeMs }: Day): number {
  return usedMs + freeMs;
}

/** Only a parent's sleep timer and a pause for all last past midnight. */
export function dayAfter({ sleepAtMs, pausedUntilMs }: Pick<Day, 'sleepAtMs' | 'pausedUntilMs'>): Day {
  return {
    ...FRESH_DAY,
    sleepAtMs: sleepAtMs === null || sleepAtMs < 0 ? null : sleepAtMs - DAY,
    pausedUntilMs: pausedUntilMs === null || pausedUntilMs <= DAY ? null : pausedUntilMs - DAY,
  };
}

/** A pause ends the extra minutes that were given during an earlier one. */
export function withPause(day: Day, paused: boolean): Day {
  return { ...day, paused, pauseFromMs: 0 };
}

/** Of a timer and extra minutes, the later decision wins. */
export function withSleepTimer(day: Day, sleepAtMs: number | null): Day {
  return { ...day, sleepAtMs, extraUntilMs: Math.min(day.extraUntilMs, sleepAtMs ?? DAY) };
}

/** It starts at once, even during extra minutes. A null end lifts it. */
export function withPauseUntil(day: Day, msOfDay: number, untilMs: number | null): Day {
  // Null would let last night's pause show through.
  if (untilMs === null) return { ...day, pausedUntilMs: 0 };
  return { ...day, pausedUntilMs: untilMs, extraUntilMs: Math.min(day.extraUntilMs, msOfDay) };
}

export function bedtimeLeft(day: Day, moment: Moment | null): Allowance['bedtime'] {
  if (!moment?.itemLimit) return null;
  if (day.bedtimeStart !== moment.start) return { itemsLeft: moment.itemLimit, underWay: null };
  return { itemsLeft: Math.max(0, moment.itemLimit - day.bedtimeItems), underWay: day.bedtimeUri };
}

/** An item takes one of the moment's places, however often it is resumed, and gives up its hold when it is finished. */
export function withBedtimeItem(
  day: Day,
  moment: Moment,
  msOfDay: number,
  { uri, finished }: { uri: Uri; finished: boolean },
): Day {
  const before = day.bedtimeStart === moment.start ? day : FRESH_DAY;
  const bedtimeItems = before.bedtimeItems + (before.bedtimeUri === uri ? 0 : 1);
  const after = { ...day, bedtimeStart: moment.start, bedtimeItems, bedtimeUri: finished ? null : uri };
  if (!finished || bedtimeItems !== moment.itemLimit) return after;
  // Extra minutes that were to follow the moment follow its last item.
  const extraMs = Math.max(0, day.extraUntilMs - spanOf(moment).closesMs);
  return { ...after, extraUntilMs: Math.min(day.extraUntilMs, msOfDay + extraMs) };
}

import { MINUTE, msOfClockTime } from '#shared/calendar.ts';
import type { ItemKind } from '#shared/music.ts';
import type { Allowance } from '#shared/rules.ts';

/** From the start of a bedtime moment to the start of the next moment, and in the silence of a parent's timer. */
export function isBedtime({ closed, moments, now }: Pick<Allowance, 'closed' | 'moments' | 'now'>): boolean {
  return closed === 'sleep' || moments.findLast(({ start }) => start <= now)?.bedtime === true;
}

/** Whole minutes, rounded up, until that kind of item is stopped: by the limits, or by a moment that refuses it. */
export function minutesLeftFor(
  kind: ItemKind,
  { stopsInMs, moments, now }: Pick<Allowance, 'stopsInMs' | 'moments' | 'now'>,
): number {
  const otherKind = kind === 'track' ? 'stories' : 'music';
  const refusing = moments.find(({ start, content }) => start > now && content === otherKind);
  const refusedInMs = refusing ? msOfClockTime(refusing.start) - msOfClockTime(now) : Infinity;
  return Math.ceil(Math.min(stopsInMs, refusedInMs) / MINUTE);
}

export const LAST_MINUTES = 5;

/** Whether the minutes left have just fallen to a warning. A grant raises them, so it never brings one. */
export function callsForWarning(before: number, minutes: number): boolean {
  return minutes > 0 && [LAST_MINUTES, 1].some((mark) => before > mark && minutes <= mark);
}

import { DAY, HOUR, type IsoDate, type LocalTime, MINUTE } from '#shared/calendar.ts';
import type { Allowance } from '#shared/rules.ts';
import { bedtimeLeft, type Day, heardMs } from './day.ts';
import { edgesOn, rulesAt, type Timetable } from './timetable.ts';

/** When the silence that follows a parent's sleep timer ends. */
const MORNING_MS = 6 * HOUR;

type Closure = Allowance['closed'];

export function budgetMsOf(dailyMinutes: number, day: Day): number {
  return Math.max((dailyMinutes + day.extraMinutes) * MINUTE, day.grantedUpToMs);
}

/** Zero or less from the timer's end to the next morning. */
export function msUntilSleep({ sleepAtMs, extraUntilMs }: Day, msOfDay: number): number {
  if (sleepAtMs === null) return Infinity;
  const morning = (Math.floor((sleepAtMs - MORNING_MS) / DAY) + 1) * DAY + MORNING_MS;
  return msOfDay < morning ? Math.max(sleepAtMs, extraUntilMs || -Infinity) - msOfDay : Infinity;
}

/** What closes listening at that time, however little is heard until then. */
function closedByClock(timetable: Timetable, day: Day, now: LocalTime): Closure {
  const { moment, only } = rulesAt(timetable, now);
  if (now.msOfDay >= day.extraUntilMs) {
    if (now.msOfDay < (day.pausedUntilMs ?? 0)) return 'paused';
    const bedtime = bedtimeLeft(day, moment);
    if (msUntilSleep(day, now.msOfDay) <= 0 || (bedtime?.itemsLeft === 0 && !bedtime.underWay))
      return 'sleep';
    if (!moment) return 'hours';
  }
  return timetable.lostPlaylists?.includes(only) ? 'hours' : null;
}

/** How much more may be heard under today's pause, and under the budget. */
export function soundLeft(
  timetable: Timetable,
  day: Day,
  now: LocalTime,
): { paused: number; budget: number } {
  return {
    paused: day.paused ? day.pauseFromMs - heardMs(day) : Infinity,
    budget: budgetMsOf(rulesAt(timetable, now).dailyMinutes, day) - day.usedMs,
  };
}

export function closedAt(timetable: Timetable, day: Day, now: LocalTime): Closure {
  const { paused, budget } = soundLeft(timetable, day, now);
  if (paused <= 0) return 'paused';
  const spent = budget <= 0 && rulesAt(timetable, now).counted;
  return closedByClock(timetable, day, now) ?? (spent ? 'budget' : null);
}

/** In order, the times of a day at which listening may open or close by the clock alone. */
export function turningPoints(timetable: Timetable, day: Day, date: IsoDate): number[] {
  return [
    0,
    MORNING_MS,
    day.extraUntilMs,
    day.sleepAtMs ?? 0,
    day.pausedUntilMs ?? 0,
    ...edgesOn(timetable, date),
  ]
    .filter((msOfDay) => msOfDay >= 0 && msOfDay < DAY)
    .toSorted((a, b) => a - b);
}

/** Infinity when the clock closes nothing before midnight. */
export function msUntilClosing(timetable: Timetable, day: Day, now: LocalTime): number {
  const closesMs = [now.msOfDay, ...turningPoints(timetable, day, now.date)].find(
    (msOfDay) => msOfDay >= now.msOfDay && closedByClock(timetable, day, { ...now, msOfDay }),
  );
  return (closesMs ?? Infinity) - now.msOfDay;
}

/** The end of the day's last stretch that is still open. Null when none is left. */
export function lastClosingMs(timetable: Timetable, day: Day, now: LocalTime): number | null {
  const points = [now.msOfDay, ...turningPoints(timetable, day, now.date).filter((ms) => ms > now.msOfDay)];
  const lastOpen = points.findLastIndex((msOfDay) => !closedAt(timetable, day, { ...now, msOfDay }));
  return lastOpen === -1 ? null : (points[lastOpen + 1] ?? DAY);
}

/** The time of day that listening without a break would reach, which is midnight at the latest, and the day as it would be then. */
export function listenedThrough(
  timetable: Timetable,
  day: Day,
  now: LocalTime,
): { day: Day; msOfDay: number } {
  const { date, msOfDay } = now;
  if (msOfDay >= DAY || closedAt(timetable, day, now)) return { day, msOfDay };
  const { counted } = rulesAt(timetable, now);
  const { paused, budget } = soundLeft(timetable, day, now);
  const turnMs = turningPoints(timetable, day, date).find((pointMs) => pointMs > msOfDay) ?? DAY;
  const ms = Math.min(turnMs - msOfDay, paused, counted ? budget : Infinity);
  const later = counted ? { ...day, usedMs: day.usedMs + ms } : { ...day, freeMs: day.freeMs + ms };
  return listenedThrough(timetable, later, { date, msOfDay: msOfDay + ms });
}

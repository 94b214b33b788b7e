import { addDays, clockTimeOf, DAY, HOUR, type LocalTime, MINUTE } from '#shared/calendar.ts';
import type { Allowance, Hours } from '#shared/rules.ts';
import { type Day, dayAfter } from './day.ts';
import { rulesAt, spanOf, type Timetable } from './timetable.ts';

/** When the silence that follows a parent's sleep timer ends. */
const MORNING_MS = 6 * HOUR;

function budgetMsOf(dailyMinutes: number, day: Day): number {
  return Math.max((dailyMinutes + day.extraMinutes) * MINUTE, day.grantedUpToMs);
}

/** Zero or less outside the hours. */
function msUntilClosing(hours: Hours, extraUntilMs: number, msOfDay: number): number {
  if (!hours.enabled) return Infinity;
  const { opensMs, closesMs } = spanOf(hours);
  return (
    (Math.max(msOfDay, extraUntilMs) >= opensMs ? Math.max(closesMs, extraUntilMs) : extraUntilMs) - msOfDay
  );
}

/** Zero or less from the timer's end to the next morning. */
function msUntilSleep({ sleepAtMs, extraUntilMs }: Day, msOfDay: number): number {
  if (sleepAtMs === null) return Infinity;
  const morning = (Math.floor((sleepAtMs - MORNING_MS) / DAY) + 1) * DAY + MORNING_MS;
  return msOfDay < morning ? Math.max(sleepAtMs, extraUntilMs || -Infinity) - msOfDay : Infinity;
}

const LIMITS = ['paused', 'sleep', 'hours', 'budget'] as const;

/** How long each limit leaves. */
function leftUnder(timetable: Timetable, day: Day, now: LocalTime): Record<(typeof LIMITS)[number], number> {
  const { msOfDay } = now;
  const { hours, dailyMinutes } = rulesAt(timetable, now);
  return {
    paused: day.paused ? day.pauseFromMs - day.usedMs : Infinity,
    sleep: msUntilSleep(day, msOfDay),
    hours: msUntilClosing(hours, day.extraUntilMs, msOfDay),
    budget: budgetMsOf(dailyMinutes, day) - day.usedMs,
  };
}

function msLeft(timetable: Timetable, day: Day, now: LocalTime): number {
  return Math.max(0, Math.min(...Object.values(leftUnder(timetable, day, now))));
}

function nextOpening(timetable: Timetable, today: Day, now: LocalTime): Allowance['next'] {
  const days = [
    { date: now.date, day: today, after: now.msOfDay },
    { date: addDays(now.date, 1), day: dayAfter(today), after: -1 },
  ];
  for (const { date, day, after } of days) {
    const opening = [0, MORNING_MS, spanOf(rulesAt(timetable, { date, msOfDay: 0 }).hours).opensMs]
      .toSorted((a, b) => a - b)
      .find((msOfDay) => msOfDay > after && msLeft(timetable, day, { date, msOfDay }) > 0);
    if (opening !== undefined) return { date, time: clockTimeOf(opening) };
  }
  return null;
}

export function allowanceAt(timetable: Timetable, day: Day, now: LocalTime): Allowance {
  const { date, msOfDay } = now;
  const { usedMs, extraMinutes, extraUntilMs, paused } = day;
  const { hours, dailyMinutes } = rulesAt(timetable, now);
  const left = leftUnder(timetable, day, now);
  const closed = LIMITS.find((limit) => left[limit] <= 0) ?? null;
  const leftMs = msLeft(timetable, day, now);
  const pastTheHours = extraUntilMs > msOfDay && msUntilClosing(hours, 0, msOfDay) < extraUntilMs - msOfDay;
  return {
    closed,
    today: date,
    hours,
    usedMs,
    budgetMs: budgetMsOf(dailyMinutes, day),
    leftMs,
    closesInMs: Math.max(0, Math.min(left.hours, left.sleep, DAY - msOfDay)),
    endsAt: closed ? null : clockTimeOf(Math.min(msOfDay + leftMs, DAY)),
    extraMinutes,
    extraUntil: pastTheHours ? clockTimeOf(extraUntilMs) : null,
    paused,
    sleepAt: left.sleep === Infinity ? null : clockTimeOf((msOfDay + left.sleep + DAY) % DAY),
    next: closed && nextOpening(timetable, day, now),
  };
}

/** Makes the time left that much longer, up to midnight. The hours and the sleep timer move only as far as that needs. */
export function withExtraMinutes(timetable: Timetable, day: Day, now: LocalTime, minutes: number): Day {
  const { hours, sleep } = leftUnder(timetable, day, now);
  const wantedMs = msLeft(timetable, day, now) + minutes * MINUTE;
  const putOff = (useMs: number): number => Math.max(useMs, day.usedMs) + minutes * MINUTE;
  return {
    ...day,
    extraMinutes: day.extraMinutes + minutes,
    grantedUpToMs: putOff(day.grantedUpToMs),
    pauseFromMs: day.paused ? putOff(day.pauseFromMs) : 0,
    extraUntilMs:
      Math.min(hours, sleep) < wantedMs ? Math.min(now.msOfDay + wantedMs, DAY) : day.extraUntilMs,
  };
}

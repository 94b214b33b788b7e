import { addDays, clockTimeOf, DAY, type LocalTime, MINUTE } from '#shared/calendar.ts';
import { spanOf } from '#shared/moments.ts';
import { type Allowance, DEFAULT_HOURS } from '#shared/rules.ts';
import {
  budgetMsOf,
  closedAt,
  lastClosingMs,
  listenedThrough,
  msUntilClosing,
  msUntilSleep,
  soundLeft,
  turningPoints,
} from './closures.ts';
import { bedtimeLeft, type Day, dayAfter, FRESH_DAY, heardMs } from './day.ts';
import { momentsOn, rulesAt, type Timetable } from './timetable.ts';

/** Longer than the summer holidays, in which a Saturday with no moment comes every day. */
const DAYS_LOOKED_AHEAD = 70;

function timeLeft(timetable: Timetable, today: Day, now: LocalTime): Pick<Allowance, 'leftMs' | 'stopsInMs'> {
  const { day, msOfDay } = listenedThrough(timetable, today, now);
  const todayMs = msOfDay - now.msOfDay;
  if (msOfDay < DAY) return { leftMs: todayMs, stopsInMs: todayMs };
  const tomorrow = { date: addDays(now.date, 1), msOfDay: 0 };
  const tomorrowMs = listenedThrough(timetable, dayAfter(day), tomorrow).msOfDay;
  const unspentMs = Math.max(0, Math.min(...Object.values(soundLeft(timetable, day, now))));
  return { leftMs: todayMs + Math.min(tomorrowMs, unspentMs), stopsInMs: todayMs + tomorrowMs };
}

function nextOpening(timetable: Timetable, today: Day, now: LocalTime): Allowance['next'] {
  for (let ahead = 0, day = today; ahead < DAYS_LOOKED_AHEAD; ahead += 1, day = dayAfter(day)) {
    const date = addDays(now.date, ahead);
    const opening = turningPoints(timetable, day, date).find(
      (msOfDay) => (ahead > 0 || msOfDay > now.msOfDay) && !closedAt(timetable, day, { date, msOfDay }),
    );
    if (opening !== undefined) return { date, time: clockTimeOf(opening) };
  }
  return null;
}

/** A time of today or tomorrow. Tonight's midnight is "24:00". */
const timeOf = (msOfDay: number): string => clockTimeOf(msOfDay === DAY ? DAY : msOfDay % DAY);

export function allowanceAt(timetable: Timetable, day: Day, now: LocalTime): Allowance {
  const { date, msOfDay } = now;
  const { usedMs, freeMs, extraMinutes, extraUntilMs, paused, pausedUntilMs } = day;
  const { hours, dailyMinutes, moment, only, counted } = rulesAt(timetable, now);
  const closed = closedAt(timetable, day, now);
  const { leftMs, stopsInMs } = timeLeft(timetable, day, now);
  const sleepInMs = msUntilSleep(day, msOfDay);
  const pastTheHours = msOfDay + msUntilClosing(timetable, FRESH_DAY, now) < extraUntilMs;
  const moments = momentsOn(timetable, date).filter(
    ({ content }) => !timetable.lostPlaylists?.includes(content),
  );
  const bedtime = bedtimeLeft(day, moment);
  const closingMs = lastClosingMs(timetable, day, now);
  const prolonged = bedtime?.itemsLeft === 0 && !bedtime.underWay && msOfDay < extraUntilMs;
  return {
    closed,
    today: date,
    now: clockTimeOf(msOfDay),
    hours,
    moments,
    moment: moments.find(({ start }) => start === moment?.start) ?? null,
    nextMoment: moments.find((later) => spanOf(later).opensMs > msOfDay) ?? null,
    only,
    counted,
    bedtime: prolonged ? null : bedtime,
    usedMs,
    freeMs,
    budgetMs: budgetMsOf(dailyMinutes, day),
    leftMs,
    stopsInMs,
    closesInMs: Math.min(msUntilClosing(timetable, day, now), DAY - msOfDay),
    endsAt: closed ? null : timeOf(msOfDay + stopsInMs),
    lastClosing: closingMs === null ? null : timeOf(closingMs),
    extraMinutes,
    extraUntil: pastTheHours ? clockTimeOf(extraUntilMs) : null,
    paused,
    pausedUntil: pausedUntilMs !== null && msOfDay < pausedUntilMs ? timeOf(pausedUntilMs) : null,
    sleepAt: sleepInMs === Infinity ? null : clockTimeOf((msOfDay + sleepInMs + DAY) % DAY),
    next: closed && nextOpening(timetable, day, now),
  };
}

/** For when the rules cannot be read. */
export function noAllowance({ date, msOfDay }: LocalTime): Allowance {
  return {
    closed: 'unavailable',
    today: date,
    now: clockTimeOf(msOfDay),
    hours: DEFAULT_HOURS,
    moments: [],
    moment: null,
    nextMoment: null,
    only: 'all',
    counted: true,
    bedtime: null,
    usedMs: 0,
    freeMs: 0,
    budgetMs: 0,
    leftMs: 0,
    stopsInMs: 0,
    closesInMs: 0,
    endsAt: null,
    lastClosing: null,
    extraMinutes: 0,
    extraUntil: null,
    paused: false,
    pausedUntil: null,
    sleepAt: null,
    next: null,
  };
}

/** Makes the time left that much longer, up to midnight. What the clock closes moves only as far as that needs. */
export function withExtraMinutes(timetable: Timetable, day: Day, now: LocalTime, minutes: number): Day {
  const grantedMs = minutes * MINUTE;
  const { msOfDay } = listenedThrough(timetable, day, now);
  const wantedMs = msOfDay - now.msOfDay + grantedMs;
  return {
    ...day,
    extraMinutes: day.extraMinutes + minutes,
    grantedUpToMs: Math.max(day.grantedUpToMs, day.usedMs) + grantedMs,
    pauseFromMs: day.paused ? Math.max(day.pauseFromMs, heardMs(day)) + grantedMs : 0,
    extraUntilMs:
      msUntilClosing(timetable, day, now) < wantedMs
        ? Math.min(now.msOfDay + wantedMs, DAY)
        : day.extraUntilMs,
  };
}

import { DAY, type IsoDate, type LocalTime, MINUTE, msOfClockTime, weekdayOf } from '#shared/calendar.ts';
import type { Hours, Rules, Weekly } from '#shared/rules.ts';

const SATURDAY = 5;

/** A child's settings, for every day and hour. */
export interface Timetable extends Rules {
  holidayUntil: IsoDate | null;
}

/** What a timetable says at one time. What has happened that day (use, grants, a pause) is the allowance's business. */
export interface RulesInForce {
  content: Pick<Rules, 'filterLevel' | 'blockExplicit'>;
  volumeCeiling: number;
  /** Whether what is heard is taken from the daily minutes. */
  counted: boolean;
  dailyMinutes: number;
  hours: Hours;
  withinHours: boolean;
  /** All of the above holds until this time of day, which is midnight at the latest. */
  untilMs: number;
}

function on<T>(weekly: Weekly<T>, date: IsoDate, holidayUntil: IsoDate | null): T {
  const weekday = holidayUntil !== null && date <= holidayUntil ? SATURDAY : weekdayOf(date);
  const value = weekly[weekly.length === 1 ? 0 : weekday];
  if (value === undefined) throw new RangeError('A weekly rule holds one value or seven');
  return value;
}

/** As times of day. The closing minute is included. */
export function spanOf({ enabled, start, end }: Hours): { opensMs: number; closesMs: number } {
  return enabled
    ? { opensMs: msOfClockTime(start), closesMs: msOfClockTime(end) + MINUTE }
    : { opensMs: 0, closesMs: DAY };
}

export function rulesAt(timetable: Timetable, { date, msOfDay }: LocalTime): RulesInForce {
  const { filterLevel, blockExplicit, volumeCeiling, holidayUntil } = timetable;
  const hours = on(timetable.hours, date, holidayUntil);
  const { opensMs, closesMs } = spanOf(hours);
  return {
    content: { filterLevel, blockExplicit },
    volumeCeiling,
    counted: true,
    dailyMinutes: on(timetable.dailyMinutes, date, holidayUntil),
    hours,
    withinHours: opensMs <= msOfDay && msOfDay < closesMs,
    untilMs: [opensMs, closesMs].find((edgeMs) => edgeMs > msOfDay) ?? DAY,
  };
}

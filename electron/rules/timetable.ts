import { DAY, type IsoDate, type LocalTime, weekdayOf } from '#shared/calendar.ts';
import { type DaysOff, type Moment, type MomentContent, momentsOf, spanOf } from '#shared/moments.ts';
import type { Uri } from '#shared/music.ts';
import type { Hours, Rules, Weekly } from '#shared/rules.ts';

const SATURDAY = 5;

/** A child's settings, for every day and hour. */
export interface Timetable extends Rules {
  holidayUntil: IsoDate | null;
  daysOff?: DaysOff[];
  /** Those that a moment names, and that have been deleted. */
  lostPlaylists?: Uri[];
}

/** What a timetable says at one time. What has happened that day (use, grants, a pause) is the allowance's business. */
export interface RulesInForce {
  content: Pick<Rules, 'filterLevel' | 'blockExplicit'>;
  /** The moment under way. */
  moment: Moment | null;
  /** What may be played, of all that `content` allows. */
  only: MomentContent;
  volumeCeiling: number;
  /** Whether what is heard is taken from the daily minutes. */
  counted: boolean;
  dailyMinutes: number;
  hours: Hours;
  withinHours: boolean;
  /** All of the above holds until this time of day, which is midnight at the latest. */
  untilMs: number;
}

function on<T>(weekly: Weekly<T>, date: IsoDate, { holidayUntil, daysOff = [] }: Timetable): T {
  const isDayOff =
    (holidayUntil !== null && date <= holidayUntil) ||
    daysOff.some(({ firstDate, lastDate }) => firstDate <= date && date <= lastDate);
  const value = weekly[weekly.length === 1 ? 0 : isDayOff ? SATURDAY : weekdayOf(date)];
  if (value === undefined) throw new RangeError('A weekly rule holds one value or seven');
  return value;
}

export function momentsOn(timetable: Timetable, date: IsoDate): Moment[] {
  return on(momentsOf(timetable), date, timetable);
}

/** The times of day at which a moment opens or closes. */
export function edgesOn(timetable: Timetable, date: IsoDate): number[] {
  return momentsOn(timetable, date).flatMap((moment) => Object.values(spanOf(moment)));
}

export function rulesAt(timetable: Timetable, { date, msOfDay }: LocalTime): RulesInForce {
  const { filterLevel, blockExplicit } = timetable;
  const moments = momentsOn(timetable, date);
  const latest = moments.findLast((moment) => spanOf(moment).opensMs <= msOfDay);
  const moment = latest && msOfDay < spanOf(latest).closesMs ? latest : null;
  // Extra minutes between moments prolong the last one, so that a grant after bedtime brings no loud music.
  const prolonged = latest ?? moments[0];
  return {
    content: { filterLevel, blockExplicit },
    moment,
    only: prolonged?.content ?? 'all',
    volumeCeiling: Math.min(timetable.volumeCeiling, prolonged?.volumeCeiling ?? 100),
    counted: moment?.counted ?? true,
    dailyMinutes: on(timetable.dailyMinutes, date, timetable),
    hours: on(timetable.hours, date, timetable),
    withinHours: moment !== null,
    untilMs: edgesOn(timetable, date).find((edgeMs) => edgeMs > msOfDay) ?? DAY,
  };
}

import { clockTimeOf, type IsoDate, MINUTE, msOfClockTime, WEEKDAYS } from './calendar.ts';
import type { Uri } from './music.ts';
import { DEFAULT_HOURS, type Hours, type Rules, type Weekly } from './rules.ts';
import { quoted } from './text.ts';

export const CONTENT_KINDS = ['all', 'music', 'stories'] as const;
/** One of `CONTENT_KINDS`, or the URI of a family playlist. */
export type MomentContent = string;

/** A named part of a day in which a child may listen. Between moments, listening is closed. */
export interface Moment {
  name: string;
  /** `HH:MM`, both included: with an end of 19:59, listening stops at 20:00. */
  start: string;
  end: string;
  content: MomentContent;
  /** A percentage. The lower of it and the child's own ceiling applies. */
  volumeCeiling: number;
  /** Whether what is heard is taken from the daily minutes. */
  counted: boolean;
  /** The kiosk shows its dark, calm screen. */
  bedtime?: boolean;
  /** « Une histoire, puis dodo »: the moment closes after that many items. */
  itemLimit?: number;
}

/** Dates, both included, on which Saturday's rules apply. */
export interface DaysOff {
  /** Null is every child. */
  childId: string | null;
  kind: 'holiday' | 'sick';
  firstDate: IsoDate;
  lastDate: IsoDate;
}

export const MOST_MOMENTS = 12;
export const MOST_BEDTIME_ITEMS = 3;
export const LONGEST_MOMENT_NAME = 40;

export const ALL_DAY: Moment = {
  name: 'Toute la journée',
  start: '00:00',
  end: '23:59',
  content: 'all',
  volumeCeiling: 100,
  counted: true,
};

/** `Hours` cannot say "never", so this is what they say of a day with no moment. */
const NO_HOURS: Hours = { enabled: true, start: '00:00', end: '00:01' };

export function playlistIn(content: MomentContent): Uri | null {
  return CONTENT_KINDS.some((kind) => kind === content) ? null : content;
}

/** As times of day. The closing minute is included. */
export function spanOf({ start, end }: Pick<Moment, 'start' | 'end'>): { opensMs: number; closesMs: number } {
  return { opensMs: msOfClockTime(start), closesMs: msOfClockTime(end) + MINUTE };
}

/** The reverse of `spanOf`. */
export function timesOf(opensMs: number, closesMs: number): Pick<Moment, 'start' | 'end'> {
  return { start: clockTimeOf(opensMs), end: clockTimeOf(closesMs - MINUTE) };
}

/** The time at which the sound stops, which is the end that people are shown. */
export function closingTimeOf(moment: Moment): string {
  return clockTimeOf(spanOf(moment).closesMs);
}

export function inOrder(day: Moment[]): Moment[] {
  return day.toSorted((a, b) => a.start.localeCompare(b.start));
}

export function sevenDays<T>(week: Weekly<T>): T[] {
  return week.length === 1 ? WEEKDAYS.flatMap(() => week) : week;
}

/** Names the first two moments of a day that share a minute, or answers null. */
export function overlapIn(day: Moment[]): string | null {
  const moments = inOrder(day);
  for (const [index, later] of moments.entries()) {
    const earlier = moments[index - 1];
    if (!earlier || earlier.end < later.start) continue;
    const cause = earlier.end === later.start ? `\u00a0: la minute de ${later.start} est dans les deux` : '';
    return `${quoted(earlier.name)} et ${quoted(later.name)} se chevauchent${cause}.`;
  }
  return null;
}

/** Rules that have only hours have one moment a day, with the same effect. */
export function momentsOf({ hours, moments }: Pick<Rules, 'hours' | 'moments'>): Weekly<Moment[]> {
  return (
    moments ??
    hours.map(({ enabled, start, end }) => [enabled ? { ...ALL_DAY, name: 'Écoute', start, end } : ALL_DAY])
  );
}

/** From the start of a day's first moment to the end of its last. */
function hoursAround(day: Moment[]): Hours {
  const moments = inOrder(day);
  const [start, end] = [moments[0]?.start, moments.at(-1)?.end];
  if (!start || !end) return NO_HOURS;
  return start === ALL_DAY.start && end === ALL_DAY.end ? DEFAULT_HOURS : { enabled: true, start, end };
}

/** The two fields of the rules that a week of moments sets. */
export function scheduleOf(week: Weekly<Moment[]>): Required<Pick<Rules, 'hours' | 'moments'>> {
  return { hours: week.map(hoursAround), moments: week.map(inOrder) };
}

/** A child's own hours replace the household's moments, as their own moments do. */
export function withOverrides(defaults: Rules, overrides: Partial<Rules>): Rules {
  const { moments: _, ...withoutMoments } = defaults;
  return { ...(overrides.hours ? withoutMoments : defaults), ...overrides };
}

import { DAY, msOfClockTime } from './calendar.ts';
import { ALL_DAY, type Moment, timesOf } from './moments.ts';
import { type Hours, HOURS_ERRORS } from './rules.ts';

const NOT_A_TIME = 'Indiquez une heure, par exemple 08:00';

/** "8h", "8 h 30", "830" or "8:30" as `HH:MM`; null when it is no time of day. */
export function clockTimeOf(typed: string): string | null {
  const [, hours, minutes = '00'] = /^(\d\d?)[h:.]?(\d\d)?$/i.exec(typed.replace(/\s/g, '')) ?? [];
  if (hours === undefined || Number(hours) > 23 || Number(minutes) > 59) return null;
  return `${hours.padStart(2, '0')}:${minutes}`;
}

/** What to show under each field. Hours that are turned off have no fields. */
export function hoursErrors(hours: Hours): { start?: string; end?: string } {
  if (!hours.enabled) return {};
  const [start, end] = [clockTimeOf(hours.start), clockTimeOf(hours.end)];
  if (start && end) return start < end ? {} : HOURS_ERRORS;
  return { ...(!start && { start: NOT_A_TIME }), ...(!end && { end: NOT_A_TIME }) };
}

/** A moment's times, from its typed start and the typed time at which the sound stops. 0 h and 24 h both end the day. */
export function typedTimes(
  opens: string,
  closes: string,
): { times: Pick<Moment, 'start' | 'end'> | null; errors: ReturnType<typeof hoursErrors> } {
  const toMidnight = clockTimeOf(closes.replace(/^\s*24/, '00')) === '00:00';
  const [start, end] = [clockTimeOf(opens), toMidnight ? ALL_DAY.end : clockTimeOf(closes)];
  const errors = hoursErrors({ enabled: true, start: opens, end: end ?? closes });
  if (!start || !end || errors.start) return { times: null, errors };
  const times = timesOf(msOfClockTime(start), toMidnight ? DAY : msOfClockTime(end));
  return times.start < times.end
    ? { times, errors }
    : { times: null, errors: { end: 'Un moment dure 2 minutes au moins' } };
}

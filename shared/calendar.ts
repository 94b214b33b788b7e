export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A local date, `YYYY-MM-DD`. */
export type IsoDate = string;

/** An instant as the family's kitchen clock shows it. */
export interface LocalTime {
  date: IsoDate;
  /** The wall-clock time as milliseconds after 00:00, which on a clock-change day is not the time elapsed. */
  msOfDay: number;
}

const formats = new Map<string, Intl.DateTimeFormat>();

export function localTime(instant: number, timeZone: string): LocalTime {
  let format = formats.get(timeZone);
  if (!format) {
    const numeric = {
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    } as const;
    format = new Intl.DateTimeFormat('en-US', { ...numeric, hourCycle: 'h23', timeZone });
    formats.set(timeZone, format);
  }
  const parts = format.formatToParts(instant);
  const part = (type: string): number => Number(parts.find((candidate) => candidate.type === type)?.value);
  return {
    date: isoDate(Date.UTC(part('year'), part('month') - 1, part('day'))),
    msOfDay: part('hour') * HOUR + part('minute') * MINUTE + (Math.floor(instant) % MINUTE),
  };
}

function isoDate(utcInstant: number): IsoDate {
  return new Date(utcInstant).toISOString().slice(0, 10);
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return isoDate(Date.parse(date) + days * DAY);
}

/** Monday is 0, Sunday 6. */
export function weekdayOf(date: IsoDate): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export const WEEKDAYS = ['lundi', 'mardi', 'mercredi', 'jeudi', 'vendredi', 'samedi', 'dimanche'] as const;

/** Full years, or null for a child whose date of birth was not given. */
export function ageOn(birthDate: IsoDate | null, today: IsoDate): number | null {
  if (birthDate === null) return null;
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

/** "08:30" as milliseconds after 00:00. */
export function msOfClockTime(time: string): number {
  return Number(time.slice(0, 2)) * HOUR + Number(time.slice(3, 5)) * MINUTE;
}

/** The reverse, rounded down. The end of the day is "24:00". */
export function clockTimeOf(msOfDay: number): string {
  const parts = [Math.floor(msOfDay / HOUR), Math.floor(msOfDay / MINUTE) % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

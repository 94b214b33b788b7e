import { WEEKDAYS, weekdayOf } from '#shared/calendar.ts';
import type { Allowance } from '#shared/rules.ts';
import { spokenTime } from '../../ui/format.ts';

/** When listening opens again: "aujourd’hui à 8 h", "demain, samedi, à 9 h 30". */
export function spokenReturn({ today, next }: Pick<Allowance, 'today' | 'next'>): string | null {
  if (!next) return null;
  if (next.date === today) return `aujourd’hui à ${spokenTime(next.time)}`;
  const day = `demain, ${WEEKDAYS[weekdayOf(next.date)]}`;
  return next.time === '00:00' ? day : `${day}, à ${spokenTime(next.time)}`;
}

import { addDays, WEEKDAYS, weekdayOf } from '#shared/calendar.ts';
import type { Allowance } from '#shared/rules.ts';
import { spokenTime } from '../../ui/format.ts';

/** When listening opens again: "aujourd’hui à 8 h", "demain, samedi, à 9 h 30". */
export function spokenReturn({ today, next }: Pick<Allowance, 'today' | 'next'>): string | null {
  if (!next) return null;
  if (next.date === today) return `aujourd’hui à ${spokenTime(next.time)}`;
  if (next.date > addDays(today, 6)) return 'dans quelques jours';
  const weekday = WEEKDAYS[weekdayOf(next.date)] ?? '';
  const day = next.date === addDays(today, 1) ? `demain, ${weekday}` : weekday;
  return next.time === '00:00' ? day : `${day}, à ${spokenTime(next.time)}`;
}

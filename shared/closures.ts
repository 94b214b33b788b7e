import { addDays, WEEKDAYS, weekdayOf } from './calendar.ts';
import type { Allowance } from './rules.ts';

/** Why listening is closed, as a child is told. */
export const CLOSED: Record<NonNullable<Allowance['closed']>, string> = {
  hours: "C'est l'heure de faire une pause\u00a0!",
  budget: 'Ton temps d’écoute est fini pour aujourd’hui.',
  paused: 'L’écoute est en pause pour le moment.',
  sleep: 'C’est l’heure de dormir.',
  unavailable: 'L’écoute est en pause. Demande à un parent de t’aider.',
};

/** When listening opens again: "aujourd’hui à 8 h", "demain, samedi, à 9 h 30". */
export function returnInWords(
  { today, next }: Pick<Allowance, 'today' | 'next'>,
  timeInWords: (time: string) => string,
): string | null {
  if (!next) return null;
  if (next.date === today) return `aujourd’hui à ${timeInWords(next.time)}`;
  if (next.date > addDays(today, 6)) return 'dans quelques jours';
  const weekday = WEEKDAYS[weekdayOf(next.date)] ?? '';
  const day = next.date === addDays(today, 1) ? `demain, ${weekday}` : weekday;
  return next.time === '00:00' ? day : `${day}, à ${timeInWords(next.time)}`;
}

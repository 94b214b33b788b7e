import type { SignInMode } from '#shared/accounts.ts';
import { MINUTE, WEEKDAYS } from '#shared/calendar.ts';
import { momentsOf } from '#shared/moments.ts';
import type { FilterLevel, Rules, Weekly } from '#shared/rules.ts';
import { counted } from '#shared/text.ts';
import { momentInWords, spokenSpan } from '../../features/day/words.ts';
import { spokenLength } from '../../ui/format.ts';

export const SIGN_IN_LABELS: Record<SignInMode, string> = {
  pin: 'Avatar et code PIN',
  open: 'Avatar seul, sans code',
  twoStep: 'Question secrète et code PIN',
};

export const LEVEL_SUMMARIES: Record<FilterLevel, string> = {
  basic: 'Tout, sauf ce qui est marqué explicite ou que vous bloquez.',
  enhanced: 'Écarte aussi des mots, des genres et des artistes sensibles.',
  strict: 'Seulement ce que vous approuvez. C’est le seul niveau garanti.',
};

function byDay<T>(week: Weekly<T>, describe: (value: T) => string): string {
  const days = week.map(describe);
  if (new Set(days).size === 1) return days[0] ?? '';
  return days.map((text, day) => `${WEEKDAYS[day]?.slice(0, 3)}. ${text}`).join(', ');
}

export function minutesInWords(week: Weekly<number>): string {
  return byDay(week, (minutes) => spokenLength(minutes * MINUTE));
}

/** "30 min à 1 h". */
export function rangeInWords(week: Weekly<number>): string {
  const ends = new Set([Math.min(...week), Math.max(...week)]);
  return [...ends].map((minutes) => spokenLength(minutes * MINUTE)).join(' à ');
}

export function schoolDayInWords(rules: Pick<Rules, 'hours' | 'moments'>): string {
  const [monday = []] = momentsOf(rules);
  return monday.map(momentInWords).join(', ');
}

export function hoursInWords(rules: Pick<Rules, 'hours' | 'moments'>): string {
  const week = momentsOf(rules);
  const [spans = '', ...others] = new Set(
    week.map((day) => day.map(spokenSpan).join(', ') || 'pas d’écoute'),
  );
  return others.length === 0
    ? spans
    : `selon le jour, ${counted(week.flat().length, 'moment')} dans la semaine`;
}

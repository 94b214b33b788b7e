import { isDeepStrictEqual } from 'node:util';
import { WEEKDAYS } from '#shared/calendar.ts';
import { rulesSchema } from '#shared/contract/rules.ts';
import { FILTER_LABELS, FILTER_LEVELS, type Hours, type Rules, type Weekly } from '#shared/rules.ts';

export const RULE_NAMES = rulesSchema.keyof().options;

function dayByDay<T>(today: Weekly<T>, old: Weekly<T>, pick: (today: T, old: T) => T): Weekly<T> {
  const week = (values: Weekly<T>): T[] => (values.length === 1 ? WEEKDAYS.flatMap(() => values) : values);
  const days = week(today).map((value, day) => pick(value, week(old)[day] ?? value));
  const same = [old, today].find((values) => isDeepStrictEqual(week(values), days));
  return same ?? (today.length === 1 && old.length === 1 ? days.slice(0, 1) : days);
}

/** Hours with nothing in common cannot be a rule, so today's then hold. */
function commonHours(today: Hours, old: Hours): Hours {
  if (!today.enabled) return old;
  if (!old.enabled) return today;
  const start = today.start > old.start ? today.start : old.start;
  const end = today.end < old.end ? today.end : old.end;
  return start < end ? { enabled: true, start, end } : today;
}

export function stricterRules(today: Rules, old: Rules): Rules {
  const rank = ({ filterLevel }: Rules): number => FILTER_LEVELS.indexOf(filterLevel);
  return {
    dailyMinutes: dayByDay(today.dailyMinutes, old.dailyMinutes, Math.min),
    hours: dayByDay(today.hours, old.hours, commonHours),
    filterLevel: (rank(today) > rank(old) ? today : old).filterLevel,
    blockExplicit: today.blockExplicit || old.blockExplicit,
    volumeCeiling: Math.min(today.volumeCeiling, old.volumeCeiling),
  };
}

function weekInWords<T>(values: Weekly<T>, show: (value: T) => string): string {
  return values
    .map((value, day) => (values.length > 1 ? `${WEEKDAYS[day]} ${show(value)}` : show(value)))
    .join(', ');
}

const IN_WORDS: Record<keyof Rules, [label: string, show: (rules: Rules) => string]> = {
  dailyMinutes: [
    'durée par jour',
    (rules) => weekInWords(rules.dailyMinutes, (minutes) => `${minutes}\u00a0min`),
  ],
  hours: [
    'horaires',
    (rules) =>
      weekInWords(rules.hours, ({ enabled, start, end }) => (enabled ? `${start}–${end}` : 'libres')),
  ],
  filterLevel: ['niveau', (rules) => FILTER_LABELS[rules.filterLevel]],
  blockExplicit: ['titres explicites', (rules) => (rules.blockExplicit ? 'bloqués' : 'permis')],
  volumeCeiling: ['volume maximal', (rules) => `${rules.volumeCeiling}\u00a0%`],
};

/** In words, those of the named rules that are looser in `old`. */
export function looserRules(today: Rules, old: Rules, names: readonly (keyof Rules)[]): string[] {
  const stricter = stricterRules(today, old);
  return names
    .filter((name) => !isDeepStrictEqual(stricter[name], old[name]))
    .map((name) => {
      const [label, show] = IN_WORDS[name];
      return `${label} ${show(old)} au lieu de ${show(today)}`;
    });
}

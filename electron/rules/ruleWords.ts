import { isDeepStrictEqual } from 'node:util';
import { WEEKDAYS } from '#shared/calendar.ts';
import { rulesSchema } from '#shared/contract/rules.ts';
import { closingTimeOf, type Moment, momentsOf, playlistIn, sevenDays } from '#shared/moments.ts';
import { FILTER_LABELS, type Rules, type Weekly, type SensitiveLists } from '#shared/rules.ts';
import { firstFew, ofName, quoted } from '#shared/text.ts';

/** The hours and the moments are one rule, under the first name. */
export const RULE_NAMES = rulesSchema.omit({ moments: true }).keyof().options;
export type RuleName = (typeof RULE_NAMES)[number];

function weekInWords<T>(values: Weekly<T>, show: (value: T) => string): string {
  return values
    .map((value, day) => (values.length > 1 ? `${WEEKDAYS[day]} ${show(value)}` : show(value)))
    .join(', ');
}

function momentInWords(moment: Moment): string {
  const { name, start, content, volumeCeiling, counted, bedtime, itemLimit } = moment;
  const details = [
    `${start}–${closingTimeOf(moment)}`,
    playlistIn(content) ? 'une playlist' : { music: 'musique', stories: 'histoires' }[content],
    volumeCeiling < 100 && `${volumeCeiling}\u00a0%`,
    !counted && 'non compté',
    bedtime && 'coucher',
    itemLimit && `${itemLimit} au plus`,
  ];
  return `${name} (${details.filter(Boolean).join(', ')})`;
}

const IN_WORDS: Record<RuleName, [label: string, show: (rules: Rules) => string]> = {
  dailyMinutes: [
    'durée par jour',
    (rules) => weekInWords(rules.dailyMinutes, (minutes) => `${minutes}\u00a0min`),
  ],
  hours: [
    'horaires',
    (rules) =>
      rules.moments
        ? weekInWords(rules.moments, (day) => day.map(momentInWords).join(' + ') || 'fermé')
        : weekInWords(rules.hours, ({ enabled, start, end }) => (enabled ? `${start}–${end}` : 'libres')),
  ],
  filterLevel: ['niveau', (rules) => FILTER_LABELS[rules.filterLevel]],
  blockExplicit: ['titres explicites', (rules) => (rules.blockExplicit ? 'bloqués' : 'permis')],
  volumeCeiling: ['volume maximal', (rules) => `${rules.volumeCeiling}\u00a0%`],
};

export function differ(name: RuleName, a: Rules, b: Rules): boolean {
  return name === 'hours'
    ? !isDeepStrictEqual(momentsOf(a), momentsOf(b))
    : !isDeepStrictEqual(a[name], b[name]);
}

export function changeInWords(name: RuleName, from: Rules, to: Rules): string {
  const [label, show] = IN_WORDS[name];
  return `${label} ${show(to)} au lieu de ${show(from)}`;
}

/** A line for the journal. A week of moments is too long for one, so only the days that changed are named. */
export function changesInWords(whose: string, before: Rules | null, after: Rules): string {
  const changes = RULE_NAMES.flatMap((name) => {
    if (!before || !differ(name, before, after)) return [];
    if (name !== 'hours' || !(before.moments ?? after.moments)) return changeInWords(name, before, after);
    const [was, is] = [sevenDays(momentsOf(before)), sevenDays(momentsOf(after))];
    const days = WEEKDAYS.filter((_, day) => !isDeepStrictEqual(was[day], is[day]));
    return days.length > 0 ? `moments du ${days.join(', ')}` : [];
  });
  return `Règles ${ofName(whose)} modifiées${changes.length > 0 ? `\u00a0: ${changes.join('\u00a0; ')}` : ''}`;
}

export function listChangesInWords(before: SensitiveLists, after: SensitiveLists): string {
  const onlyIn = (side: SensitiveLists, other: SensitiveLists): string[] =>
    (['words', 'genres', 'artists'] as const).flatMap((list) => [
      ...new Set(side[list]).difference(new Set(other[list])),
    ]);
  const changes = Object.entries({ ajout: onlyIn(after, before), retrait: onlyIn(before, after) })
    .filter(([, entries]) => entries.length > 0)
    .map(([change, entries]) => `${change} de ${firstFew(entries.map(quoted))}`);
  return ['Listes du niveau renforcé modifiées', changes.join(', ')].filter(Boolean).join('\u00a0: ');
}

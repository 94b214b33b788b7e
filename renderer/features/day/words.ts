import { MINUTE } from '#shared/calendar.ts';
import { ALL_DAY, closingTimeOf, type Moment, spanOf } from '#shared/moments.ts';
import { counted } from '#shared/text.ts';
import { spokenLength, spokenTime } from '../../ui/format.ts';

const list = new Intl.ListFormat('fr');

/** "de 7 h 30 à 8 h". */
export function spokenSpan(moment: Moment): string {
  if (moment.start === ALL_DAY.start && moment.end === ALL_DAY.end) return 'à toute heure';
  return `de ${spokenTime(moment.start)} à ${spokenTime(closingTimeOf(moment))}`;
}

function offerInWords({ content, itemLimit }: Moment): string {
  if (itemLimit) return counted(itemLimit, content === 'stories' ? 'histoire' : 'titre');
  return { all: 'de tout', music: 'de la musique', stories: 'des histoires' }[content] ?? 'une playlist';
}

/** A child's day as one sentence. */
export function dayInWords(name: string, moments: Moment[], dailyMinutes: number): string {
  if (moments.length === 0) return `${name} n’a pas d’écoute.`;
  const offers = (some: Moment[]): string =>
    list.format(some.map((moment) => `${offerInWords(moment)} ${spokenSpan(moment)}`));
  const metered = moments.filter((moment) => moment.counted);
  const free = moments.filter((moment) => !moment.counted);
  if (metered.length === 0) return `${name} peut écouter ${offers(free)}, en temps offert.`;
  const openMs = metered.map(spanOf).reduce((total, { opensMs, closesMs }) => total + closesMs - opensMs, 0);
  const length = spokenLength(Math.min(dailyMinutes * MINUTE, openMs));
  const gift = free.length > 0 ? `, plus ${offers(free)} en temps offert` : '';
  return `${name} a ${length} pour écouter ${offers(metered)}${gift}.`;
}

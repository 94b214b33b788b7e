import { MINUTE } from '#shared/calendar.ts';
import { ALL_DAY, closingTimeOf, type Moment, playlistIn, spanOf } from '#shared/moments.ts';
import { counted } from '#shared/text.ts';
import { spokenLength, spokenTime } from '../../ui/format.ts';

const list = new Intl.ListFormat('fr');

/** "de 7 h 30 à 8 h". */
export function spokenSpan(moment: Moment): string {
  if (moment.start === ALL_DAY.start && moment.end === ALL_DAY.end) return 'à toute heure';
  return `de ${spokenTime(moment.start)} à ${spokenTime(closingTimeOf(moment))}`;
}

export function momentInWords(moment: Moment): string {
  const { content, itemLimit } = moment;
  const kind = playlistIn(content) ? 'une playlist' : { music: 'musique', stories: 'histoires' }[content];
  const offer = itemLimit ? counted(itemLimit, content === 'stories' ? 'histoire' : 'titre') : kind;
  return offer ? `${spokenSpan(moment)} (${offer})` : spokenSpan(moment);
}

/** A child's day as one sentence. */
export function dayInWords(name: string, moments: Moment[], dailyMinutes: number): string {
  if (moments.length === 0) return `${name} n’a pas d’écoute.`;
  const times = (some: Moment[]): string => list.format(some.map(momentInWords));
  const metered = moments.filter((moment) => moment.counted);
  const free = moments.filter((moment) => !moment.counted);
  if (metered.length === 0) return `${name} a du temps offert ${times(free)}.`;
  const openMs = metered.map(spanOf).reduce((total, { opensMs, closesMs }) => total + closesMs - opensMs, 0);
  const length = spokenLength(Math.min(dailyMinutes * MINUTE, openMs));
  const gift = free.length > 0 ? `, avec du temps offert ${times(free)}` : '';
  return `${name} peut écouter ${length}, ${times(metered)}${gift}.`;
}

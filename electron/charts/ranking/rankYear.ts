import { bareTitle, type Named } from './names.ts';

/** Beyond these, nobody remembers a song. */
const KEPT = { listed: 1000, computed: 200 } as const;

export type EditionKind = 'list' | 'week' | 'points';
export interface KeyedSong extends Named {
  key: string;
}

/** One date's chart. Several files may have given it, so a song can be in it twice. */
export type Chart = { figure: number; song: KeyedSong }[];

export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** Of two spellings of a song, always the same one: not a remix's, neither in capitals nor without them, then the fuller credit. */
function better(a: KeyedSong, b: KeyedSong): KeyedSong {
  if (a === b) return a;
  const merit = ({ title, artist }: Named): number =>
    [title, artist].filter((name) => /^\P{Ll}.*\p{Ll}/u.test(name)).length;
  const isVersion = ({ title }: Named): number => Number(bareTitle(title) !== title);
  const order =
    isVersion(a) - isVersion(b) ||
    merit(b) - merit(a) ||
    b.artist.length - a.artist.length ||
    byText(a.title + a.artist, b.title + b.artist);
  return order <= 0 ? a : b;
}

/** A week gives (chart size + 1 − rank) points; a year-end list keeps its order. Ties go by name. */
export function rankYear(kind: EditionKind, charts: Iterable<Chart>): KeyedSong[] {
  const totals = new Map<string, { song: KeyedSong; points: number; lastChart: Chart | null }>();
  for (const chart of charts) {
    const size = chart.reduce((max, { figure }) => Math.max(max, figure), 0);
    const pointsOf = (figure: number): number => (kind === 'points' ? figure : size + 1 - figure);
    for (const { figure, song } of chart.toSorted((a, b) => pointsOf(b.figure) - pointsOf(a.figure))) {
      let total = totals.get(song.key);
      if (!total) totals.set(song.key, (total = { song, points: 0, lastChart: null }));
      if (total.lastChart !== chart) total.points += pointsOf(figure);
      total.lastChart = chart;
      total.song = better(total.song, song);
    }
  }
  return [...totals.values()]
    .sort((a, b) => b.points - a.points || byText(a.song.key, b.song.key))
    .slice(0, kind === 'list' ? KEPT.listed : KEPT.computed)
    .map(({ song }) => song);
}

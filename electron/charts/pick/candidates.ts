import type { IsoDate } from '#shared/calendar.ts';
import type { ChartSong } from '#shared/charts.ts';
import { stableHash } from '#shared/text.ts';
import { BUILT_IN_LISTS } from '../../rules/builtInLists.ts';
import { phraseFinder } from '../../rules/phrases.ts';
import { songKey } from '../ranking/names.ts';
import { selectionOf, type YearCharts } from '../yearCharts.ts';
import type { Pair } from './family.ts';

const PICK_FROM_TOP = 100;

const sensitiveWordIn = phraseFinder(BUILT_IN_LISTS.words);

/** The target year, else the year before, else the year after, else the latest. */
export function nearestYear(target: number, years: number[]): number {
  return [target, target - 1, target + 1].find((year) => years.includes(year)) ?? Math.max(...years);
}

/**
 * Today's song, then those that it gives way to: the next ones in the parent's styles, in any style, and in the
 * built-in selection. A title with a sensitive word is never put forward, whatever the child may search for.
 */
export function candidatesFor(
  { parent, child, targetYear }: Pair,
  date: IsoDate,
  yearCharts: YearCharts,
): ChartSong[] {
  const year = nearestYear(
    targetYear,
    yearCharts.coverage().map((covered) => covered.year),
  );
  const hash = stableHash(`${parent.id}${child.id}${date}`);
  const fromToday = (songs: ChartSong[]): ChartSong[] => {
    const first = hash % songs.length;
    return [...songs.slice(first), ...songs.slice(0, first)];
  };
  const lists = [
    yearCharts.songsOf(year, parent.styles, PICK_FROM_TOP),
    yearCharts.songsOf(year, [], PICK_FROM_TOP),
    selectionOf(year),
  ];
  return Map.groupBy(lists.flatMap(fromToday), songKey)
    .values()
    .flatMap((same) => same.slice(0, 1))
    .filter(({ title }) => !sensitiveWordIn(title))
    .toArray();
}

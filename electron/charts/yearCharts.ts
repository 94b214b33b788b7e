import type { ChartsOverview } from '#shared/contract/charts.ts';
import type { ChartSong } from '#shared/charts.ts';
import type { MusicStyle } from '#shared/music.ts';
import type { ImportedCharts } from './imported.ts';
import { SELECTION } from './selection/index.ts';

/** The imported catalogue, with the built-in selection standing in for the years that it lacks. */
export interface YearCharts {
  coverage: () => ChartsOverview['coverage'];
  songsOf: ImportedCharts['songsOf'];
}

export function selectionOf(year: number, styles: MusicStyle[] = []): ChartSong[] {
  return SELECTION.filter(
    (song) =>
      song.year === year && (styles.length === 0 || styles.some((style) => song.styles.includes(style))),
  );
}

export function createYearCharts(imported: ImportedCharts): YearCharts {
  return {
    coverage() {
      const years = new Map<number, ChartsOverview['coverage'][number]>();
      for (const [year, songs] of Map.groupBy(SELECTION, (song) => song.year)) {
        years.set(year, { year, songs: songs.length, sources: ['selection'] });
      }
      for (const covered of imported.coverage()) years.set(covered.year, covered);
      return [...years.values()].sort((a, b) => a.year - b.year);
    },
    songsOf: (year, styles, limit) =>
      imported.songsOf(year, [], 1).length > 0
        ? imported.songsOf(year, styles, limit)
        : selectionOf(year, styles).slice(0, limit),
  };
}

import type { Provider } from '#shared/charts.ts';
import { BadFile, type Row } from '../files/sheet.ts';
import { readFigure, readText, readWhole } from '../reading/cells.ts';
import type { Layout } from '../reading/layout.ts';
import type { Edition, Editions } from './editions.ts';
import type { Scores } from './scores.ts';
import { createSongReader, readNote } from './songCells.ts';
import type { Tally } from './tally.ts';
import type { Writer } from './writer.ts';

const MAX_RANK = 10_000;
/** More songs than this at number one are not a tie, but several charts with nothing to tell them apart. */
const MAX_NUMBER_ONES = 4;
/** The size taken for a chart of which a file gives only each song's best rank and weeks. */
const RUN_CHART_SIZE = 100;
const REGIONS = new Map<string, Provider>([
  ['global', 'global'],
  ['monde', 'global'],
  ['france', 'france'],
  ['fr', 'france'],
]);

export interface Destination {
  layout: Layout;
  writer: Writer;
  scores: Scores;
  tally: Tally;
}

/** For a file that describes songs or artists without ranking them. */
export function noteRows({
  layout: { columns, holds },
  writer,
  scores,
  tally,
}: Destination): (row: Row) => void {
  return ({ cells, line }) => {
    const note = readNote(cells, columns, holds === 'songs');
    if (typeof note === 'string') return tally.skip(line, note);
    tally.kept += 1;
    if (!writer.note(note)) tally.known += 1;
    const foreignId = readText(cells[columns.songId ?? -1]);
    if (foreignId && holds === 'songs')
      scores.name(foreignId, writer.songId(note), columns.titleAndArtist !== undefined);
  };
}

export function chartRows(to: Destination, editions: Editions, chosen: Provider): (row: Row) => void {
  const { layout, writer, scores, tally } = to;
  const { columns, holds } = layout;
  const {
    rank = -1,
    score = -1,
    peak = -1,
    weeks = -1,
    weeksAtTop = -1,
    songId = -1,
    type = -1,
    chart = -1,
    region = -1,
  } = columns;
  // Elsewhere than in Spotify's charts, a country is the artist's.
  const byRegion = region >= 0 && (chart >= 0 || columns.streams !== undefined);
  const namesSongs = columns.artist !== undefined || columns.titleAndArtist !== undefined;
  const songOf = createSongReader(columns, writer);
  let previous: { edition: Edition; rank: number } | null = null;

  function figureOf(cells: string[], edition: Edition): number | null {
    if (holds === 'order') return edition.rows;
    // "9 (3 et 6)" is nine weeks, in two spells.
    if (holds === 'numberOnes') return readWhole(cells[weeksAtTop]?.replace(/\s*[([*†].*/, ''), 1, MAX_RANK);
    if (holds === 'runs') {
      const [best, length] = [readWhole(cells[peak], 1, MAX_RANK), readWhole(cells[weeks], 1, MAX_RANK)];
      return best && length && length * Math.max(1, RUN_CHART_SIZE + 1 - best);
    }
    const read = readWhole(cells[rank], 1, MAX_RANK);
    if (read === null) {
      const tied = /^(tie|tied|=|ex[- ]?(ae|æ)quo)$/i.test(cells[rank]?.trim() ?? '');
      return tied && previous?.edition === edition ? previous.rank : null;
    }
    previous = { edition, rank: read };
    if (read === 1 && 'year' in edition.period && (edition.numberOnes += 1) > MAX_NUMBER_ONES) {
      throw new BadFile(
        `il mêle plusieurs classements de ${edition.period.year} sans colonne de date pour les distinguer.`,
      );
    }
    return read;
  }

  return (row) => {
    const { cells, line } = row;
    if (type >= 0 && /album/i.test(cells[type] ?? '')) return tally.skip(line, 'Album');
    if (chart >= 0 && /viral/i.test(cells[chart] ?? '')) return tally.skip(line, 'Classement viral');
    const provider = byRegion ? REGIONS.get(cells[region]?.trim().toLowerCase() ?? '') : chosen;
    if (!provider) return tally.skip(line, 'Région autre que Global ou France', cells[region]);

    const edition = editions.of(row, provider);
    if (!edition)
      return tally.skip(line, 'Date ou année illisible', cells[columns.date ?? columns.year ?? -1]);
    edition.rows += 1;
    const song = namesSongs ? songOf(cells) : readText(cells[songId]);
    if (typeof song === 'string' && (namesSongs || !song))
      return tally.skip(line, song || 'Identifiant manquant');

    if (holds === 'scores' || typeof song === 'string') {
      const figure = readFigure(cells[score]);
      if (!figure) return tally.skip(line, 'Score illisible', cells[score]);
      scores.add(tally, { line, edition: edition.id, figure, song });
    } else {
      const figure = figureOf(cells, edition);
      if (figure === null)
        return tally.skip(
          line,
          'Rang illisible',
          cells[holds === 'runs' ? peak : holds === 'numberOnes' ? weeksAtTop : rank],
        );
      writer.positions.add(edition.id, figure, song);
    }
    tally.kept += 1;
  };
}

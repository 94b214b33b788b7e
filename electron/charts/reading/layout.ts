import type { Provider } from '#shared/charts.ts';
import { fold } from '#shared/text.ts';
import { BadFile, NotAChart, excerpt, type Row } from '../files/sheet.ts';
import { type Columns, columnsOf, countKnownColumns, HEADER_DEPTH, type Meaning } from './columns.ts';

/** What a table's rows are, and the words that tell the admin so. */
export const READINGS = {
  ranks: 'Classement',
  order: 'Classement, dans l’ordre des lignes',
  runs: 'Classement calculé d’après le meilleur rang et le nombre de semaines',
  numberOnes: 'Classement calculé d’après le nombre de semaines au n°\u00a01',
  scores: 'Classement calculé d’après les scores',
  songs: 'Fiches de titres',
  artists: 'Genres des artistes',
} as const;

export interface Layout {
  holds: keyof typeof READINGS;
  header: Row;
  columns: Columns;
}

const ALBUMS = /albums?(?![a-z])|\bbillboard ?200(?!\d)/;
const SONGS = /(?:singles?|songs?|titres|chansons|tracks?)(?![a-z])/;
const SONGS_ONLY = 'Il faut un classement de titres.';

const NEEDED = {
  title: 'du titre («\u00a0titre\u00a0», «\u00a0title\u00a0» ou «\u00a0song\u00a0»)',
  artist: 'de l’artiste («\u00a0artiste\u00a0», «\u00a0artist\u00a0» ou «\u00a0performer\u00a0»)',
  rank: 'du rang («\u00a0rang\u00a0», «\u00a0position\u00a0» ou «\u00a0rank\u00a0»)',
} as const;

function lacking(what: keyof typeof NEEDED, { line, cells }: Row): string {
  const names = excerpt(cells.filter((cell) => cell.trim()).join(', '));
  return `il manque la colonne ${NEEDED[what]}. Colonnes lues${line > 0 ? ` à la ligne ${line}` : ''}\u00a0: ${names}.`;
}

function contentOf(columns: Columns, header: Row): Layout['holds'] {
  const has = (meaning: Meaning): boolean => columns[meaning] !== undefined;
  const named = has('titleAndArtist') || (has('title') && has('artist'));
  if (!named) {
    if (has('songId') && has('score') && has('year')) return 'scores';
    if (has('artist') && has('genres') && !has('rank') && !has('year') && !has('date')) return 'artists';
    if (has('album') && has('artist'))
      throw new NotAChart(`ses colonnes sont celles d’un classement d’albums. ${SONGS_ONLY}`);
    throw new NotAChart(lacking(has('title') ? 'artist' : 'title', header));
  }
  // In a list of number ones, "N°" only counts them.
  if (has('weeksAtTop') && !has('peak') && !has('weeks') && !has('previous') && (has('date') || !has('rank')))
    return 'numberOnes';
  if (has('rank')) return 'ranks';
  if (has('previous') || (has('date') && !has('year'))) throw new BadFile(lacking('rank', header));
  if (has('score')) return 'scores';
  if (has('peak') && has('weeks')) return 'runs';
  return has('songId') && !has('year') ? 'songs' : 'order';
}

export function countDistinct(rows: Row[], indexes: number[]): number {
  return new Set(rows.map(({ cells }) => indexes.map((index) => cells[index]).join())).size;
}

/** A year-end list may also date each song; a weekly chart repeats its dates or its ranks. */
function datesAreAside(columns: Columns, sample: Row[]): boolean {
  const { year = -1, date = -1, rank = -1 } = columns;
  if (year < 0 || date < 0 || columns.previous !== undefined) return false;
  const distinct = (...indexes: number[]): number => countDistinct(sample, indexes);
  const weekNumbers = sample.some(({ cells }) => /^\s*\d\d?\s*$/.test(cells[date] ?? ''));
  return (
    !weekNumbers &&
    distinct(year, date) > Math.max(1, sample.length / 2) &&
    distinct(year, rank) > sample.length * 0.9
  );
}

/** Finds the column names among the first rows, under any title or notes. */
export function layoutOf(firstRows: Row[]): Layout {
  const rows = firstRows.filter(({ cells }) => cells.some((cell) => cell.trim())).slice(0, HEADER_DEPTH);
  const counts = rows.map(({ cells }) => countKnownColumns(cells));
  const index = counts.indexOf(Math.max(...counts));
  const header = rows[index];
  if (!header || counts[index] === 0) {
    throw new NotAChart('on n’y trouve pas de noms de colonnes. Il faut au moins un titre et un artiste.');
  }
  const columns = columnsOf(header.cells);
  const holds = contentOf(columns, header);
  if (holds !== 'ranks' ? columns.year !== undefined : datesAreAside(columns, rows.slice(index + 1))) {
    columns.date = undefined;
  }
  return { holds, header, columns };
}

/** Only its name may tell a chart of albums from one of songs: their columns are the same. The nearest name that says decides. */
export function refuseAlbums(titles: string[], { columns }: Layout): void {
  const said = titles.map(fold).find((title) => ALBUMS.test(title) || SONGS.test(title)) ?? '';
  if (columns.type !== undefined || columns.album !== undefined || SONGS.test(said) || !ALBUMS.test(said))
    return;
  throw new NotAChart(`son nom annonce un classement d’albums. ${SONGS_ONLY} Si c’en est un, renommez-le.`);
}

/** For files that come with no provider: by their name, else by their columns. */
export function providerOf(fileName: string, { columns, header, holds }: Layout): Provider {
  const name = fold(fileName);
  const names = fold(header.cells.join(' '));
  if (columns.songId !== undefined && holds === 'scores') return 'musicoset';
  if (/\b(billboard|hot ?100)\b/.test(name)) return 'billboard';
  if (/\b(fr|france|snep)\b/.test(name)) return 'france';
  if (columns.streams !== undefined || /\b(indicativerevenue|songyear)\b/.test(names)) return 'global';
  const french = /\b(titre|artiste|classement|interprete)\b/.test(names);
  return french || holds === 'runs' || holds === 'order' ? 'france' : 'billboard';
}

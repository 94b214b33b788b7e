import { stylesOf } from '../ranking/styles.ts';
import { detached, readFlag, readPythonList, readText } from '../reading/cells.ts';
import type { Columns } from '../reading/columns.ts';
import type { Note, Writer } from './writer.ts';

const MAX_NAME_LENGTH = 300;
/** Enough for the songs that are on a chart at the same time, and small enough to keep memory flat. */
const REMEMBERED_SONGS = 10_000;
/** What accents become in an old Mac's file, or in Windows-1252 added to a UTF-8 one. */
const GARBLED = /\ufffd|\p{L}Ž\p{Ll}|\p{Ll}Ž/u;

/** What a row says of its song, or why it cannot be used. */
export function readNote(cells: string[], columns: Columns, needsTitle = true): Note | string {
  const cell = (index = -1): string | undefined => cells[index];
  const [chartTitle, chartArtist] = readPythonList(cell(columns.titleAndArtist)) ?? [];
  const title = chartTitle && chartArtist ? chartTitle : readText(cell(columns.title));
  const lead =
    chartArtist || (readPythonList(cell(columns.artist))?.join(', ') ?? readText(cell(columns.artist)));
  if (needsTitle && !title) return 'Titre manquant';
  if (!lead) return 'Artiste manquant';
  const guests = columns.guests
    .map((index) => readText(cell(index)))
    .filter((guest) => !lead.includes(guest));
  const artist = [lead, ...guests].join(' & ');
  if (Math.max(title.length, artist.length) > MAX_NAME_LENGTH)
    return `Nom de plus de ${MAX_NAME_LENGTH} caractères`;
  if (GARBLED.test(`${title} ${artist}`)) return 'Accents illisibles\u00a0: enregistrez le fichier en UTF-8';
  return {
    title,
    artist,
    styles: stylesOf(cell(columns.genres) ?? ''),
    explicit: readFlag(cell(columns.explicit)),
  };
}

/** Gives each row its song's id, or the reason why it has none. A song comes back week after week, so it is read once. */
export function createSongReader(columns: Columns, writer: Writer): (cells: string[]) => number | string {
  const { title, artist, titleAndArtist, genres, explicit, guests } = columns;
  const [first = -1, ...others] = [titleAndArtist, title, artist, genres, explicit, ...guests].filter(
    (index) => index !== undefined,
  );
  const remembered = new Map<string, { id: number; others: string[] }>();

  return (cells) => {
    const known = remembered.get(cells[first] ?? '');
    if (known && others.every((index, at) => cells[index] === known.others[at])) return known.id;
    const note = readNote(cells, columns);
    if (typeof note === 'string') return note;
    if (note.explicit || note.styles.length > 0) writer.note(note);
    const id = writer.songId(note);
    const [key = '', ...rest] = [first, ...others].map((index) =>
      detached(cells[index]?.slice(0, MAX_NAME_LENGTH)),
    );
    if (remembered.size >= REMEMBERED_SONGS) remembered.clear();
    remembered.set(key, { id, others: rest });
    return id;
  };
}

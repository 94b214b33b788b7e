import type { Uri } from '#shared/music.ts';
import { type ClosedPlace, placeFinder } from '../folders/closedPlaces.ts';
import type { Folder } from '../folders/folder.ts';
import { localUri } from '../identity.ts';
import { boundsOf, isInside } from '../nesting.ts';
import type { IndexReader } from './indexReader.ts';

/** What the folders' settings make of the files in one directory. */
export interface Place {
  /** Every folder that holds it. */
  folders: Uri[];
  stories: boolean;
  parentsOnly: boolean;
  available: boolean;
}

/** The index, seen through the folders as they are for the length of one call. */
export interface View extends Pick<IndexReader, 'all'> {
  folders: Folder[];
  closedPlaces: ClosedPlace[];
  /** Null when no folder holds it any more. With an id, it is the place of that file. */
  placeOf: (where: { dir: string; id?: string }) => Place | null;
}

/** The innermost folder says whether these are stories. One parents-only or replaced folder, at any depth, closes them. */
function place(dir: string, folders: Folder[]): Place | null {
  const holders = folders
    .filter(({ path }) => isInside(dir, path))
    .sort((a, b) => b.path.length - a.path.length);
  if (!holders[0]) return null;
  return {
    folders: holders.map(({ id }) => localUri('folder', id)),
    stories: holders[0].kind === 'stories',
    parentsOnly: holders.some(({ audience, standing }) => audience === 'parents' || standing === 'replaced'),
    available: holders.every(({ presence }) => presence === 'present'),
  };
}

export function viewThrough(
  folders: Folder[],
  closedPlaces: ClosedPlace[],
  reader: Pick<IndexReader, 'all'>,
): View {
  const findClosed = placeFinder(closedPlaces);
  const places = new Map<string, Place | null>();
  return {
    // A family with no folder never opens the index.
    all: folders.length > 0 ? reader.all : () => [],
    folders,
    closedPlaces,
    placeOf({ dir, id }) {
      if (!places.has(dir)) places.set(dir, place(dir, folders));
      const found = places.get(dir) ?? null;
      return found && findClosed(dir, id) ? { ...found, parentsOnly: true } : found;
    },
  };
}

/** The rows that some folder still holds, each with its place. */
export function placed<Row extends { dir: string }>(view: View, rows: Row[]): (Row & { place: Place })[] {
  return rows.flatMap((row) => {
    const found = view.placeOf(row);
    return found ? [Object.assign(row, { place: found })] : [];
  });
}

/** Those that are open to children, or all of them when none is. */
export function openOnes<Row extends { place: Place }>(rows: Row[]): Row[] {
  const open = rows.filter((row) => !row.place.parentsOnly);
  return open.length > 0 ? open : rows;
}

export function countIn(view: View, table: 'files' | 'badFiles', folder: Folder): number {
  const [row] = view.all<{ count: number }>(
    `SELECT count(*) AS count FROM ${table} WHERE path > ? AND path < ?`,
    ...boundsOf(folder.path),
  );
  return row?.count ?? 0;
}

import type { Uri } from '#shared/music.ts';
import type { Correction } from '../corrections.ts';
import { type ClosedLocation, locationFinder } from '../folders/closedLocations.ts';
import type { Folder } from '../folders/folder.ts';
import { filesUri } from '../identity.ts';
import { boundsOf, isInside } from '../nesting.ts';
import type { IndexReader } from './indexReader.ts';

/** What the folders' settings make of the files in one directory. */
export interface Location {
  /** Every folder that holds it. */
  folders: Uri[];
  stories: boolean;
  parentsOnly: boolean;
  available: boolean;
  /** The cover that a parent gave to the file's album. */
  pictureKey?: string | null;
}

/** The index, seen through the folders as they are for the length of one call. */
export interface View extends Pick<IndexReader, 'all'> {
  folders: Folder[];
  closedLocations: ClosedLocation[];
  corrections: Correction[];
  /** Null when no folder holds it any more. With its ids, it is the location of that file, as its album was corrected. */
  locationOf: (where: { dir: string; id?: string; albumId?: string }) => Location | null;
}

/** The innermost folder says whether these are stories. One parents-only or replaced folder, at any depth, closes them. */
function location(dir: string, folders: Folder[]): Location | null {
  const holders = folders
    .filter(({ path }) => isInside(dir, path))
    .sort((a, b) => b.path.length - a.path.length);
  if (!holders[0]) return null;
  return {
    folders: holders.map(({ id }) => filesUri('folder', id)),
    stories: holders[0].kind === 'stories',
    parentsOnly: holders.some(({ audience, standing }) => audience === 'parents' || standing === 'replaced'),
    available: holders.every(({ presence }) => presence === 'present'),
  };
}

function corrected(found: Location | null, correction: Correction | undefined): Location | null {
  if (!found || !correction) return found;
  const { kind, pictureKey } = correction;
  return { ...found, stories: kind ? kind === 'stories' : found.stories, pictureKey };
}

export function viewThrough(
  folders: Folder[],
  closedLocations: ClosedLocation[],
  reader: Pick<IndexReader, 'all'>,
  corrections: Correction[] = [],
): View {
  const byAlbum = new Map(corrections.map((correction) => [correction.albumId, correction]));
  const findClosed = locationFinder(closedLocations);
  const locations = new Map<string, Location | null>();
  return {
    // A family with no folder never opens the index.
    all: folders.length > 0 ? reader.all : () => [],
    folders,
    closedLocations,
    corrections,
    locationOf({ dir, id, albumId = '' }) {
      if (!locations.has(dir)) locations.set(dir, location(dir, folders));
      const found = corrected(locations.get(dir) ?? null, byAlbum.get(albumId));
      return found && findClosed(dir, id) ? { ...found, parentsOnly: true } : found;
    },
  };
}

/** The rows that some folder still holds, each with its location. */
export function located<Row extends { dir: string }>(
  view: View,
  rows: Row[],
): (Row & { location: Location })[] {
  return rows.flatMap((row) => {
    const found = view.locationOf(row);
    return found ? [Object.assign(row, { location: found })] : [];
  });
}

/** Those that are open to children, or all of them when none is. */
export function openOnes<Row extends { location: Location }>(rows: Row[]): Row[] {
  const open = rows.filter((row) => !row.location.parentsOnly);
  return open.length > 0 ? open : rows;
}

export function countIn(view: View, table: 'files' | 'badFiles', folder: Folder): number {
  const [row] = view.all<{ count: number }>(
    `SELECT count(*) AS count FROM ${table} WHERE path > ? AND path < ?`,
    ...boundsOf(folder.path),
  );
  return row?.count ?? 0;
}

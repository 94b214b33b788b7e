import Sqlite from 'better-sqlite3';
import type { LibraryTables } from '../../db/tables/library.ts';
import type { ClosedLocation } from '../folders/closedLocations.ts';
import type { StoredFolder } from '../folders/folder.ts';
import type { Aliases } from './job.ts';

export type KnownFile = LibraryTables['knownFiles'];
type ClosedSound = LibraryTables['closedSounds'];

/** What `family.db` knows of the files: all that a scan must not forget when the index is lost. */
export interface Memory {
  files: KnownFile[];
  closedSounds: ClosedSound[];
  closedLocations: ClosedLocation[];
}

/** What a scan has main write to `family.db`. */
export interface MemoryChange {
  aliases?: Aliases;
  add?: Partial<Memory>;
  remove?: Partial<Memory>;
  /** Each folder as the scan was given it, and the standing that it now has. */
  standings?: { folder: StoredFolder; standing: StoredFolder['standing'] }[];
}

export const knownFileOf = ({ path, sound, id, albumId }: KnownFile): KnownFile => ({
  path,
  sound,
  id,
  albumId,
});

export const keyOf = ({ path, sound, id }: KnownFile): string => `${sound} ${id} ${path}`;

const MATCHES_INDEX = `
  SELECT count(*) = (SELECT count(*) FROM known_files) AND count(*) = (SELECT count(*) FROM library.files)
  FROM known_files JOIN library.files USING (path, sound, id) WHERE album_id = albumId`;

function reading<T>(familyFile: string, read: (family: Sqlite.Database) => T): T {
  const family = new Sqlite(familyFile, { readonly: true });
  try {
    return read(family);
  } finally {
    family.close();
  }
}

/** Spares a rescan that found nothing from loading every file twice. */
export function matchesIndex(familyFile: string, indexFile: string): boolean {
  return reading(familyFile, (family) => {
    family.prepare('ATTACH ? AS library').run(indexFile);
    return family.prepare(MATCHES_INDEX).pluck().get() === 1;
  });
}

/** The worker reads it for itself, as it may be too long for main's thread. Only main writes it. */
export function readMemory(familyFile: string): Memory {
  return reading(familyFile, (family) => {
    const all = <Row>(sql: string): Row[] => family.prepare<[], Row>(sql).all();
    return {
      files: all('SELECT path, sound, id, album_id AS albumId FROM known_files'),
      closedSounds: all('SELECT folder_id AS folderId, sound FROM closed_sounds'),
      closedLocations: all('SELECT folder_id AS folderId, dir, item_id AS itemId FROM closed_places'),
    };
  });
}

import { basename, join, relative } from 'node:path';
import type { LibraryTables } from '../../db/tables/library.ts';
import type { FamilyDb } from '../../db/schema.ts';
import { askDrive } from '../../platform/drives/index.ts';
import { unmarked } from '../../platform/drives/names.ts';
import type { ClosedLocation } from './closedLocations.ts';

export type StoredFolder = LibraryTables['libraryFolders'];

export interface Folder extends StoredFolder {
  /** An unplugged drive leaves a folder missing, or empty where it was mounted. A stalled one does not answer. */
  presence: 'present' | 'empty' | 'missing' | 'stalled';
}

export const nameOf = ({ path }: StoredFolder): string => unmarked(basename(path) || path).normalize('NFC');

/** A path as a parent reads it, from the name of its folder down. */
export const shownPath = (folder: StoredFolder, path: string): string =>
  join(nameOf(folder), unmarked(relative(folder.path, path))).normalize('NFC');

export const realPathOf = (path: string): Promise<string | null> =>
  askDrive('realPath', path).catch(() => null);

export function storedFolders(db: FamilyDb): Promise<StoredFolder[]> {
  return db.selectFrom('libraryFolders').selectAll().orderBy('createdAt').orderBy('path').execute();
}

/** Those of the folders that are still for parents only. */
export function storedClosedLocations(db: FamilyDb): Promise<ClosedLocation[]> {
  const closed = db.selectFrom('libraryFolders').select('id').where('audience', '=', 'parents');
  return db.selectFrom('closedPlaces').selectAll().where('folderId', 'in', closed).execute();
}

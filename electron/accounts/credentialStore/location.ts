import { existsSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathsIn } from '../../platform/paths.ts';

export function credentialFileIn(dataFolder: string): string {
  return join(dataFolder, 'door.json');
}

/** No clock gives a file this date, and every file system can keep it. */
const LOCK_UNSAVED = new Date('1999-09-09T09:09:08Z');

/**
 * Records a lock that could not be written. A file's date needs no room on the disk, and the next whole write
 * takes the mark away with the old file.
 */
export function markLockUnsaved(file: string): void {
  utimesSync(file, LOCK_UNSAVED, LOCK_UNSAVED);
}

export function hasUnsavedLock(file: string): boolean {
  return statSync(file).mtime.getTime() === LOCK_UNSAVED.getTime();
}

/** With no library to load, so that the window opens locked and on the right screen. The session has the last word. */
export function glanceAtCredentials(dataFolder: string): { locked: boolean; hasChildren: boolean } {
  const file = credentialFileIn(dataFolder);
  try {
    const credentialStore: unknown = JSON.parse(readFileSync(file, 'utf8'));
    if (
      credentialStore instanceof Object &&
      'locked' in credentialStore &&
      'children' in credentialStore &&
      credentialStore.children instanceof Object
    ) {
      const locked = credentialStore.locked !== false || hasUnsavedLock(file);
      return { locked, hasChildren: Object.keys(credentialStore.children).length > 0 };
    }
  } catch {
    // A first start, or damage that the services will deal with.
  }
  // Until they have, a doubt is a lock. Only a family has a credential file or backups.
  return { locked: existsSync(file) || existsSync(pathsIn(dataFolder).backups), hasChildren: false };
}

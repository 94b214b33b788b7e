import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from '#migrations/index.ts';
import type { IsoDate } from '#shared/calendar.ts';
import { renameFile } from '../platform/antivirus.ts';
import type { Paths } from '../platform/paths.ts';
import { backupFile, listBackups } from './backups.ts';
import { verifiedCopy } from './copy.ts';
import { migrate } from './migrator.ts';

/** The database, then its backups, newest first. */
export function familyFiles(paths: Paths): string[] {
  return [paths.familyDb, ...listBackups(paths.backups).map((backup) => backupFile(paths.backups, backup))];
}

/** With its journal, which a crash may have left and SQLite would apply to the next file of that name. */
export function removeDatabase(file: string): void {
  for (const suffix of ['', '-journal']) rmSync(file + suffix, { force: true });
}

/** A verified copy at this version of the app. With no source, an empty database. */
export async function migratedCopy(source: string | null, to: string): Promise<void> {
  removeDatabase(to);
  if (source !== null) await verifiedCopy(source, to);
  const connection = new Sqlite(to);
  try {
    migrate(connection, MIGRATIONS);
  } finally {
    connection.close();
  }
}

/** What could not be backed up is moved away, as it is. */
function setAside(paths: Paths, today: IsoDate): void {
  const files = ['-wal', '-shm', ''].map((suffix) => paths.familyDb + suffix).filter(existsSync);
  if (files.length === 0) return;
  const folder = mkdtempSync(join(paths.data, `set-aside-${today}-`));
  for (const file of files) renameFile(file, join(folder, basename(file)));
}

/** Puts `file` in the place of the family's database, which nothing may have open. */
export function replaceFamilyDatabase(
  paths: Paths,
  file: string,
  old: { backedUp: boolean; today: IsoDate },
): void {
  if (old.backedUp) {
    // Closing the last connection folds the journal in, and removes it.
    const present = new Sqlite(paths.familyDb);
    present.pragma('wal_checkpoint(TRUNCATE)');
    present.close();
  } else {
    setAside(paths, old.today);
  }
  renameFile(file, paths.familyDb);
}

import { stat } from 'node:fs/promises';
import type { BackupContents, DescribedBackup } from '#shared/contract/safekeeping.ts';
import { backupFile, listBackups } from '../../db/backups.ts';
import { readFrom } from '../../db/inspection.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';

/** Null when the file cannot be read. */
export function contentsOf(file: string): BackupContents | null {
  return readFrom(file, (connection) => {
    const column = <T>(sql: string): T[] => connection.prepare<[], T>(sql).pluck().all();
    const count = (rows: string): number => column<number>(`SELECT count(*) FROM ${rows}`)[0] ?? 0;
    return {
      children: column<string>('SELECT name FROM children ORDER BY created_at, name'),
      playlists: count('playlists WHERE deleted_at IS NULL'),
      favourites: count('favourites'),
      plays: count('plays'),
    };
  });
}

export async function describeBackups(folder: string): Promise<DescribedBackup[]> {
  const described: DescribedBackup[] = [];
  for (const backup of listBackups(folder)) {
    const file = backupFile(folder, backup);
    await yieldToEventLoop();
    // It may have been thinned meanwhile.
    const found = await stat(file).catch(() => null);
    if (found) described.push({ ...backup, takenAt: Math.round(found.mtimeMs), contents: contentsOf(file) });
  }
  return described;
}

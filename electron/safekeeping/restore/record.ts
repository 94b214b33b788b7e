import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import type { IsoDate } from '#shared/calendar.ts';
import { RESTORE_MODES, UNDO_DAYS } from '#shared/contract/safekeeping.ts';
import { listBackups } from '../../db/backups.ts';
import { despiteAntivirusAsync } from '../../platform/antivirus.ts';
import type { Paths } from '../../platform/paths.ts';

const recordSchema = z.object({
  report: z.object({
    mode: z.enum(RESTORE_MODES),
    date: z.string(),
    changes: z.array(z.string()),
    loosenings: z.array(z.string()),
  }),
  /** The backup taken before the first of a run of restores, and the children whom they brought. */
  undo: z.object({ number: z.int(), restoredChildren: z.array(z.string()) }).nullable(),
  /** The later days on which the app has run. */
  daysOfUse: z.array(z.string()),
});

/** What the last restore did, and how to undo it. It is outside the database, which an undo gives back as it was. */
export type RestoreRecord = z.infer<typeof recordSchema>;

const recordFile = (paths: Paths): string => join(paths.data, 'last-restore.json');

/** Null when there is none to read. Its `undo` is null once it has lapsed, or when its backup is gone. */
export function readRecord(paths: Paths): RestoreRecord | null {
  let record: RestoreRecord;
  try {
    record = recordSchema.parse(JSON.parse(readFileSync(recordFile(paths), 'utf8')));
  } catch {
    return null;
  }
  const isKept = listBackups(paths.backups).some(
    ({ number, reason }) => number === record.undo?.number && reason === 'restore',
  );
  return isKept && record.daysOfUse.length <= UNDO_DAYS ? record : { ...record, undo: null };
}

export function writeRecord(paths: Paths, record: RestoreRecord): Promise<void> {
  return despiteAntivirusAsync(() => writeFileAtomic(recordFile(paths), JSON.stringify(record, null, 2)));
}

/** Days are counted, never aged, so neither a long absence nor a wrong clock ends the undo. */
export async function countDayOfUse(paths: Paths, today: IsoDate): Promise<void> {
  const record = readRecord(paths);
  if (!record?.undo || [record.report.date, ...record.daysOfUse].includes(today)) return;
  await writeRecord(paths, { ...record, daysOfUse: [...record.daysOfUse, today] });
}

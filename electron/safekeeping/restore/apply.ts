import { rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Backup, RestoreReport } from '#shared/contract/safekeeping.ts';
import { readCredentialFile, writeCredentialFile } from '../../accounts/credentialStore/format.ts';
import { credentialFileIn } from '../../accounts/credentialStore/location.ts';
import { listBackups, takeBackup } from '../../db/backups.ts';
import { problemOf } from '../../db/inspection.ts';
import { migratedCopy, removeDatabase, replaceFamilyDatabase } from '../../db/replacement.ts';
import type { Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';
import { readRecord, writeRecord } from './record.ts';
import { filesOf, mergeDraft, type Computer, type StagedMode, stagedMode, todayOf } from './staging.ts';

/** Null when this start restored nothing. */
export type RestoreOutcome = RestoreReport | 'failed' | null;

/** The number of the backup, or null when the database is in no state to have one. */
async function backUpPresent(paths: Paths, reason: Backup['reason'], today: string): Promise<number | null> {
  try {
    await takeBackup(paths, reason, today);
    return listBackups(paths.backups)[0]?.number ?? null;
  } catch (error) {
    if (problemOf(error) === 'unwritable') throw error;
    return null;
  }
}

async function carryOut(computer: Computer, mode: StagedMode): Promise<RestoreReport | null> {
  const { paths } = computer;
  const { draft, staged } = filesOf(paths);
  const today = todayOf(computer);
  const earlier = readRecord(paths)?.undo;
  await migratedCopy(staged, draft);
  const merged = mode === 'afresh' ? null : await mergeDraft(computer, mode, false);

  // Only the first of a run of restores leaves a `restore` backup, so the latest of those is always the one to go back to.
  const number = await backUpPresent(
    paths,
    mode === 'undo' ? 'undo' : earlier ? 'between' : 'restore',
    today,
  );
  let report: RestoreReport | null = null;
  if (merged && mode !== 'afresh') {
    const { changes, loosenings, stored } = merged;
    const first = earlier ?? (number === null ? null : { number, restoredChildren: [] });
    const undo = first && {
      ...first,
      restoredChildren: [...first.restoredChildren, ...merged.restoredChildren],
    };
    report = { mode, date: today, changes, loosenings };
    await writeRecord(paths, { report, undo: mode === 'undo' ? null : undo, daysOfUse: [] });
    const credentialFile = credentialFileIn(paths.data);
    if (mode === 'undo' && !isDeepStrictEqual(stored, readCredentialFile(credentialFile) ?? stored))
      writeCredentialFile(credentialFile, stored);
  }
  replaceFamilyDatabase(paths, draft, { backedUp: number !== null, today });
  return report;
}

/**
 * Carries out a staged restore, before anything has the database open. The staged file goes last and each step can be
 * done again, so a crash at any moment leaves the old data or the new.
 */
export async function applyRestore(
  computer: Computer & { log: Pick<Log, 'error'> },
): Promise<RestoreOutcome> {
  const files = filesOf(computer.paths);
  const mode = stagedMode(computer.paths);
  let outcome: RestoreOutcome = null;
  try {
    if (mode) outcome = await carryOut(computer, mode);
  } catch (error) {
    // It stays staged, for when there is room.
    if (problemOf(error) === 'unwritable') throw error;
    computer.log.error('Could not restore', error);
    outcome = 'failed';
  }
  // A preview that was not followed up leaves its draft.
  for (const file of [files.staged, files.draft, files.present, files.earlier]) removeDatabase(file);
  rmSync(files.mode, { force: true });
  return outcome;
}

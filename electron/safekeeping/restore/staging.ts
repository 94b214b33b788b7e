import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { localTime } from '#shared/calendar.ts';
import { RESTORE_MODES, type RestoreMode, type RestorePreview } from '#shared/contract/safekeeping.ts';
import {
  type CredentialState,
  NO_CREDENTIALS,
  readCredentialFile,
} from '../../accounts/credentialStore/format.ts';
import { credentialFileIn } from '../../accounts/credentialStore/location.ts';
import { readCopyIn } from '../../accounts/credentialCopy.ts';
import { backupFile, listBackups } from '../../db/backups.ts';
import { problemOf, UnusableDatabase } from '../../db/inspection.ts';
import { familyFiles, migratedCopy, removeDatabase } from '../../db/replacement.ts';
import { despiteAntivirusAsync, renameFile } from '../../platform/antivirus.ts';
import type { SystemClock } from '../../platform/clock.ts';
import type { Paths } from '../../platform/paths.ts';
import { contentsOf } from './contents.ts';
import { type Merged, mergeWithPresent } from './merge.ts';
import { readRecord } from './record.ts';

// A restore is drafted and rehearsed while the app runs, then staged. `apply.ts` carries it out at the next start.

export type StagedMode = RestoreMode | 'afresh';

export interface Computer {
  paths: Paths;
  system: Pick<SystemClock, 'wall' | 'timeZone'>;
}

export const filesOf = ({
  data,
}: Paths): Record<'draft' | 'present' | 'earlier' | 'staged' | 'mode', string> => ({
  draft: join(data, 'family.draft.db'),
  present: join(data, 'family.present.db'),
  earlier: join(data, 'family.earlier.db'),
  staged: join(data, 'family.next.db'),
  mode: join(data, 'family.next.mode'),
});

export const todayOf = ({ system }: Computer): string => localTime(system.wall(), system.timeZone()).date;

/** With no source, the draft is an empty database. */
export function prepareRestore(paths: Paths, source: string | null): Promise<void> {
  return migratedCopy(source, filesOf(paths).draft);
}

/** Today's data is the database or, in a rescue, its latest sound backup. With neither, there is only the draft. */
async function copyPresent(paths: Paths): Promise<void> {
  const { draft, present } = filesOf(paths);
  for (const file of familyFiles(paths)) {
    try {
      return await migratedCopy(file, present);
    } catch (error) {
      if (problemOf(error) === 'unwritable') throw error;
    }
  }
  return migratedCopy(draft, present);
}

/** Whether the draft holds a child whom an import has put aside: only the credential file still knows of them. */
function holdsDisplacedChild(paths: Paths, stored: CredentialState): boolean {
  const { draft, present } = filesOf(paths);
  const childrenIn = (file: string): string[] => Object.keys(readCopyIn(file)?.children ?? {});
  const here = childrenIn(present);
  return childrenIn(draft).some((id) => id in stored.children && !here.includes(id));
}

/** Merges today's data into the draft. Throws `UnusableDatabase` when the draft does not hold together. */
export async function mergeDraft(computer: Computer, mode: RestoreMode, rehearsal: boolean): Promise<Merged> {
  const { paths } = computer;
  const { draft, present, earlier } = filesOf(paths);
  const stored = readCredentialFile(credentialFileIn(paths.data)) ?? NO_CREDENTIALS;
  const undo = readRecord(paths)?.undo;
  const input = { stored, today: todayOf(computer), restoredChildren: undo?.restoredChildren ?? [] };
  try {
    await copyPresent(paths);
    const before = listBackups(paths.backups).find(({ number }) => number === undo?.number);
    if (mode === 'undo' || !before || !holdsDisplacedChild(paths, stored))
      return await mergeWithPresent(draft, present, { ...input, mode, rehearsal });

    // That child's latest rules and minutes are in the data from before the import.
    await migratedCopy(backupFile(paths.backups, before), earlier);
    const back = await mergeWithPresent(earlier, present, { ...input, mode: 'stricter', rehearsal: false });
    const merged = await mergeWithPresent(draft, earlier, { ...input, mode, rehearsal });
    return { ...merged, changes: [...back.changes, ...merged.changes] };
  } catch (cause) {
    throw problemOf(cause) === 'unwritable' ? cause : new UnusableDatabase('damaged', { cause });
  } finally {
    for (const file of [present, earlier]) removeDatabase(file);
  }
}

/** What restoring the draft would do. */
export async function rehearseRestore(
  computer: Computer,
  isUndo: boolean,
): Promise<Omit<RestorePreview, 'ticket' | 'isUndo'>> {
  const { changes, loosenings } = await mergeDraft(computer, isUndo ? 'undo' : 'stricter', true);
  return { changes, loosenings, contents: contentsOf(filesOf(computer.paths).draft) };
}

export async function stageRestore(paths: Paths, mode: StagedMode): Promise<void> {
  const files = filesOf(paths);
  removeDatabase(files.staged);
  await despiteAntivirusAsync(() => writeFileAtomic(files.mode, mode));
  renameFile(files.draft, files.staged);
}

/** Null when no restore is waiting. */
export function stagedMode(paths: Paths): StagedMode | null {
  const files = filesOf(paths);
  if (!existsSync(files.staged)) return null;
  const written = existsSync(files.mode) ? readFileSync(files.mode, 'utf8') : null;
  return [...RESTORE_MODES, 'afresh' as const].find((mode) => mode === written) ?? 'stricter';
}

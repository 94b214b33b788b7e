import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { DatabaseProblem, restoreCalls, RestorePreview } from '#shared/contract/safekeeping.ts';
import { AppError } from '#shared/errors.ts';
import { backupFile, listBackups } from '../db/backups.ts';
import { UnusableDatabase } from '../db/inspection.ts';
import { withCopyOfPicked } from '../db/pickedCopies.ts';
import type { SystemClock } from '../platform/clock.ts';
import type { Desktop, FileFilter } from '../platform/desktop.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { Paths } from '../platform/paths.ts';
import { readRecord } from './restore/record.ts';
import { prepareRestore, rehearseRestore, type StagedMode, stageRestore } from './restore/staging.ts';

export const BACKUP_FILES: FileFilter[] = [{ name: 'Sauvegarde Ritournelle', extensions: ['db'] }];

const REFUSALS: Record<DatabaseProblem, string> = {
  missing: 'Ce fichier est vide, ou n’est pas une sauvegarde de Ritournelle.',
  damaged: 'Ce fichier est endommagé, ou n’est pas une sauvegarde de Ritournelle.',
  newer: 'Cette sauvegarde vient d’une version plus récente\u00a0: mettez d’abord Ritournelle à jour.',
  unwritable: 'Ce fichier ne peut pas être lu.',
};

export interface Restoring {
  /** Restarts the app on an empty database. */
  startAfresh: () => Promise<void>;
  previewImport: () => Promise<RestorePreview | null>;
  restorePreviewed: (choice: { ticket: string; loosen: boolean }) => Promise<void>;
  handlers: Handlers<typeof restoreCalls>;
}

interface Deps {
  paths: Paths;
  desktop: Desktop;
  system: SystemClock;
}

function refuse(error: unknown): never {
  if (!(error instanceof UnusableDatabase)) throw error;
  throw new AppError('INVALID_INPUT', `${REFUSALS[error.problem]} Vos données n’ont pas changé.`);
}

export function createRestoring({ paths, desktop, system }: Deps): Restoring {
  // There is one draft, which belongs to the latest preview.
  const oneAtATime = pLimit(1);
  let shown: RestorePreview | null = null;

  async function preview(source: string, isUndo: boolean): Promise<RestorePreview> {
    shown = null;
    await prepareRestore(paths, source);
    shown = { ticket: randomUUID(), isUndo, ...(await rehearseRestore({ paths, system }, isUndo)) };
    return shown;
  }

  async function previewBackup(number: number): Promise<RestorePreview> {
    const backup = listBackups(paths.backups).find((candidate) => candidate.number === number);
    if (!backup) throw new AppError('NOT_FOUND', 'Cette sauvegarde n’existe plus.');
    return preview(backupFile(paths.backups, backup), readRecord(paths)?.undo?.number === number);
  }

  const previewFile = (file: string): Promise<RestorePreview> =>
    withCopyOfPicked(file, (copy) => preview(copy, false));

  async function restartWith(mode: StagedMode): Promise<void> {
    shown = null;
    await stageRestore(paths, mode);
    desktop.relaunch();
  }

  const restore = ({ isUndo }: RestorePreview, loosen = false): Promise<void> =>
    restartWith(isUndo ? 'undo' : loosen ? 'loosen' : 'stricter');
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => oneAtATime(work).catch(refuse);
  const pickFile = async (): Promise<string | undefined> =>
    (await desktop.pickFiles('Importer une sauvegarde', BACKUP_FILES))[0];

  async function previewImport(): Promise<RestorePreview | null> {
    const file = await pickFile();
    return file ? inTurn(() => previewFile(file)) : null;
  }

  function restorePreviewed({ ticket, loosen }: { ticket: string; loosen: boolean }): Promise<void> {
    return inTurn(async () => {
      if (shown?.ticket !== ticket)
        throw new AppError(
          'NOT_FOUND',
          'Cet aperçu n’est plus à jour\u00a0: choisissez de nouveau la sauvegarde.',
        );
      await restore(shown, loosen);
    });
  }

  return {
    previewImport,
    restorePreviewed,
    startAfresh: () => inTurn(() => prepareRestore(paths, null).then(() => restartWith('afresh'))),
    handlers: {
      'backups.preview': ({ number }) => inTurn(() => previewBackup(number)),
      'backups.previewImport': previewImport,
      'backups.restorePreviewed': restorePreviewed,
      'backups.restore': ({ number }) => inTurn(async () => restore(await previewBackup(number))),
      async 'backups.import'() {
        const file = await pickFile();
        if (file) await inTurn(async () => restore(await previewFile(file)));
        return file !== undefined;
      },
    },
  };
}

import pLimit from 'p-limit';
import type { DatabaseProblem, restoreCalls } from '#shared/contract/safekeeping.ts';
import { AppError } from '#shared/errors.ts';
import { backupFile, listBackups } from '../db/backups.ts';
import { UnusableDatabase } from '../db/inspection.ts';
import { withCopyOfPicked } from '../db/pickedCopies.ts';
import { stageReplacement } from '../db/replacement.ts';
import type { Desktop, FileFilter } from '../platform/desktop.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { Paths } from '../platform/paths.ts';

export const BACKUP_FILES: FileFilter[] = [{ name: 'Sauvegarde Ritournelle', extensions: ['db'] }];

const REFUSALS: Record<DatabaseProblem, string> = {
  missing: 'Ce fichier est vide, ou n’est pas une sauvegarde de Ritournelle.',
  damaged: 'Ce fichier est endommagé, ou n’est pas une sauvegarde de Ritournelle.',
  newer: 'Cette sauvegarde vient d’une version plus récente\u00a0: mettez d’abord Ritournelle à jour.',
  unwritable: 'Ce fichier ne peut pas être lu.',
};

export interface Restoring {
  /** With no source, an empty database. Restarts the app, unless it throws. */
  replaceWith: (source: string | null) => Promise<void>;
  handlers: Handlers<typeof restoreCalls>;
}

export function createRestoring({ paths, desktop }: { paths: Paths; desktop: Desktop }): Restoring {
  const oneAtATime = pLimit(1);

  async function replaceWith(source: string | null): Promise<void> {
    try {
      await oneAtATime(stageReplacement, paths, source);
    } catch (error) {
      if (!(error instanceof UnusableDatabase)) throw error;
      throw new AppError('INVALID_INPUT', `${REFUSALS[error.problem]} Vos données n’ont pas changé.`);
    }
    desktop.relaunch();
  }

  return {
    replaceWith,
    handlers: {
      async 'backups.restore'({ number }) {
        const backup = listBackups(paths.backups).find((candidate) => candidate.number === number);
        if (!backup) throw new AppError('NOT_FOUND', 'Cette sauvegarde n’existe plus.');
        await replaceWith(backupFile(paths.backups, backup));
      },
      async 'backups.import'() {
        const [file] = await desktop.pickFiles('Importer une sauvegarde', BACKUP_FILES);
        if (file) await withCopyOfPicked(file, replaceWith);
        return file !== undefined;
      },
    },
  };
}

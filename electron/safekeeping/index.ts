import { isAbsolute, relative } from 'node:path';
import { z } from 'zod';
import { HOUR } from '#shared/calendar.ts';
import {
  historyDays as historyDaysSchema,
  type safekeepingCalls,
  UNDO_DAYS,
} from '#shared/contract/safekeeping.ts';
import { AppError } from '#shared/errors.ts';
import { ofName } from '#shared/text.ts';
import { copyToPicked } from '../db/pickedCopies.ts';
import { childName } from '../household/childName.ts';
import type { EventLog } from '../household/eventLog.ts';
import { preference } from '../household/preference.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Feature } from '../platform/feature.ts';
import type { SystemClock } from '../platform/clock.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { RestoreOutcome } from './restore/apply.ts';
import { describeBackups } from './restore/contents.ts';
import { noticeOf } from './restore/notice.ts';
import { countDayOfUse, readRecord } from './restore/record.ts';
import { BACKUP_FILES, createRestoring } from './restoring.ts';
import { eraseHistoryOf } from './retention.ts';
import { createRoutine, explain, type Routine, type RoutineDeps } from './routine.ts';

const DEFAULT_HISTORY_DAYS = 730;

interface Deps extends RoutineDeps {
  desktop: Desktop;
  eventLog: EventLog;
  system: SystemClock;
  restored: RestoreOutcome;
}

export function createSafekeeping(deps: Deps): Feature<typeof safekeepingCalls> & Pick<Routine, 'daily'> {
  const { db, paths, clock, publish, desktop, eventLog, notices, log, restored } = deps;
  const secondFolder = preference(db, 'secondBackupFolder', z.string().nullable(), null);
  const historyDays = preference(db, 'historyDays', historyDaysSchema, DEFAULT_HISTORY_DAYS);
  const routine = createRoutine(deps, { secondFolder, historyDays });
  const restoring = createRestoring(deps);
  let stop: Unsubscribe = () => {};

  if (restored) {
    const notice = noticeOf(restored);
    // Or one that was dismissed, and says the same, would stay hidden.
    notices.withdraw(notice.key);
    notices.post(notice);
    eventLog.record({ kind: 'data_change', summary: notice.title });
  }

  async function daily(): Promise<void> {
    await routine.daily();
    if (clock.inDoubt()) return;
    await countDayOfUse(paths, clock.today()).catch((error: unknown) =>
      log.error('Could not count the day', error),
    );
  }

  async function refuseOnceInUse(): Promise<void> {
    if (await db.selectFrom('parents').select('id').executeTakeFirst())
      throw new AppError('CONFLICT', 'Un parent doit se connecter pour importer une sauvegarde.');
  }

  function refuseInsideData(path: string): void {
    const way = relative(paths.data, path);
    if (way.startsWith('..') || isAbsolute(way)) return;
    throw new AppError(
      'INVALID_INPUT',
      'Choisissez un emplacement hors du dossier des données de Ritournelle.',
    );
  }

  return {
    daily,
    start() {
      void daily();
      stop = clock.every(HOUR, () => void daily());
    },
    close() {
      stop();
      routine.close();
    },
    handlers: {
      ...restoring.handlers,
      'backups.previewAtFirstLaunch': () => refuseOnceInUse().then(restoring.previewImport),
      'backups.restoreAtFirstLaunch': (choice) =>
        refuseOnceInUse().then(() => restoring.restorePreviewed(choice)),
      async 'backups.overview'() {
        const record = readRecord(paths);
        return {
          backups: await describeBackups(paths.backups),
          lastRestore: record?.report ?? null,
          undo: record?.undo
            ? { number: record.undo.number, daysLeft: UNDO_DAYS - record.daysOfUse.length }
            : null,
          secondFolder: await secondFolder.get(),
          historyDays: await historyDays.get(),
        };
      },
      'backups.takeNow': routine.takeNow,
      async 'backups.export'(_, { parentId }) {
        const file = await desktop.pickSavePath(
          'Exporter les données',
          `ritournelle-${clock.today()}.db`,
          BACKUP_FILES,
        );
        if (file === null) return false;
        refuseInsideData(file);
        await copyToPicked(paths.familyDb, file).catch((error: unknown) => Promise.reject(explain(error)));
        eventLog.record({ kind: 'data_change', summary: 'Données exportées', parentId });
        return true;
      },
      async 'backups.pickSecondFolder'() {
        const folder = await desktop.pickFolder('Second dossier de sauvegarde');
        if (folder === null) return;
        refuseInsideData(folder);
        await secondFolder.set(folder);
        await routine.takeNow();
      },
      async 'backups.forgetSecondFolder'() {
        await secondFolder.set(null);
        await routine.daily();
      },
      async 'history.keep'({ days }) {
        await historyDays.set(days);
        publish('stale', ['backups.']);
      },
      async 'history.erase'({ childId }, { parentId }) {
        const name = await childName(db, childId);
        await eraseHistoryOf(db, childId, clock.today());
        eventLog.record({
          kind: 'data_change',
          summary: `Historique ${ofName(name)} effacé`,
          childId,
          parentId,
        });
        publish('stale', ['']);
      },
    },
  };
}

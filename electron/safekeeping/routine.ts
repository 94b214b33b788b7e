import { rm } from 'node:fs/promises';
import pLimit from 'p-limit';
import { MINUTE } from '#shared/calendar.ts';
import type { Backup, HistoryDays } from '#shared/contract/safekeeping.ts';
import { AppError } from '#shared/errors.ts';
import { backupFile, listBackups, takeBackup } from '../db/backups.ts';
import { problemOf } from '../db/inspection.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Notices } from '../household/notices.ts';
import type { Preference } from '../household/preference.ts';
import type { Clock } from '../platform/clock.ts';
import { toFailure } from '../platform/failures.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import { pruneHistory } from './retention.ts';
import { createSecondFolder } from './secondFolder.ts';
import { datesFollowOn, surplusOf } from './thinning.ts';

export interface RoutineDeps {
  db: FamilyDb;
  paths: Paths;
  clock: Clock;
  log: Log;
  publish: Publish;
  notices: Notices;
}

export interface Routine {
  /** Backs up, unless today's is done; then thins and prunes, if the date can be trusted. Never rejects. */
  daily: () => Promise<void>;
  takeNow: () => Promise<void>;
  close: () => void;
}

/** How soon a second folder that is plugged in again gets what it missed. */
const TRY_AGAIN_MS = MINUTE;

const DAMAGED = 'Les données sont endommagées\u00a0: restaurez une sauvegarde.';

export function explain(error: unknown): AppError {
  if (error instanceof AppError) return error;
  const { code, message } = toFailure(error);
  return problemOf(error) === 'damaged'
    ? new AppError('STORAGE_FAILED', DAMAGED)
    : new AppError(code, message);
}

export function createRoutine(
  { db, paths, clock, log, publish, notices }: RoutineDeps,
  choices: { secondFolder: Preference<string | null>; historyDays: Preference<HistoryDays> },
): Routine {
  const inTurn = pLimit(1);
  const secondFolder = createSecondFolder(db, paths);
  let cancelRetry: Unsubscribe = () => {};
  let closed = false;
  // Worked out, not stored: the database may be the very thing that fails.
  const troubles: Record<'backup' | 'copy', string | null> = { backup: null, copy: null };
  notices.derive(async () => {
    const trouble = troubles.backup ?? troubles.copy;
    const action = { label: 'Voir les sauvegardes', route: '/settings?section=backups' };
    return trouble
      ? [
          {
            key: 'backup',
            level: 'warning',
            title: 'La dernière sauvegarde a échoué',
            message: trouble,
            action,
          },
        ]
      : [];
  });

  /** Keeps the notice in step with how `work` went. */
  async function attempt(step: keyof typeof troubles, work: () => Promise<void>): Promise<void> {
    try {
      await work();
      troubles[step] = null;
    } catch (error) {
      const failure = explain(error);
      if (failure.message !== troubles[step] && !closed) log.error(`The ${step} failed`, error);
      troubles[step] = failure.message;
      throw failure;
    } finally {
      if (!closed) publish('stale', ['backups.', 'notices.']);
    }
  }

  async function copyToSecondFolder(): Promise<void> {
    cancelRetry();
    const folder = await choices.secondFolder.get();
    try {
      if (folder !== null) await secondFolder.catchUp(folder);
    } catch (error) {
      if (closed || folder !== (await choices.secondFolder.get())) return;
      cancelRetry();
      cancelRetry = clock.after(TRY_AGAIN_MS, () => void attempt('copy', copyToSecondFolder).catch(() => {}));
      throw error;
    }
  }

  /** The copy is made outside the backups' turn, which a slow drive would hold, and even when the backup fails. */
  async function backUp(work: () => Promise<void>): Promise<void> {
    const backup = inTurn(attempt, 'backup', work);
    const copy = backup.catch(() => {}).then(() => attempt('copy', copyToSecondFolder));
    await Promise.allSettled([copy]);
    await backup.then(() => copy);
  }

  async function thin(backups: Backup[]): Promise<void> {
    for (const file of surplusOf(backups).map((backup) => backupFile(paths.backups, backup))) {
      if ((await choices.secondFolder.get()) !== null) await secondFolder.noteThinned(file);
      await rm(file, { force: true });
    }
  }

  async function daily(): Promise<void> {
    const today = clock.today();
    if (listBackups(paths.backups).find(({ reason }) => reason === 'daily')?.date === today) return;
    if (!(await db.selectFrom('parents').select('id').executeTakeFirst())) return;
    await takeBackup(paths, 'daily', today);
    const backups = listBackups(paths.backups);
    if (clock.inDoubt() || !datesFollowOn(backups)) return;
    await thin(backups);
    await pruneHistory(db, await choices.historyDays.get());
  }

  return {
    daily: () => backUp(daily).catch(() => {}),
    takeNow: () => backUp(() => takeBackup(paths, 'manual', clock.today())),
    close() {
      closed = true;
      cancelRetry();
    },
  };
}

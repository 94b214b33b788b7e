import { z } from 'zod';
import type { IsoDate } from '../calendar.ts';
import { call, id, nothing, password } from './call.ts';

export const BACKUP_REASONS = ['daily', 'manual', 'upgrade', 'restore', 'between', 'undo'] as const;

export interface Backup {
  /** Backups are ordered by this, never by their date: the clock may have been wrong. */
  number: number;
  date: IsoDate;
  /** `upgrade`, `restore` and `undo` were taken just before one, and `between` before a further restore. */
  reason: (typeof BACKUP_REASONS)[number];
  bytes: number;
}

export interface BackupContents {
  children: string[];
  playlists: number;
  favourites: number;
  plays: number;
}

export interface DescribedBackup extends Backup {
  takenAt: number;
  /** Null when the file cannot be read, or when nobody may see it yet. */
  contents: BackupContents | null;
}

/** The days of use during which a restore can be undone. */
export const UNDO_DAYS = 30;

/** Each rule is the `stricter` of today's and the backup's, or the backup's in the other two. */
export const RESTORE_MODES = ['stricter', 'loosen', 'undo'] as const;
export type RestoreMode = (typeof RESTORE_MODES)[number];

/** In French, for a parent. */
export interface RestoreEffects {
  /** The profiles, accounts and playlists that come or go. */
  changes: string[];
  /** What is looser in the backup than it is today. The `stricter` mode applies none of it. */
  loosenings: string[];
}

export interface RestorePreview extends RestoreEffects {
  /** Stands for what was shown, until the next preview. */
  ticket: string;
  isUndo: boolean;
  contents: BackupContents | null;
}

export interface RestoreReport extends RestoreEffects {
  mode: RestoreMode;
  date: IsoDate;
}

export type DatabaseProblem = 'damaged' | 'missing' | 'newer' | 'unwritable';

/** In days on which somebody listened; null keeps everything. */
export const historyDays = z.literal([90, 365, 730]).nullable();
export type HistoryDays = z.infer<typeof historyDays>;

export interface SafekeepingOverview {
  /** Newest first. */
  backups: DescribedBackup[];
  lastRestore: RestoreReport | null;
  /** Restoring this backup undoes every restore since it was taken. */
  undo: { number: number; daysLeft: number } | null;
  secondFolder: string | null;
  historyDays: HistoryDays;
}

/** These also answer during a rescue. All but the previews end by restarting the app. */
export const restoreCalls = {
  'backups.restore': call('parent', z.object({ number: z.int() })).returns(),
  /** False when the parent cancels the dialog. */
  'backups.import': call('parent', nothing).returns<boolean>(),
  'backups.preview': call('parent', z.object({ number: z.int() })).returns<RestorePreview>(),
  /** Null when the parent cancels the dialog. */
  'backups.previewImport': call('parent', nothing).returns<RestorePreview | null>(),
  /** The only way to a backup's looser rules, since a parent must have been shown them. */
  'backups.restorePreviewed': call('parent', z.object({ ticket: id, loosen: z.boolean() })).returns(),
};

export const safekeepingCalls = {
  ...restoreCalls,
  /** « J'ai une sauvegarde ». Both are refused as soon as this computer has a parent. */
  'backups.previewAtFirstLaunch': call('anyone', nothing).returns<RestorePreview | null>(),
  'backups.restoreAtFirstLaunch': call('anyone', z.object({ ticket: id, loosen: z.boolean() })).returns(),
  'backups.overview': call('parent', nothing).returns<SafekeepingOverview>(),
  'backups.takeNow': call('parent', nothing).returns(),
  'backups.export': call('parent', nothing).returns<boolean>(),
  'backups.pickSecondFolder': call('parent', nothing).returns(),
  'backups.forgetSecondFolder': call('parent', nothing).returns(),
  'history.keep': call('parent', z.object({ days: historyDays })).returns(),
  'history.erase': call('parent', z.object({ childId: id })).returns(),
};

export interface RescueStatus {
  problem: DatabaseProblem;
  backups: DescribedBackup[];
  /** The credential file was lost too, so the passwords are those of the last backup. */
  passwordsFromBackup: boolean;
}

/** All that answers when the family's database cannot be opened. */
export const rescueCalls = {
  'rescue.status': call('anyone', nothing).returns<RescueStatus>(),
  'rescue.unlock': call('parentPassword', z.object({ password })).returns(),
  /** Sets the database aside and starts with the parents' accounts alone. */
  'rescue.startAfresh': call('parent', nothing).returns(),
  'rescue.retry': call('anyone', nothing).returns(),
  /** Refused while the kiosk is locked. */
  'rescue.quit': call('anyone', nothing).returns(),
};

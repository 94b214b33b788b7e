import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { autoUpdater as systemUpdater } from 'electron';
import { autoUpdater, CancellationToken } from 'electron-updater';
import type { Log } from '../../platform/log.ts';
import type { Lifetime } from '../lifetime.ts';

export type UpdateLifetime = Pick<Lifetime, 'allowQuit' | 'relaunch'>;

export interface Updater {
  /** False for a copy unpacked from the Linux archive. */
  canInstall: boolean;
  /** The newer version, if the feed has one. */
  check: () => Promise<string | null>;
  download: (onProgress: (percent: number) => void, signal: AbortSignal) => Promise<void>;
  install: (onFailure: (error: Error) => void) => void;
}

/** electron-updater, set to do nothing by itself. */
export function openUpdater(feedFile: string, log: Log, lifetime: UpdateLifetime): Updater {
  autoUpdater.logger = log;
  autoUpdater.autoDownload = false;
  autoUpdater.autoInstallOnAppQuit = false;
  autoUpdater.disableWebInstaller = true;
  autoUpdater.forceDevUpdateConfig = true;
  autoUpdater.updateConfigPath = feedFile;
  // On Linux its own restart is Electron's for a deb, and starts an AppImage while the old one still runs.
  const restartsItself = process.platform !== 'linux';
  autoUpdater.autoRunAppAfterInstall = restartsItself;
  autoUpdater.on('appimage-filename-updated', (path) => (process.env.APPIMAGE = path));
  systemUpdater.on('before-quit-for-update', () => {
    lifetime.allowQuit();
    if (!restartsItself) lifetime.relaunch();
  });

  return {
    canInstall:
      process.platform !== 'linux' ||
      process.env.APPIMAGE !== undefined ||
      existsSync(join(process.resourcesPath, 'package-type')),

    async check() {
      const result = await autoUpdater.checkForUpdates();
      return result?.isUpdateAvailable ? result.updateInfo.version : null;
    },

    async download(onProgress, signal) {
      const token = new CancellationToken();
      signal.addEventListener('abort', () => token.cancel());
      const report = ({ percent }: { percent: number }): void => onProgress(Math.floor(percent));
      autoUpdater.on('download-progress', report);
      try {
        await autoUpdater.downloadUpdate(token);
      } finally {
        autoUpdater.off('download-progress', report);
      }
    },

    install(onFailure) {
      autoUpdater.once('error', onFailure);
      autoUpdater.quitAndInstall();
    },
  };
}

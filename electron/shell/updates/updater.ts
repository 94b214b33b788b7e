import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { autoUpdater as systemUpdater } from 'electron';
import { autoUpdater, CancellationToken } from 'electron-updater';
import type { Log } from '../../platform/log.ts';
import type { Lifetime } from '../lifetime.ts';
import { canReplaceItself } from './installation.ts';

export type UpdateLifetime = Pick<Lifetime, 'allowQuit' | 'relaunch'>;

export interface Updater {
  canInstall: () => Promise<boolean>;
  /** The newer version, if the feed has one. */
  check: () => Promise<string | null>;
  download: (onProgress: (percent: number) => void, signal: AbortSignal) => Promise<void>;
  install: (onFailure: (error: Error) => void) => void;
}

/** `codesign` answers on its error stream, and fails for an app with no signature. */
function signature(): Promise<string> {
  return new Promise((resolve) =>
    execFile('/usr/bin/codesign', ['--display', '--verbose', process.execPath], (_error, _out, said) =>
      resolve(said),
    ),
  );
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
    canInstall: () =>
      canReplaceItself({
        platform: process.platform,
        execPath: process.execPath,
        env: process.env,
        fromPackage: existsSync(join(process.resourcesPath, 'package-type')),
        signature,
      }),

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

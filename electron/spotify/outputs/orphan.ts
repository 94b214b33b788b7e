import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { systemCodeOf } from '../../platform/failures.ts';
import { type BrowserHost, thisComputer } from '../../platform/browserHost.ts';
import { profileFolders } from './browserPaths.ts';

/** Holds the hidden browser's process id while it runs. */
export const pidFileOf = (root: string): string => `${root}.pid`;
export const profileFlag = (profile: string): string => `--user-data-dir=${profile}`;

/**
 * Ends whatever runs on a profile in this folder. A process id would not do: ids are reused,
 * and a browser that relaunches itself has another than the one it was started with.
 */
export async function endBrowsersIn(folder: string, host: BrowserHost): Promise<void> {
  for (const pid of await host.processesWith(profileFlag(folder))) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch (error) {
      // A browser's other processes go with the first.
      if (systemCodeOf(error) !== 'ESRCH') throw error;
    }
  }
}

/** Ends a browser that outlived a crash. */
export async function endOrphan(root: string, host = thisComputer): Promise<void> {
  if (!existsSync(pidFileOf(root))) return;
  for (const folder of profileFolders(root, host)) await endBrowsersIn(folder, host);
  await rm(pidFileOf(root), { force: true });
}

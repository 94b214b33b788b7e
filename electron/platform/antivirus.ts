import { renameSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { retryifyAsync, retryifySync } from 'stubborn-utils';
import { systemCodeOf } from './failures.ts';

// On Windows, an antivirus or the search indexer opens each new file, and a rename fails until it lets go.

const ASIDE_MS = 10_000;
/** A synchronous retry holds its thread, and main's must renew the lease. */
const HOLDING_MS = isMainThread ? 1500 : ASIDE_MS;

const isHeldOn =
  (platform: NodeJS.Platform) =>
  (error: unknown): boolean =>
    platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(systemCodeOf(error));

/** Repeats a step that ends with a rename, for as long as the file is held. */
export function despiteAntivirus(step: () => void, platform = process.platform): void {
  retryifySync(step, { isRetriable: isHeldOn(platform) })({ timeout: HOLDING_MS })();
}

export function despiteAntivirusAsync(step: () => Promise<void>, platform = process.platform): Promise<void> {
  return retryifyAsync(step, { isRetriable: isHeldOn(platform) })({ timeout: ASIDE_MS })();
}

export function renameFile(from: string, to: string): void {
  despiteAntivirus(() => renameSync(from, to));
}

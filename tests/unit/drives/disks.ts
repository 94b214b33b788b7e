import { mkdirSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { breakDisk } from '#tests/support/faultyDisk.ts';
import { scratchFolder, type TestApp } from '#tests/support/services.ts';

/** Longer than any drive is waited for, on a busy computer too. */
export const PATIENTLY = { timeout: 45_000, interval: 100 };

export function newDisk(name = 'Disque') {
  const disk = join(realpathSync(scratchFolder()), name);
  mkdirSync(disk);
  return disk;
}

/** The disk is mended when the test ends, before its folder is removed. */
export function fail(...args: Parameters<typeof breakDisk>) {
  const mend = breakDisk(...args);
  onTestFinished(mend);
  return mend;
}

/** It never returns once the four threads that asynchronous calls share are all held. */
export const useSharedThreads = () => readFile(import.meta.filename);

export const noticeOf = async (app: TestApp, key: string) =>
  (await app.call('notices.list')).find((notice) => notice.key.startsWith(key));

export async function pickSecondFolder(app: TestApp, folder: string) {
  app.desktop.pickFolder = async () => folder;
  await app.call('backups.pickSecondFolder');
}

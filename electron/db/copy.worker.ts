import { closeSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { renameFile } from '../platform/antivirus.ts';
import { systemCodeOf } from '../platform/failures.ts';
import { inspect, problemOf } from './inspection.ts';

/** Taken in one step, the copy is of one moment, and the meter's writes cannot make it start again. */
const EVERY_PAGE = 0x7fffffff;

async function copy(from: string, to: string): Promise<void> {
  const unfinished = `${to}.part`;
  try {
    for (const suffix of ['', '-journal', '-wal', '-shm']) rmSync(unfinished + suffix, { force: true });
    inspect(from, false);
    const source = new Sqlite(from, { readonly: true });
    await source.backup(unfinished, { progress: () => EVERY_PAGE }).finally(() => source.close());
    // One file with no journal beside it, so that it can be carried anywhere.
    const result = new Sqlite(unfinished);
    try {
      result.pragma('journal_mode = DELETE');
    } finally {
      result.close();
    }
    inspect(unfinished, true);
    const descriptor = openSync(unfinished, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameFile(unfinished, to);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

const { from, to } = z.object({ from: z.string(), to: z.string() }).parse(workerData);
copy(from, to).then(
  () => parentPort?.postMessage(null),
  (error: unknown) => parentPort?.postMessage({ problem: problemOf(error), code: systemCodeOf(error) }),
);

import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { DatabaseProblem } from '#shared/contract/safekeeping.ts';
import { startWorker } from '../platform/workers.ts';
import { UnusableDatabase } from './inspection.ts';

/**
 * Copies a family database through SQLite's backup API, off the main thread. `to` appears only once verified.
 * Both paths are the app's own: see `pickedCopies.ts` for the family's.
 */
export async function verifiedCopy(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  const worker = startWorker('db/copy', { workerData: { from, to } });
  const failure = await new Promise<{ problem: DatabaseProblem; code: string } | null>((resolve, reject) => {
    worker.once('message', resolve).once('error', reject);
  });
  if (failure?.problem === 'unwritable')
    throw Object.assign(new Error(`Could not write ${to}`), { code: failure.code });
  if (failure) throw new UnusableDatabase(failure.problem);
}

import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import type { ScanProgress } from '#shared/contract/library.ts';
import { avoid } from '../../platform/drives/blocking.ts';
import { toFailure } from '../../platform/failures.ts';
import { type Index, needsRebuilding, openIndex } from '../indexFile.ts';
import { isInside } from '../nesting.ts';
import { createIndexWriter, type IndexWriter } from './indexWriter.ts';
import type { ScanJob, ScanMessage, ScanResult } from './job.ts';
import type { MemoryChange } from './memory.ts';
import { scan } from './scan.ts';

const PROGRESS_EVERY_MS = 200;

const post = (message: ScanMessage): void => parentPort?.postMessage(message);

async function run(job: ScanJob): Promise<void> {
  avoid((path) => job.avoided.some((location) => isInside(path, location)));
  let index: Index | undefined;
  let writer: IndexWriter | undefined;
  let reportedAt = -Infinity;
  let result: ScanResult;
  const changed = (): boolean => writer?.hasWritten() ?? false;

  function report(progress: ScanProgress): void {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    post({ progress, changed: changed() });
  }

  async function save(change: MemoryChange): Promise<void> {
    post({ save: change, changed: changed() });
    const reply: unknown[] = parentPort ? await once(parentPort, 'message') : [];
    if (reply[0] !== true) throw new Error('What the scan found could not be saved');
  }

  try {
    index = openIndex(job.indexFile);
    writer = createIndexWriter(index);
    result = await scan(job, writer, { report, save });
  } catch (error) {
    result = needsRebuilding(error)
      ? { outcome: 'damaged' }
      : { outcome: 'failed', failure: toFailure(error), cause: String(error) };
  }
  index?.close();
  post({ result, changed: changed() });
}

parentPort?.once('message', (job: ScanJob) => void run(job));

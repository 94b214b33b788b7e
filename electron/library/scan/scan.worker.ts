import { parentPort } from 'node:worker_threads';
import { avoid } from '../../platform/drives/blocking.ts';
import { toFailure } from '../../platform/failures.ts';
import { type Index, needsRebuilding, openIndex } from '../indexFile.ts';
import { isInside } from '../nesting.ts';
import { createIndexWriter, type IndexWriter } from './indexWriter.ts';
import type { ScanJob, ScanMessage, ScanResult } from './job.ts';
import { scan } from './scan.ts';

const PROGRESS_EVERY_MS = 200;

const post = (message: ScanMessage): void => parentPort?.postMessage(message);

async function run(job: ScanJob): Promise<void> {
  avoid((path) => job.avoided.some((place) => isInside(path, place)));
  let index: Index | undefined;
  let writer: IndexWriter | undefined;
  let reportedAt = -Infinity;
  let result: ScanResult;
  const changed = (): boolean => writer?.hasWritten() ?? false;
  try {
    index = openIndex(job.indexFile);
    writer = createIndexWriter(index);
    result = await scan(job, writer, (progress) => {
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      post({ progress, changed: changed() });
    });
  } catch (error) {
    result = needsRebuilding(error)
      ? { outcome: 'damaged' }
      : { outcome: 'failed', failure: toFailure(error), cause: String(error) };
  }
  index?.close();
  post({ result, changed: changed() });
}

parentPort?.once('message', (job: ScanJob) => void run(job));

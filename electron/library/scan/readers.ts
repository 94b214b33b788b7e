import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { DRIVE_TIMEOUT, startDriveWorker } from '../../platform/drives/stalls.ts';
import type { Batch, OnRead, Reading } from './batches.ts';
import type { ScanJob } from './job.ts';
import type { FoundFile } from './walk.ts';

/** A further thread takes as long to start as a few hundred files take to read. More would only make a disk seek. */
const READERS = { filesEach: 500, most: 2 };

/** Reading tags makes much short-lived garbage. */
const ROOMY = { resourceLimits: { maxYoungGenerationSizeMb: 24 } };

const sharedCount = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/**
 * Reads the files in batches, and gives them in order. This thread reads too, and takes over the batch of a reader
 * that fails. So a drive that does not answer ends up holding this one, where main sees it.
 */
export async function* readFiles(
  files: FoundFile[],
  { avoided, cancelled }: Pick<ScanJob, 'avoided' | 'cancelled'>,
  onRead: OnRead,
): AsyncGenerator<Batch['results']> {
  const reading: Reading = { files, avoided, cancelled, taken: sharedCount(), done: sharedCount() };
  const ready = new Map<number, Batch>();
  const readers = new Set<Worker>();
  let wake = (): void => {};

  function keep(batch: Batch): void {
    ready.set(batch.number, batch);
    wake();
  }

  function startReader(): void {
    function forget(): void {
      readers.delete(reader);
      wake();
    }
    const reader = startDriveWorker(
      'library/scan/read',
      {
        timeoutMs: () => DRIVE_TIMEOUT.job,
        onStall: forget,
      },
      ROOMY,
    );
    readers.add(reader.on('message', keep).on('error', forget).on('exit', forget));
    reader.postMessage(reading);
  }

  const count = Math.min(
    Math.floor(files.length / READERS.filesEach),
    availableParallelism() - 1,
    READERS.most,
  );
  while (readers.size < count) startReader();
  try {
    const { batchCountOf, isCancelled, readBatch, readNextBatch } = await import('./batches.ts');
    for (let number = 0; number < batchCountOf(reading) && !isCancelled(reading); number += 1) {
      while (!ready.has(number)) {
        const batch = await readNextBatch(reading, onRead);
        if (batch) keep(batch);
        else if (readers.size > 0 && !isCancelled(reading))
          await new Promise<void>((resolve) => (wake = resolve));
        else keep(await readBatch(reading, number, onRead));
        await nextTurn();
      }
      yield ready.get(number)?.results ?? [];
      ready.delete(number);
    }
  } finally {
    for (const reader of readers) void reader.terminate();
  }
}

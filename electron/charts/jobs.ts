import type { JobOutcome, JobProgress } from '#shared/charts.ts';
import { endsWithTheApp } from '../platform/drives/stalls.ts';
import { toFailure } from '../platform/failures.ts';
import type { Log } from '../platform/log.ts';
import { startWorker } from '../platform/workers.ts';
import type { Job } from './runJob.ts';

export interface WorkerOrder {
  file: string;
  job: Job;
  /** Shared memory, because a worker that is busy reads no message. */
  cancel: Int32Array;
}

export type WorkerMessage = { progress: JobProgress } | { outcome: JobOutcome } | { error: unknown };

/** A small young generation keeps the memory of a long import where a short one has it. */
const HEAP = { maxYoungGenerationSizeMb: 32, maxOldGenerationSizeMb: 1024 };

/** Runs a job off the main thread. It settles once the job has closed its database, and never rejects. */
export function runInWorker(
  file: string,
  job: Job,
  {
    signal,
    onProgress,
    log,
  }: { signal?: AbortSignal; onProgress?: (progress: JobProgress) => void; log: Pick<Log, 'error'> },
): Promise<JobOutcome> {
  const worker = endsWithTheApp(startWorker('charts/job', { resourceLimits: HEAP }));
  const order: WorkerOrder = { file, job, cancel: new Int32Array(new SharedArrayBuffer(4)) };
  signal?.addEventListener('abort', () => Atomics.store(order.cancel, 0, 1));
  worker.postMessage(order);

  const complain = (error: unknown): void => log.error(`The charts ${job.kind} failed`, error);
  return new Promise((resolve) => {
    // The worker's end is not waited for: a drive that does not answer holds it.
    worker.on('message', (message: WorkerMessage) => {
      if ('progress' in message) onProgress?.(message.progress);
      else if ('outcome' in message) resolve(message.outcome);
      else complain(message.error);
    });
    worker.on('error', complain);
    worker.once('exit', () => resolve({ status: 'failed', failure: toFailure(null) }));
  });
}

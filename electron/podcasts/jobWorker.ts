import { parentPort, type Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { SECOND } from '#shared/calendar.ts';
import { AppError, type Failure } from '#shared/errors.ts';
import { toFailure } from '../platform/failures.ts';
import { startWorker } from '../platform/workers.ts';

const IDLE_MS = 10 * SECOND;
/** A job that takes more than these is given up. */
const JOB_MS = 60 * SECOND;
const HEAP = { maxYoungGenerationSizeMb: 32, maxOldGenerationSizeMb: 768 };

type AnyJobs = Record<string, (input: never) => unknown>;

export interface JobWorker<Jobs extends AnyJobs> {
  run: <Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ) => Promise<Awaited<ReturnType<Jobs[Name]>>>;
  close: () => void;
}

/** The worker's side. */
export function serveJobs(jobs: AnyJobs): void {
  async function answer({ name, input }: { name: string; input: never }): Promise<void> {
    try {
      parentPort?.postMessage({ value: await jobs[name]?.(input) });
    } catch (error) {
      parentPort?.postMessage({ failure: toFailure(error) });
    }
  }
  parentPort?.on('message', (order: Parameters<typeof answer>[0]) => void answer(order));
}

/** Works on a stranger's bytes off main's thread, one job at a time, in a worker that lives only while it is needed. */
export function createJobWorker<Jobs extends AnyJobs>(
  file: Parameters<typeof startWorker>[0],
): JobWorker<Jobs> {
  const inTurn = pLimit(1);
  let worker: Worker | undefined;
  let dismissal: NodeJS.Timeout | undefined;
  let closed = false;

  function dismiss(): void {
    clearTimeout(dismissal);
    void worker?.terminate();
    worker = undefined;
  }

  function dismissAfter(ms: number): void {
    clearTimeout(dismissal);
    dismissal = setTimeout(dismiss, ms).unref();
  }

  async function ask<T>(name: keyof Jobs, input: unknown): Promise<T> {
    if (closed) throw new AppError('CANCELLED', 'Ritournelle se ferme.');
    const thread = (worker ??= startWorker(file, { resourceLimits: HEAP }));
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    const answered = (reply: { value: T } | { failure: Failure }): void =>
      'value' in reply
        ? resolve(reply.value)
        : reject(new AppError(reply.failure.code, reply.failure.message));
    const ended = (cause: unknown): void => {
      dismiss();
      reject(
        new AppError('INVALID_INPUT', 'Ce fichier demande trop de temps ou de mémoire pour être lu.', {
          cause,
        }),
      );
    };
    thread.on('message', answered).on('error', ended).on('exit', ended).postMessage({ name, input });
    dismissAfter(JOB_MS);
    try {
      return await promise;
    } finally {
      thread.off('message', answered).off('error', ended).off('exit', ended);
      dismissAfter(IDLE_MS);
    }
  }

  return {
    run: (name, input) => inTurn(() => ask(name, input)),
    close() {
      closed = true;
      dismiss();
    },
  };
}

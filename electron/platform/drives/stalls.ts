import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import { SECOND } from '#shared/calendar.ts';
import { startWorker } from '../workers.ts';
import { newPulseMemory, pulseIn } from './pulse.ts';

// Threads belong to the process, so this state does too. Its timers are real ones, as a drive's delays are.

/** How long one file call may last. A disk that sleeps needs the longer to spin up. */
export const DRIVE_TIMEOUT = { listener: 5 * SECOND, job: 15 * SECOND };

const LOOK_EVERY_MS = 250;
/** A drive that was mounted anew answers, though the old call never returns. Doubles with each thread lost there. */
const TRY_AGAIN_AFTER_MS = 30 * SECOND;
const GOODBYE_MS = SECOND;

/** A file call that has outlasted its timeout. */
export interface Stall {
  path: string;
  /** Resolves when the call has returned, or the path is worth another try. */
  over: Promise<void>;
}

interface Watch {
  /** Asked at each look, for a worker that serves one caller after another. */
  timeoutMs: () => number;
  /** The worker has been given up. It ends as soon as its call returns, without running another line. */
  onStall: (path: string) => void;
}

const running = new Set<Worker>();
const stuckAt = new Map<Worker, string>();
const stalls = new Set<Stall>();

export const currentStalls = (): Stall[] => [...stalls];
export const isStalled = (path: string): boolean => currentStalls().some((stall) => stall.path === path);

function giveUp(worker: Worker, path: string): void {
  const lostBefore = [...stuckAt.values()].filter((other) => other === path).length;
  stuckAt.set(worker, path);
  const retry = sleep(TRY_AGAIN_AFTER_MS * 2 ** lostBefore, undefined, { ref: false });
  const stall: Stall = {
    path,
    over: Promise.race([worker.terminate(), retry]).then(() => void stalls.delete(stall)),
  };
  stalls.add(stall);
  worker.unref();
}

/** Starts a worker that reaches the family's folders through `blocking.ts`, and gives it up if a call does not return. */
export function startDriveWorker(
  name: `${string}/${string}`,
  { timeoutMs, onStall }: Watch,
  options: WorkerOptions = {},
): Worker {
  const memory = newPulseMemory();
  const pulse = pulseIn(memory);
  const worker = startWorker(name, { ...options, workerData: memory });
  // Looks are counted rather than timed, so that the computer's sleep does not pass for a stall.
  let seen = { number: 0, forMs: 0 };
  const looking = setInterval(() => {
    const call = pulse.current();
    if (!call) return;
    seen = { number: call.number, forMs: call.number === seen.number ? seen.forMs + LOOK_EVERY_MS : 0 };
    if (seen.forMs < timeoutMs()) return;
    clearInterval(looking);
    giveUp(worker, call.path);
    onStall(call.path);
  }, LOOK_EVERY_MS).unref();
  worker.once('exit', () => clearInterval(looking));
  return endsWithTheApp(worker);
}

/** For a worker that may be held by a drive, or by a drive worker of its own. */
export function endsWithTheApp(worker: Worker): Worker {
  running.add(worker);
  return worker.once('exit', () => {
    running.delete(worker);
    stuckAt.delete(worker);
  });
}

/** False when a drive holds one of them. An ordinary exit waits for every thread, so the process must then be killed. */
export async function endDriveWorkers(): Promise<boolean> {
  if (stuckAt.size > 0) return false;
  const ended = Promise.all([...running].map((worker) => worker.terminate()));
  return Promise.race([ended.then(() => true), sleep(GOODBYE_MS, false)]);
}

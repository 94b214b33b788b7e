import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { SECOND } from '#shared/calendar.ts';
import { noAnswerFrom } from './noAnswer.ts';
import type { DriveReply, DriveRequest, Operations } from './operations.ts';
import { DRIVE_TIMEOUT, isStalled, startDriveWorker } from './stalls.ts';

/** One thread serves everybody while its drives are quick. A request that lasts longer is left with it. */
const HEAD_START_MS = 200;
const IDLE_MS = 10 * SECOND;
const STREAM_CHUNK_BYTES = 256 * 1024;

/** Rejects as `node:fs` does, or with an error that `isNoAnswer` knows. */
export type AskDrive = <Name extends keyof Operations>(
  name: Name,
  ...args: Parameters<Operations[Name]>
) => Promise<ReturnType<Operations[Name]>>;

interface Thread {
  worker: Worker;
  online: Promise<unknown>;
  timeoutMs: number;
  fail: (error: unknown) => void;
  dismissal?: NodeJS.Timeout;
}

const inTurn = pLimit(1);
const idle = new Set<Thread>();

function startThread(): Thread {
  const worker = startDriveWorker('platform/drives/drive', {
    timeoutMs: () => thread.timeoutMs,
    onStall: (path) => thread.fail(noAnswerFrom(path)),
  });
  const online = new Promise((resolve) => worker.once('message', resolve).once('exit', resolve));
  const thread: Thread = { worker, online, timeoutMs: DRIVE_TIMEOUT.job, fail() {} };
  worker.on('error', (error) => thread.fail(error));
  worker.once('exit', () => {
    idle.delete(thread);
    thread.fail(new Error('A drive worker has ended'));
  });
  return thread;
}

function takeThread(): Thread {
  const thread = [...idle].at(-1) ?? startThread();
  idle.delete(thread);
  clearTimeout(thread.dismissal);
  thread.worker.ref();
  return thread;
}

function release(thread: Thread): void {
  idle.add(thread);
  thread.worker.unref();
  thread.dismissal = setTimeout(() => {
    idle.delete(thread);
    void thread.worker.terminate();
  }, IDLE_MS).unref();
}

function send<T>(thread: Thread, request: DriveRequest): Promise<T> {
  return new Promise((resolve, reject) => {
    thread.worker.once('message', (reply: DriveReply<T>) => {
      release(thread);
      if ('value' in reply) resolve(reply.value);
      else reject(Object.assign(new Error(reply.message), { code: reply.code }));
    });
    thread.fail = reject;
    thread.worker.postMessage(request);
  });
}

function askingWith(timeoutMs: number): AskDrive {
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      inTurn(async () => {
        // Each try would cost another thread.
        if (isStalled(args[0])) throw noAnswerFrom(args[0]);
        const thread = Object.assign(takeThread(), { timeoutMs, fail: reject });
        await thread.online;
        const answered = send<ReturnType<Operations[typeof name]>>(thread, { name, args }).then(
          resolve,
          reject,
        );
        await Promise.race([answered, sleep(HEAD_START_MS, undefined, { ref: false })]);
      }).catch(reject);
    });
}

/** The way to any path that the family picked: its drive may never answer, and that must hold up nothing else. */
export const askDrive = askingWith(DRIVE_TIMEOUT.job);
/** The same, when a listener is waiting. */
export const askDriveQuickly = askingWith(DRIVE_TIMEOUT.listener);

/** A file's bytes from `start` to just before `end`. Nothing stays open between two chunks. */
export async function* readChunks(
  path: string,
  { start = 0, end = Infinity, ask = askDrive } = {},
): AsyncGenerator<Buffer, undefined> {
  for (let position = start; position < end; position += STREAM_CHUNK_BYTES) {
    const length = Math.min(STREAM_CHUNK_BYTES, end - position);
    const bytes = await ask('read', path, position, length);
    if (bytes.length > 0) yield Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (bytes.length < length) return;
  }
}

import type { Worker } from 'node:worker_threads';
import type { Timers } from '../../platform/clock.ts';
import { DRIVE_TIMEOUT, startDriveWorker } from '../../platform/drives/stalls.ts';
import type { Log } from '../../platform/log.ts';
import type { Unsubscribe } from '../../platform/signal.ts';

export interface PictureRequest {
  key: string;
  path: string;
  /** That of the audio file that embeds the picture; null when `path` is the picture itself. */
  mime: string | null;
}

export type PictureReply = { bytes: Uint8Array; pixels: number } | null;

export interface PictureReader {
  /** `isWithinReach` is asked when the request's turn comes: its drive may have stalled on an earlier one. */
  read: (request: PictureRequest, isWithinReach: () => Promise<boolean>) => Promise<PictureReply>;
  close: () => void;
}

const IDLE_MS = 5000;

/** Reads pictures one after another, in a worker that lives only while covers are being asked for. */
export function createPictureReader(clock: Timers, log: Log): PictureReader {
  let worker: Worker | undefined;
  let answer: (reply: PictureReply) => void = () => undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let stayAwake: Unsubscribe | undefined;
  let closed = false;

  function dismiss(): void {
    stayAwake?.();
    void worker?.terminate();
    worker = undefined;
    answer(null);
  }

  function hire(): Worker {
    return startDriveWorker('library/covers/picture', {
      timeoutMs: () => DRIVE_TIMEOUT.listener,
      onStall: dismiss,
    })
      .on('message', (reply: PictureReply) => answer(reply))
      .on('error', (error) => {
        log.warn('Could not read a cover', error);
        dismiss();
      });
  }

  async function ask(request: PictureRequest): Promise<PictureReply> {
    if (closed) return null;
    stayAwake?.();
    const reply = await new Promise<PictureReply>((resolve) => {
      answer = resolve;
      (worker ??= hire()).postMessage(request);
    });
    if (worker) stayAwake = clock.after(IDLE_MS, dismiss);
    return reply;
  }

  return {
    read(request, isWithinReach) {
      const reply = queue.then(async () => ((await isWithinReach()) ? ask(request) : null));
      queue = reply.catch(() => null);
      return reply;
    },
    close() {
      closed = true;
      dismiss();
    },
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Timers } from '../platform/clock.ts';
import { type Cause, SpotifyError } from './failures.ts';

// Networks and other programs live in real time, so these waits do not go by the family's clock.

/** Gives up waiting for `work`, which runs on, as soon as the signal aborts. */
export function unlessAborted<T>(
  work: Promise<T>,
  signal: AbortSignal | undefined,
  why: Cause = 'cancelled',
): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new SpotifyError(why));
    if (signal?.aborted) giveUp();
    signal?.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
  });
}

export function within<T>(ms: number, why: Cause, work: Promise<T>): Promise<T> {
  return unlessAborted(work, AbortSignal.timeout(ms), why);
}

export function delay(ms: number, signal?: AbortSignal): Promise<void> {
  return unlessAborted(sleep(ms), signal);
}

export function delayOn(timers: Timers, ms: number, signal: AbortSignal): Promise<void> {
  return unlessAborted(new Promise((resolve) => timers.after(ms, resolve)), signal);
}

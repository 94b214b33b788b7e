import { MINUTE, SECOND } from '#shared/calendar.ts';
import { counted } from '#shared/text.ts';
import type { StoredWait } from './format.ts';
import { startStopwatch, type Stopwatch, type TimeSource } from './stopwatch.ts';

const FREE_TRIES = 4;
const FIRST_WAIT = 15 * SECOND;
export const LONGEST_WAIT = 5 * MINUTE;

export type SecretKind = 'password' | 'recoveryKey' | 'pin' | 'answer';

export interface SecretId {
  kind: SecretKind;
  ownerId: string;
}

export interface Waits {
  leftMs: (secret: SecretId) => number;
  /** Counts a wrong try, and answers how many there have been in a row. */
  fail: (secret: SecretId) => number;
  /** False when there was nothing to forget. */
  forget: (secret: SecretId) => boolean;
  stored: () => Record<string, StoredWait>;
}

export function waitAfter(failures: number): number {
  return failures <= FREE_TRIES ? 0 : Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** (failures - FREE_TRIES - 1));
}

export function waitInWords(ms: number): string {
  return ms < MINUTE ? counted(Math.ceil(ms / SECOND), 'seconde') : counted(Math.ceil(ms / MINUTE), 'minute');
}

export function waitKey({ kind, ownerId }: SecretId): string {
  return `${kind}:${ownerId}`;
}

/** A wait is stored as the time that it has left, not as an end date, so no clock can stretch it. */
export function resumeWaits(stored: Record<string, StoredWait>, time: TimeSource): Waits {
  const running = new Map<string, { failures: number; lengthMs: number; elapsed: Stopwatch }>();
  for (const [key, { failures, leftMs, at }] of Object.entries(stored)) {
    const elapsed = startStopwatch(time, Math.max(0, time.now() - at));
    running.set(key, { failures, lengthMs: Math.min(leftMs, LONGEST_WAIT), elapsed });
  }

  function leftOf(key: string): number {
    const wait = running.get(key);
    return wait ? Math.max(0, wait.lengthMs - wait.elapsed()) : 0;
  }

  return {
    leftMs: (secret) => leftOf(waitKey(secret)),
    fail(secret) {
      const failures = (running.get(waitKey(secret))?.failures ?? 0) + 1;
      running.set(waitKey(secret), {
        failures,
        lengthMs: waitAfter(failures),
        elapsed: startStopwatch(time),
      });
      return failures;
    },
    forget: (secret) => running.delete(waitKey(secret)),
    stored: () =>
      Object.fromEntries(
        Array.from(running, ([key, { failures }]) => [
          key,
          { failures, leftMs: leftOf(key), at: time.now() },
        ]),
      ),
  };
}

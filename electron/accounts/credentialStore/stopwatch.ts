import type { Clock } from '../../platform/clock.ts';

export type TimeSource = Pick<Clock, 'now' | 'monotonic'>;

/** Milliseconds since it was started. */
export type Stopwatch = () => number;

/** Monotonic time stands still during sleep, and the clock can be put back: the larger count is the real one. */
export function startStopwatch(time: TimeSource, headStart = 0): Stopwatch {
  const [now, monotonic] = [time.now(), time.monotonic()];
  return () => headStart + Math.max(time.now() - now, time.monotonic() - monotonic);
}

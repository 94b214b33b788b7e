import type { Timers } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Permit, Output, OutputReport } from '../../playback/output.ts';

export type PlayNews =
  | Exclude<OutputReport, { type: 'progress' }>
  /** `heardMs` is the real play of this permit so far. */
  | { type: 'playing'; heardMs: number }
  /** The listener paused it, or chose something else. */
  | { type: 'left' };

/** Adds up the time for which the item was audible and went forward. A pause, a stall or a seek adds nothing. */
export function realPlayCounter(
  clock: Timers,
): (progress: { audible: boolean; positionMs: number }) => number {
  let heardMs = 0;
  let furthestMs = 0;
  let audibleAt: number | null = null;
  return ({ audible, positionMs }) => {
    const now = clock.monotonic();
    heardMs += Math.max(0, Math.min(positionMs - furthestMs, now - (audibleAt ?? now)));
    furthestMs = Math.max(furthestMs, positionMs);
    audibleAt = audible ? now : null;
    return heardMs;
  };
}

/** The same output, which also tells what becomes of each permit. */
export function listenedTo(
  output: Output,
  clock: Timers,
  tell: (permit: Permit, news: PlayNews) => void,
): Output {
  let current: Permit | undefined;
  return {
    ...output,
    async start(permit) {
      const count = realPlayCounter(clock);
      current = permit;
      permit.signal.addEventListener('abort', () => tell(permit, { type: 'left' }));
      function report(news: OutputReport): void {
        if (!permit.signal.aborted)
          tell(permit, news.type === 'progress' ? { type: 'playing', heardMs: count(news) } : news);
        permit.report(news);
      }
      tell(permit, { type: 'playing', heardMs: 0 });
      try {
        await output.start({ ...permit, report });
      } catch (error) {
        if (!permit.signal.aborted) tell(permit, { type: 'failed', failure: toFailure(error) });
        throw error;
      }
    },
    pause() {
      if (current) tell(current, { type: 'left' });
      return output.pause();
    },
  };
}

import type { Timers } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Grant, Output, OutputReport } from '../../playback/output.ts';

export type PlayNews =
  | Exclude<OutputReport, { type: 'progress' }>
  /** `heardMs` is the real play of this grant so far. */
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

/** The same output, which also tells what becomes of each grant. */
export function listenedTo(
  output: Output,
  clock: Timers,
  tell: (grant: Grant, news: PlayNews) => void,
): Output {
  let current: Grant | undefined;
  return {
    ...output,
    async start(grant) {
      const count = realPlayCounter(clock);
      current = grant;
      grant.signal.addEventListener('abort', () => tell(grant, { type: 'left' }));
      function report(news: OutputReport): void {
        if (!grant.signal.aborted)
          tell(grant, news.type === 'progress' ? { type: 'playing', heardMs: count(news) } : news);
        grant.report(news);
      }
      tell(grant, { type: 'playing', heardMs: 0 });
      try {
        await output.start({ ...grant, report });
      } catch (error) {
        if (!grant.signal.aborted) tell(grant, { type: 'failed', failure: toFailure(error) });
        throw error;
      }
    },
    pause() {
      if (current) tell(current, { type: 'left' });
      return output.pause();
    },
  };
}

import { MINUTE, SECOND } from '#shared/calendar.ts';
import type { Clock } from '../platform/clock.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { DailyBudget } from '../rules/dailyBudget.ts';

const WHILE_PLAYING_MS = 5 * SECOND;

export interface AllowanceWatch {
  refresh: () => void;
  stop: () => void;
}

/** Keeps a child's screen told of the time left. It only informs: the limits are enforced where the sound starts. */
export function watchAllowance(
  { clock, publish, budget }: { clock: Clock; publish: Publish; budget: DailyBudget },
  childId: string,
  isPlaying: () => boolean,
): AllowanceWatch {
  let cancel: Unsubscribe = () => {};
  let stopped = false;

  async function tell(): Promise<void> {
    const allowance = await budget.allowanceOf(childId);
    cancel();
    if (stopped) return;
    publish('allowance.changed', allowance);
    // The closing hour and a sleep timer draw nearer in silence too.
    const nextMinuteMs = MINUTE - (clock.local().msOfDay % MINUTE);
    cancel = clock.after(
      Math.min(isPlaying() ? WHILE_PLAYING_MS : MINUTE, nextMinuteMs, allowance.leftMs || MINUTE),
      refresh,
    );
  }

  function refresh(): void {
    if (!stopped) void tell();
  }

  refresh();
  return {
    refresh,
    stop() {
      stopped = true;
      cancel();
    },
  };
}

import { MINUTE } from '#shared/calendar.ts';
import type { SleepTimer } from '#shared/player.ts';
import type { Timers } from '../platform/clock.ts';
import type { Unsubscribe } from '../platform/signal.ts';

export interface SleepSwitch {
  /** Minutes, the end of the current item, or null for none. */
  set: (after: number | 'endOfItem' | null) => void;
  state: () => SleepTimer | null;
  /** Infinity unless it is set to a time. */
  leftMs: () => number;
  /** To ask when an item ends. A yes spends the timer. */
  endsWithItem: () => boolean;
}

export function createSleepTimer(
  clock: Timers,
  { onChange, onTime }: Record<'onChange' | 'onTime', () => void>,
): SleepSwitch {
  let until: number | 'endOfItem' | null = null;
  let cancel: Unsubscribe = () => {};

  function set(after: number | 'endOfItem' | null): void {
    cancel();
    until = typeof after === 'number' ? clock.monotonic() + after * MINUTE : after;
    if (typeof after === 'number') {
      cancel = clock.after(after * MINUTE, () => {
        set(null);
        onTime();
      });
    }
    onChange();
  }

  return {
    set,
    leftMs: () => (typeof until === 'number' ? until - clock.monotonic() : Infinity),
    state: () =>
      typeof until === 'number' ? { until: 'time', leftMs: until - clock.monotonic() } : until && { until },
    endsWithItem() {
      if (until !== 'endOfItem') return false;
      set(null);
      return true;
    },
  };
}

import { MINUTE } from '#shared/calendar.ts';
import type { Item } from '#shared/music.ts';
import { bookOf, type SleepEnd, type SleepTimer } from '#shared/player.ts';
import type { Timers } from '../platform/clock.ts';
import type { Unsubscribe } from '../platform/signal.ts';

export interface SleepSwitch {
  /** Minutes, the end of the current item or story, or null for none. */
  set: (after: number | SleepEnd | null) => void;
  state: () => SleepTimer | null;
  /** Infinity unless it is set to a time. */
  leftMs: () => number;
  /** Whether it stops the sound between these two items. */
  fallsBetween: (item: Item | null, next: Item | null) => boolean;
}

export function createSleepTimer(
  clock: Timers,
  { onChange, onTime }: Record<'onChange' | 'onTime', () => void>,
): SleepSwitch {
  let until: number | SleepEnd | null = null;
  let cancel: Unsubscribe = () => {};

  function set(after: number | SleepEnd | null): void {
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
    fallsBetween(item, next) {
      if (until !== 'endOfStory') return until === 'endOfItem';
      const book = item && bookOf(item);
      return !book || !next || bookOf(next) !== book;
    },
  };
}

import pLimit from 'p-limit';
import { addDays, SECOND } from '#shared/calendar.ts';
import type { Item, Uri } from '#shared/music.ts';
import { LEASE } from '#shared/player.ts';
import type { Clock } from '../platform/clock.ts';
import type { Publish } from '../platform/handlers.ts';
import type { DailyBudget } from '../rules/dailyBudget.ts';
import type { History } from './history.ts';

export const SAVE_EVERY_MS = 5 * SECOND;

export interface Meter {
  setAudible: (audible: boolean) => void;
  /** Time that does not count still goes to the history. */
  setCounted: (counted: boolean) => void;
  /** Charges the time heard since the last count, and answers the total for this play. */
  count: () => number;
  /** Writes the day's use, the history row and the place in a story. Rejects when the disk refuses. */
  save: (moment: { positionMs: number; end?: 'left' | 'finished' }) => Promise<void>;
}

export interface MeterDeps {
  clock: Clock;
  publish: Publish;
  budget: DailyBudget;
  history: History;
}

/** Counts the audible time of one item for one child, and nothing else. */
export function createMeter(deps: MeterDeps, childId: string, item: Item, from: Uri | null): Meter {
  const { clock, publish, budget, history } = deps;
  const inTurn = pLimit(1);
  let audibleSince: number | null = null;
  let counted = true;
  let wasHeard = false;
  let totalMs = 0;
  let savedMs = 0;
  let playId: number | null = null;

  function count(): number {
    if (audibleSince === null) return totalMs;
    const now = clock.monotonic();
    // A longer gap is a sleep or a stall, in which the lease ran out.
    const heardMs = Math.min(now - audibleSince, LEASE.lastsMs);
    const { date, msOfDay } = clock.local();
    if (heardMs > msOfDay) budget.charge(childId, addDays(date, -1), heardMs - msOfDay, counted);
    budget.charge(childId, date, Math.min(heardMs, msOfDay), counted);
    audibleSince = now;
    totalMs += heardMs;
    return totalMs;
  }

  return {
    count,
    setCounted(next) {
      count();
      counted = next;
    },
    setAudible(audible) {
      count();
      audibleSince = audible ? clock.monotonic() : null;
      wasHeard ||= audible;
    },
    save: ({ positionMs, end }) =>
      inTurn(async () => {
        if (!wasHeard) return;
        const heardMs = count();
        await budget.save();
        const isNew = playId === null;
        playId ??= await history.open(childId, item, from);
        await history.extend(playId, item, heardMs - savedMs, end !== undefined);
        savedMs = heardMs;
        if (item.kind === 'episode')
          await history.keepPlace(childId, item.uri, { positionMs, finished: end === 'finished' });
        if (isNew || end) publish('stale', ['history.', 'stories.']);
      }),
  };
}

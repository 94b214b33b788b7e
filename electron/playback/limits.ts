import { MINUTE } from '#shared/calendar.ts';
import { CLOSED } from '#shared/closures.ts';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import type { Allowance } from '#shared/rules.ts';
import type { DailyBudget } from '../rules/dailyBudget.ts';
import { type BedtimeCount, countAtBedtime } from './bedtime.ts';
import { FADE_MS } from './fade.ts';

const GRACE_MS = 2 * MINUTE;
/** While an item buffers, its last millisecond of budget does not run down. */
const SHORTEST_CHECK_MS = 10;

export function closedError(closed: NonNullable<Allowance['closed']>): AppError {
  return new AppError('LISTENING_CLOSED', CLOSED[closed]);
}

/**
 * What becomes of an item under way. `graceLeftMs` is null unless this item was given the day's grace.
 * The grace stretches the budget only: the closing hour and a parent's pause or sleep timer end it.
 */
function verdictOn(
  { closed }: Allowance,
  item: { remainingMs: number; graceLeftMs: number | null },
): 'play' | 'askForGrace' | 'stop' {
  if (closed === null) return 'play';
  if (closed !== 'budget') return 'stop';
  if (item.graceLeftMs !== null) return item.graceLeftMs > 0 ? 'play' : 'stop';
  return item.remainingMs < GRACE_MS ? 'askForGrace' : 'stop';
}

export interface Limits {
  bedtime: Pick<BedtimeCount, 'isLast' | 'finish'>;
  /** Throws when the limits stop the item; otherwise answers how soon to ask again. */
  check: (heardMs: number, remainingMs: number) => Promise<number>;
  /** At the last check, how soon the limits were going to silence this item. */
  silentInMs: () => number;
  /** At the last check, the limits were going to let another item start after this one. */
  followable: () => boolean;
  /** The item is playing on the day's grace. */
  finishing: () => boolean;
}

/** A child's limits over one item. The grace belongs to that item, and only once it has been heard. */
export function keepLimits(budget: DailyBudget, childId: string, uri: Uri, onChange: () => void): Limits {
  const bedtime = countAtBedtime(budget, childId, uri, onChange);
  let graceEndsAtMs: number | null = null;
  let finishing = false;
  let followable = false;
  let silentInMs = Infinity;

  async function msUntilSilence(
    allowance: Allowance,
    remainingMs: number,
    graceLeftMs: number,
  ): Promise<number> {
    const { closed, paused, stopsInMs, closesInMs } = allowance;
    if (closed) return Math.min(closesInMs, remainingMs > graceLeftMs ? graceLeftMs : Infinity);
    const budgetIsEnding = stopsInMs <= FADE_MS && stopsInMs < closesInMs && !paused;
    const mayFinish =
      budgetIsEnding && remainingMs - stopsInMs < GRACE_MS && (await budget.hasGrace(childId));
    return mayFinish ? closesInMs : stopsInMs;
  }

  return {
    bedtime,
    silentInMs: () => silentInMs,
    followable: () => followable,
    finishing: () => finishing,
    async check(heardMs, remainingMs) {
      const allowance = await budget.allowanceOf(childId);
      const graceLeftMs = graceEndsAtMs === null ? null : graceEndsAtMs - heardMs;
      const verdict = verdictOn(allowance, {
        remainingMs: heardMs > 0 ? remainingMs : Infinity,
        graceLeftMs,
      });
      if (verdict === 'askForGrace' && (await budget.claimGrace(childId))) graceEndsAtMs = heardMs + GRACE_MS;
      else if (verdict !== 'play' && allowance.closed) throw closedError(allowance.closed);
      await bedtime.check(allowance, heardMs);

      if (finishing !== (allowance.closed !== null)) {
        finishing = !finishing;
        onChange();
      }
      silentInMs = await msUntilSilence(allowance, remainingMs, graceLeftMs ?? GRACE_MS);
      followable = allowance.closed === null && allowance.leftMs > remainingMs && bedtime.leavesPlace();
      const soundLeftMs = finishing ? (graceLeftMs ?? GRACE_MS) : allowance.leftMs;
      return Math.min(Math.max(soundLeftMs, SHORTEST_CHECK_MS), allowance.closesInMs);
    },
  };
}

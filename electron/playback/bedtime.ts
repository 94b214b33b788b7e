import { SECOND } from '#shared/calendar.ts';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import type { Allowance } from '#shared/rules.ts';
import type { DailyBudget } from '../rules/dailyBudget.ts';

/** Long enough for a child to find that they chose the wrong story. */
const TRIAL_MS = 30 * SECOND;

/** Throws when « une histoire, puis dodo » has no place left for this item. */
export function checkBedtimePlace({ bedtime }: Allowance, uri: Uri | undefined): void {
  if (bedtime?.itemsLeft === 0 && bedtime.underWay !== uri)
    throw new AppError('LISTENING_CLOSED', 'Tu as déjà choisi ta dernière écoute avant de dormir.');
}

export interface BedtimeCount {
  /** Throws when the item may not go on, and counts it once it has been heard for long enough. */
  check: (allowance: Allowance, heardMs: number) => Promise<void>;
  /** It holds the last place. */
  isLast: () => boolean;
  /** Another item may follow it. */
  leavesPlace: () => boolean;
  /** It has played to its end. Any allowance asked for after this call knows. */
  finish: () => Promise<void>;
}

/** One item's part in a moment's item limit. */
export function countAtBedtime(
  budget: DailyBudget,
  childId: string,
  uri: Uri,
  onChange: () => void,
): BedtimeCount {
  /** Null outside such a moment. */
  let within: { heardBeforeMs: number; holdsPlace: boolean; itemsLeft: number } | null = null;
  const isLast = (): boolean => within?.itemsLeft === 0;
  return {
    isLast,
    leavesPlace: () => !within || within.itemsLeft > (within.holdsPlace ? 0 : 1),
    async check(allowance, heardMs) {
      checkBedtimePlace(allowance, uri);
      const { bedtime } = allowance;
      const wasLast = isLast();
      within = bedtime && {
        heardBeforeMs: within?.heardBeforeMs ?? heardMs,
        holdsPlace: bedtime.underWay === uri,
        itemsLeft: bedtime.itemsLeft,
      };
      if (within && !within.holdsPlace && heardMs - within.heardBeforeMs >= TRIAL_MS) {
        within = { ...within, holdsPlace: true, itemsLeft: within.itemsLeft - 1 };
        await budget.countBedtimeItem(childId, { uri, finished: false });
      }
      if (isLast() !== wasLast) onChange();
    },
    async finish() {
      // The tail of what was playing before the moment is no bedtime story.
      if (within && (within.holdsPlace || within.heardBeforeMs === 0))
        await budget.countBedtimeItem(childId, { uri, finished: true });
    },
  };
}

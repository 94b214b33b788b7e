import type { ReactNode } from 'react';
import { ALL_DAY } from '#shared/moments.ts';
import { DayStrip } from '../../features/day/DayStrip.tsx';
import { useAllowance } from '../kit/allowance.ts';

/** The child's day, less the moments that spent minutes will keep closed. A day with no edges needs no picture. */
export function Today(): ReactNode {
  const day = useAllowance(({ moments, now, extraUntil, usedMs, budgetMs }) =>
    moments.some(({ start, end }) => start === ALL_DAY.start && end === ALL_DAY.end)
      ? null
      : {
          now,
          extraUntil,
          moments: moments.filter(({ end, counted }) => end < now || !counted || usedMs < budgetMs),
        },
  );
  return day && day.moments.length > 0 && <DayStrip label="Ta journée" {...day} />;
}

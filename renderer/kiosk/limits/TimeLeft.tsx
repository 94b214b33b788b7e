import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { spokenLength } from '../../ui/format.ts';
import { useAskParent } from '../requests/AskButton.tsx';
import { useAllowance, useMinutesLeft } from '../kit/allowance.ts';
import classes from './TimeLeft.module.css';

const SUNS = 5;

/** The day's time as a row of suns, which go out one after another. Pressing it asks for more. */
export function TimeLeft(): ReactNode {
  const minutes = useMinutesLeft();
  const budgetMs = useAllowance((allowance) => allowance.budgetMs);
  const ask = useAskParent();
  if (!budgetMs) return null;
  const lit = (SUNS * minutes * MINUTE) / budgetMs;
  const left = spokenLength(minutes * MINUTE);
  return (
    <button
      type="button"
      className={classes.timeLeft}
      aria-label={`Il te reste ${left}`}
      onClick={() => ask()}
    >
      <span className={classes.suns}>
        {Array.from({ length: SUNS }, (_, index) => (
          <span key={index} style={{ backgroundSize: `${100 * Math.min(1, Math.max(0, lit - index))}%` }} />
        ))}
      </span>
      {left}
    </button>
  );
}

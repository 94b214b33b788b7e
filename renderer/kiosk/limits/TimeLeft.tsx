import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { spanOf } from '#shared/moments.ts';
import { spokenLength } from '../../ui/format.ts';
import { useAskParent } from '../requests/AskButton.tsx';
import { useAllowance, useMinutesLeft } from '../kit/allowance.ts';
import { useLook } from '../kit/look.ts';
import { SAYS_TIME } from '../kit/voice.ts';
import { LAST_MINUTES } from './outlook.ts';
import classes from './TimeLeft.module.css';

const SUNS = 5;

function Suns({ share }: { share: number }): ReactNode {
  // A sliver of a sun would look like none.
  const lit = Math.max(1, SUNS * share);
  return (
    <span className={classes.suns}>
      {Array.from({ length: SUNS }, (_, index) => (
        <span key={index} style={{ backgroundSize: `${100 * Math.min(1, Math.max(0, lit - index))}%` }} />
      ))}
    </span>
  );
}

/** The time as a row of suns, which go out one after another, then an hourglass a minute. Pressing it asks for more. */
export function TimeLeft(): ReactNode {
  const minutes = useMinutesLeft();
  const wholeMs = useAllowance(({ budgetMs, moment }) =>
    moment && !moment.counted ? spanOf(moment).closesMs - spanOf(moment).opensMs : budgetMs,
  );
  const { sober, reads } = useLook();
  const ask = useAskParent();
  if (!wholeMs) return null;
  const left = spokenLength(minutes * MINUTE);
  return (
    <button
      type="button"
      className={classes.timeLeft}
      aria-label={`Il te reste ${left}`}
      onClick={() => ask()}
      {...SAYS_TIME}
    >
      {sober ? null : minutes > LAST_MINUTES ? (
        <Suns share={(minutes * MINUTE) / wholeMs} />
      ) : (
        <span className={classes.last}>{'⏳'.repeat(minutes) || '🏁'}</span>
      )}
      {reads && left}
    </button>
  );
}

import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { useChild } from '../../core/session.ts';
import { spokenLength, spokenTime } from '../../ui/format.ts';
import { useAllowance, useMinutesLeft } from '../kit/allowance.ts';
import { AskButton } from '../requests/AskButton.tsx';
import classes from './Greeting.module.css';

function Hours(): ReactNode {
  const minutes = useMinutesLeft();
  const when = useAllowance(({ hours }) =>
    hours.enabled ? `de ${spokenTime(hours.start)} à ${spokenTime(hours.end)}` : 'quand tu veux',
  );
  return (
    <p>
      Aujourd’hui, tu peux écouter {when}. Il te reste <strong>{spokenLength(minutes * MINUTE)}</strong>.
    </p>
  );
}

export function Greeting(): ReactNode {
  const child = useChild();
  return (
    <div className={classes.greeting}>
      <span aria-hidden className={classes.mascot}>
        {child?.emoji}
      </span>
      <div>
        <h1>Bonjour {child?.name}&nbsp;!</h1>
        <Hours />
      </div>
      <AskButton />
    </div>
  );
}

import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { SECOND } from '#shared/calendar.ts';

/** Counts down the wait that wrong codes bring. */
export function Wait({ ms }: { ms: number }): ReactNode {
  const [startedAt] = useState(() => performance.now());
  const [leftMs, setLeftMs] = useState(ms);
  useInterval(() => setLeftMs(Math.max(0, ms - (performance.now() - startedAt))), SECOND, {
    autoInvoke: true,
  });
  const seconds = Math.ceil(leftMs / SECOND);
  if (seconds === 0) return 'Tu peux réessayer.';
  const minutes = Math.floor(seconds / 60);
  return (
    <>
      Trop d’essais. Réessaie dans{' '}
      <span role="timer" aria-live="off">
        {minutes > 0 && `${minutes}\u00a0min `}
        {seconds % 60}&nbsp;s
      </span>
      .
    </>
  );
}

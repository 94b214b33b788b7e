import { Modal } from '@mantine/core';
import { useIdle } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { counted } from '#shared/text.ts';
import { call } from '../../core/bridge.ts';
import { usePlayer } from '../../player/store.ts';
import { UnlockButton } from '../../features/unlock/UnlockButton.tsx';
import { BigButton } from '../kit/BigButton.tsx';
import { useAllowance } from '../kit/allowance.ts';
import classes from './Night.module.css';

const DIMS_AGAIN_AFTER_MS = 30 * SECOND;
const COUNTDOWN_EVERY_MS = 20 * SECOND;

function Countdown(): ReactNode {
  const until = usePlayer(({ sleepTimer }) => sleepTimer?.until);
  const timer = useQuery({
    queryKey: ['player.state', until],
    queryFn: () => call('player.state'),
    gcTime: 0,
    refetchInterval: until === 'time' && COUNTDOWN_EVERY_MS,
  }).data?.sleepTimer;
  const playing = usePlayer(({ status }) => status === 'playing' || status === 'loading');
  const allowedMs = useAllowance(({ leftMs }) => leftMs) ?? 0;
  const parentsTimer = useAllowance(({ sleepAt }) => sleepAt);
  if (!playing && (allowedMs === 0 || !(until ?? parentsTimer))) return <p>La musique s’est endormie.</p>;
  if (until && !timer) return <p />;
  const timerMs = timer?.until === 'time' ? timer.leftMs : Infinity;
  if (until === 'endOfItem' || allowedMs === 0) return <p>La musique s’arrête à la fin de ce titre.</p>;
  return (
    <p>La musique s’arrête dans {counted(Math.ceil(Math.min(timerMs, allowedMs) / MINUTE), 'minute')}.</p>
  );
}

function DimWhenIdle({ dim }: { dim: (dimmed: true) => void }): ReactNode {
  const idle = useIdle(DIMS_AGAIN_AFTER_MS, { initialState: false });
  useEffect(() => {
    if (idle) dim(true);
  }, [idle, dim]);
  return null;
}

/** Darkens the screen for a sleep timer, and leaves it dark until music plays with no timer. */
export function Night(): ReactNode {
  const ownTimer = usePlayer(({ sleepTimer }) => sleepTimer?.until ?? null);
  const parentsTimer = useAllowance(({ sleepAt }) => sleepAt) ?? null;
  const playing = usePlayer(({ status }) => status === 'playing');
  const running = ownTimer !== null || parentsTimer !== null;
  const [dimmed, setDimmed] = useState(false);
  const [timers, setTimers] = useState({ ownTimer, parentsTimer });
  if (timers.ownTimer !== ownTimer || timers.parentsTimer !== parentsTimer) {
    setTimers({ ownTimer, parentsTimer });
    if (running) setDimmed(true);
  }
  if (dimmed && playing && !running) setDimmed(false);

  if (!dimmed) return running && <DimWhenIdle dim={setDimmed} />;
  return (
    <Modal.Root opened fullScreen onClose={() => setDimmed(false)} classNames={classes}>
      <Modal.Content>
        <span aria-hidden className={classes.moon}>
          🌙
        </span>
        <Modal.Title>Bonne nuit</Modal.Title>
        <Countdown />
        <div className={classes.buttons}>
          <BigButton icon="💡" label="Rallumer l’écran" onClick={() => setDimmed(false)} />
          <UnlockButton />
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}

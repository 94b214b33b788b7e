import { Modal } from '@mantine/core';
import { useIdle } from '@mantine/hooks';
import { IconArrowLeft } from '@tabler/icons-react';
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { SECOND } from '#shared/calendar.ts';
import { useNight } from '../../core/night.ts';
import { usePlayer } from '../../player/store.ts';
import { UnlockButton } from '../../features/unlock/UnlockButton.tsx';
import { BigButton } from '../kit/BigButton.tsx';
import { useAllowance } from '../kit/allowance.ts';
import { isBedtime } from '../limits/outlook.ts';
import { Countdown } from './Countdown.tsx';
import classes from './Night.module.css';
import { PlayPause } from './PlayPause.tsx';
import { Volume } from './Volume.tsx';

const DIMS_AGAIN_AFTER_MS = 30 * SECOND;

function DimWhenIdle({ dim }: { dim: (dimmed: true) => void }): ReactNode {
  const idle = useIdle(DIMS_AGAIN_AFTER_MS, { initialState: false });
  useEffect(() => {
    if (idle) dim(true);
  }, [idle, dim]);
  return null;
}

/** Once begun, bedtime lasts until listening opens again, past midnight too. Undefined until main has answered. */
function useBedtime(): boolean | undefined {
  const now = useAllowance(isBedtime);
  const closed = useAllowance((allowance) => allowance.closed !== null);
  const [bedtime, setBedtime] = useState(now);
  const lasting = bedtime === true && closed === true ? true : now;
  if (lasting !== bedtime) setBedtime(lasting);
  return lasting;
}

/**
 * At bedtime every screen is dark. While a bedtime story or a sleep timer runs, a still darker one covers them, and
 * stays until the child leaves it or music plays with neither.
 */
export function Night(): ReactNode {
  const bedtime = useBedtime();
  const ownTimer = usePlayer(({ sleepTimer }) => sleepTimer?.until ?? null);
  const parentsTimer = useAllowance(({ sleepAt }) => sleepAt) ?? null;
  const open = useAllowance(({ closed }) => closed === null) ?? false;
  const sounding = usePlayer(({ status }) => status === 'playing' || status === 'loading');
  const item = usePlayer((player) => player.item);
  const lulling = bedtime === true && sounding;
  const timed = ownTimer !== null || parentsTimer !== null;
  const running = timed || lulling;
  const [dimmed, setDimmed] = useState(false);
  const [causes, setCauses] = useState({ ownTimer, parentsTimer, lulling });
  if (causes.ownTimer !== ownTimer || causes.parentsTimer !== parentsTimer || causes.lulling !== lulling) {
    setCauses({ ownTimer, parentsTimer, lulling });
    if (running) setDimmed(true);
  }
  if (dimmed && sounding && !running) setDimmed(false);
  useLayoutEffect(() => {
    if (bedtime !== undefined) useNight.setState({ dark: bedtime || dimmed });
  }, [bedtime, dimmed]);

  if (!dimmed) return running && <DimWhenIdle dim={setDimmed} />;
  return (
    <Modal.Root opened fullScreen onClose={() => setDimmed(false)} classNames={classes}>
      <Modal.Content>
        <span aria-hidden className={classes.moon}>
          🌙
        </span>
        <Modal.Title>Bonne nuit</Modal.Title>
        <Countdown awake={open && (timed || bedtime === true)} />
        {item && (open || sounding) && (
          <div role="group" aria-label={item.title} className={classes.buttons}>
            <PlayPause large />
            <Volume />
          </div>
        )}
        <div className={classes.buttons}>
          <BigButton
            icon={bedtime ? <IconArrowLeft /> : '💡'}
            label={bedtime ? 'Retour' : 'Rallumer l’écran'}
            onClick={() => setDimmed(false)}
          />
          <UnlockButton />
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}

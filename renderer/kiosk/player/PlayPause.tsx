import {
  IconPlayerPauseFilled,
  IconPlayerPlayFilled,
  IconPlayerSkipForwardFilled,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { command, togglePlay, usePlayer } from '../../player/store.ts';
import { BigButton } from '../kit/BigButton.tsx';

export function PlayPause({ large }: { large?: boolean }): ReactNode {
  const status = usePlayer((player) => player.status);
  const paused = status === 'paused' || status === 'idle';
  return (
    <BigButton
      iconOnly
      large={large}
      tone={large ? 'leaf' : 'sun'}
      icon={paused ? <IconPlayerPlayFilled /> : status === 'loading' ? '⏳' : <IconPlayerPauseFilled />}
      label={paused ? 'Lire' : 'Pause'}
      disabled={status === 'idle'}
      onClick={togglePlay}
    />
  );
}

export function NextButton(): ReactNode {
  const hasNext = usePlayer((player) => player.hasNext && !player.finishing);
  return (
    <BigButton
      iconOnly
      icon={<IconPlayerSkipForwardFilled />}
      label="Suivant"
      disabled={!hasNext}
      onClick={() => command('player.next')}
    />
  );
}

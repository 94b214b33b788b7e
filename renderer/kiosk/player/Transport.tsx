import {
  IconArrowsShuffle,
  IconPlayerSkipBackFilled,
  IconRepeat,
  IconRewindBackward15,
  IconRewindForward15,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { SECOND } from '#shared/calendar.ts';
import type { Item } from '#shared/music.ts';
import { command, usePlayer } from '../../player/store.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { useLook } from '../kit/look.ts';
import { NextButton, PlayPause } from './PlayPause.tsx';

const STORY_SKIP_MS = 15 * SECOND;

export function Transport({ item }: { item: Item }): ReactNode {
  const shuffle = usePlayer((player) => player.shuffle);
  const repeat = usePlayer((player) => player.repeat !== 'off');
  const isStory = item.kind === 'episode';
  const withModes = useLook().reads && !isStory;
  return (
    <>
      {withModes && (
        <BigButton
          iconOnly
          icon={<IconArrowsShuffle />}
          label="Mélanger"
          tone={shuffle ? 'sun' : 'white'}
          aria-pressed={shuffle}
          onClick={() => command('player.setShuffle', { shuffle: !shuffle })}
        />
      )}
      <BigButton
        iconOnly
        icon={<IconPlayerSkipBackFilled />}
        label="Précédent"
        onClick={() => command('player.previous')}
      />
      {isStory && (
        <BigButton
          iconOnly
          icon={<IconRewindBackward15 />}
          label="Reculer de 15 secondes"
          onClick={() => command('player.skip', { byMs: -STORY_SKIP_MS })}
        />
      )}
      <PlayPause large />
      {isStory && (
        <BigButton
          iconOnly
          icon={<IconRewindForward15 />}
          label="Avancer de 15 secondes"
          onClick={() => command('player.skip', { byMs: STORY_SKIP_MS })}
        />
      )}
      <NextButton />
      {withModes && (
        <BigButton
          iconOnly
          icon={<IconRepeat />}
          label="Répéter"
          tone={repeat ? 'sun' : 'white'}
          aria-pressed={repeat}
          onClick={() => command('player.setRepeat', { repeat: repeat ? 'off' : 'all' })}
        />
      )}
    </>
  );
}

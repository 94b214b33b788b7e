import { Group, Slider, Stack } from '@mantine/core';
import {
  IconArrowsShuffle,
  IconPlayerPauseFilled,
  IconPlayerPlayFilled,
  IconPlayerSkipBackFilled,
  IconPlayerSkipForwardFilled,
  IconPlayerStopFilled,
  IconRepeat,
  IconRepeatOnce,
  IconVolume,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Item } from '#shared/music.ts';
import type { RepeatMode } from '#shared/player.ts';
import { ProgressBar } from '../../player/ProgressBar.tsx';
import { command, togglePlay, usePlayer } from '../../player/store.ts';
import { FavouriteButton } from '../entries/FavouriteButton.tsx';
import { IconButton } from '../kit/IconButton.tsx';

const REPEAT: Record<RepeatMode, { label: string; next: RepeatMode }> = {
  off: { label: 'Répétition désactivée', next: 'all' },
  all: { label: 'Répétition de la liste', next: 'one' },
  one: { label: 'Répétition du titre', next: 'off' },
};

const lit = (on: boolean): { variant: string; color: string } =>
  on ? { variant: 'light', color: 'leaf' } : { variant: 'subtle', color: 'gray' };

export function PlayPause(): ReactNode {
  const paused = usePlayer(({ status }) => status === 'paused');
  return (
    <IconButton
      label={paused ? 'Lire' : 'Pause'}
      icon={paused ? IconPlayerPlayFilled : IconPlayerPauseFilled}
      variant="filled"
      color="leaf"
      size="xl"
      onClick={togglePlay}
    />
  );
}

function Volume(): ReactNode {
  const volume = usePlayer((player) => player.volume);
  const [dragged, setDragged] = useState<number | null>(null);
  return (
    <Slider
      flex={1}
      size="sm"
      thumbLabel="Volume"
      label={(percent) => `${percent}\u00a0%`}
      step={5}
      value={dragged ?? Math.round(volume * 100)}
      onChange={(percent) => {
        setDragged(percent);
        command('player.setVolume', { volume: percent / 100 });
      }}
      onChangeEnd={() => setDragged(null)}
    />
  );
}

export function Controls({ item }: { item: Item }): ReactNode {
  const { hasNext, shuffle, repeat } = usePlayer();
  return (
    <Stack gap="xs">
      <ProgressBar />
      <Group justify="center" gap="xs" wrap="nowrap">
        <IconButton
          label="Lecture aléatoire"
          icon={IconArrowsShuffle}
          disabled={item.kind === 'episode'}
          aria-pressed={shuffle}
          {...lit(shuffle)}
          onClick={() => command('player.setShuffle', { shuffle: !shuffle })}
        />
        <IconButton
          label="Titre précédent"
          icon={IconPlayerSkipBackFilled}
          onClick={() => command('player.previous')}
        />
        <PlayPause />
        <IconButton
          label="Titre suivant"
          icon={IconPlayerSkipForwardFilled}
          disabled={!hasNext}
          onClick={() => command('player.next')}
        />
        <IconButton
          label={REPEAT[repeat].label}
          icon={repeat === 'one' ? IconRepeatOnce : IconRepeat}
          disabled={item.kind === 'episode'}
          {...lit(repeat !== 'off')}
          onClick={() => command('player.setRepeat', { repeat: REPEAT[repeat].next })}
        />
      </Group>
      <Group gap="xs" wrap="nowrap">
        <FavouriteButton item={item} />
        <IconVolume size="1.2rem" aria-hidden />
        <Volume />
        <IconButton
          label="Arrêter la lecture"
          icon={IconPlayerStopFilled}
          onClick={() => command('player.stop')}
        />
      </Group>
    </Stack>
  );
}

import { IconPlayerPauseFilled, IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PlayRequest } from '#shared/contract/player.ts';
import { type Entry, isItem } from '#shared/music.ts';
import { command, togglePlay, usePlayer } from '../../player/store.ts';
import { IconButton } from '../kit/IconButton.tsx';

/** What plays after an item: the rest of its collection, or of the list on screen. */
export type Among = Pick<PlayRequest, 'from' | 'list'>;

export function PlayButton({ entry, among }: { entry: Entry; among?: Among }): ReactNode {
  const status = usePlayer((player) =>
    [player.item?.uri, player.from].includes(entry.uri) ? player.status : 'idle',
  );
  const sounding = status === 'playing' || status === 'loading';
  const play = (): void =>
    command('player.play', isItem(entry) ? { ...among, uri: entry.uri } : { from: entry.uri });
  return (
    <IconButton
      label={sounding ? `Mettre ${entry.title} en pause` : `Lire ${entry.title}`}
      icon={sounding ? IconPlayerPauseFilled : IconPlayerPlayFilled}
      variant={sounding ? 'filled' : 'light'}
      color="leaf"
      disabled={!entry.available || (!isItem(entry) && entry.total === 0)}
      onClick={status === 'idle' ? play : togglePlay}
    />
  );
}

import type { PlayRequest } from '#shared/contract/player.ts';
import type { Item } from '#shared/music.ts';
import { command, togglePlay, usePlayer } from '../../player/store.ts';
import { useTooLate } from './allowance.ts';

/** What goes on playing after an item: a collection, or a list of items. */
export type Among = Pick<PlayRequest, 'from' | 'list'>;

const LONGEST_LIST = 5000;

export function amongItems(items: Item[]): Among {
  return { list: items.slice(0, LONGEST_LIST).map(({ uri }) => uri) };
}

interface PlayButton {
  state: 'sounding' | 'paused' | 'other';
  /** Spoken before the title. */
  verb: string;
  /** Both, for a button that does not show the title. */
  name: string;
  disabled: boolean;
  press: () => void;
}

/** An item's play button. Pressed again, it pauses rather than starting over. */
export function usePlay(item: Item, among: Among | 'queue' = {}): PlayButton {
  const state = usePlayer((player) => {
    if (player.item?.uri !== item.uri || player.excerpt) return 'other';
    return player.status === 'paused' ? 'paused' : 'sounding';
  });
  const tooLate = useTooLate(item.uri);
  const verb = state === 'sounding' ? 'Mettre en pause' : 'Lire';
  return {
    state,
    verb,
    name: `${verb} ${item.title}`,
    disabled: !item.available || (tooLate && state !== 'sounding'),
    press() {
      if (state !== 'other') togglePlay();
      else if (among === 'queue') command('player.jump', { uri: item.uri });
      else command('player.play', { ...among, uri: item.uri });
    },
  };
}

import { READING_AGE } from '#shared/session.ts';
import { useChild } from '../../core/session.ts';

/** What differs from one age to another. Sizes are in `look.css`, under the look's name. */
interface Look {
  name: 'little' | 'reader';
  search: 'first' | 'last';
  /** Shuffle and repeat. */
  showsModes: boolean;
  /** Lets a child who cannot type make a playlist. */
  readyMadePlaylistName: string;
}

const LOOKS: Record<Look['name'], Look> = {
  little: { name: 'little', search: 'last', showsModes: false, readyMadePlaylistName: 'Ma playlist' },
  reader: { name: 'reader', search: 'first', showsModes: true, readyMadePlaylistName: '' },
};

/** A child of unknown age gets the look that needs no reading. */
export function useLook(): Look {
  return (useChild()?.age ?? 0) < READING_AGE ? LOOKS.little : LOOKS.reader;
}

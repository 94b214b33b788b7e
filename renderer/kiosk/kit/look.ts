import type { LookName } from '#shared/looks.ts';
import { useChild } from '../../core/session.ts';

/** What differs from one look to another. Sizes and colours are in `look.css` and `bigLook.css`. */
interface Look {
  name: LookName;
  /** Without it there is no search, no count, nothing to type and nothing to delete, and lists come in pages of covers. */
  reads: boolean;
  /** « Lire ensuite », and playlists to reorder. */
  arranges: boolean;
  /** Plain words, icons in the place of emojis, and no nursery tunes. */
  sober: boolean;
  /** In pixels, as a first guess for a long list. */
  rowHeight: number;
}

const LOOKS: Record<LookName, Look> = {
  little: { name: 'little', reads: false, arranges: false, sober: false, rowHeight: 104 },
  middle: { name: 'middle', reads: true, arranges: false, sober: false, rowHeight: 88 },
  big: { name: 'big', reads: true, arranges: true, sober: true, rowHeight: 60 },
};

export function useLook(): Look {
  return LOOKS[useChild()?.look ?? 'middle'];
}

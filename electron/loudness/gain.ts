import type { Loudness } from '#shared/player.ts';

/** How loud everything plays at full volume. */
export const TARGET_LUFS = -16;
/** Until it is measured, a file is taken for as loud as a file can be. */
const UNMEASURED_LUFS = 0;
/** Any more would only raise hiss. */
const MOST_GAIN_DB = 30;
/** A track further than this under its album's loudest was badly copied, not played softly. */
const WIDEST_ALBUM_LU = 20;

function referenceOf(own: Loudness | null, album: (Loudness | null)[]): number {
  if (!own) return UNMEASURED_LUFS;
  if (album.length === 0) return own.lufs;
  if (own.albumLufs !== null) return own.albumLufs;
  const loudest = Math.max(own.lufs, ...album.map((track) => track?.lufs ?? -Infinity));
  if (loudest - own.lufs > WIDEST_ALBUM_LU) return own.lufs;
  // A soft opening is not raised before the rest is known.
  return album.includes(null) ? Math.max(loudest, TARGET_LUFS) : loudest;
}

/** The factor for an item's samples. The tracks of `album` share one, and null stands for what is not measured yet. */
export function gainFor(own: Loudness | null, album: (Loudness | null)[]): number {
  return 10 ** (Math.min(TARGET_LUFS - referenceOf(own, album), MOST_GAIN_DB) / 20);
}

import type { MetadataTags } from 'mediabunny';
import { LUFS_RANGE, type Loudness } from '#shared/player.ts';

/** A tag holds the gain that brings its file to this loudness. */
const REFERENCE_LUFS = { replayGain: -18, r128: -23 };
const R128_STEPS_IN_A_DB = 256;

/** What ReplayGain or R128 tags say, or null when there are none that can be believed. */
export function loudnessInTags(raw: MetadataTags['raw'] = {}): Loudness | null {
  // ID3 keeps them among its user-defined frames.
  const named = [raw, raw.TXXX, raw.TXX].flatMap((tags): [string, unknown][] => Object.entries(tags ?? {}));
  function numberIn(name: string): number {
    const [, value] = named.find(([key]) => key.toUpperCase() === name) ?? [];
    return typeof value === 'string' ? Number.parseFloat(value.replace(',', '.')) : NaN;
  }
  const lufsOf = (scope: 'TRACK' | 'ALBUM'): number | null =>
    [
      REFERENCE_LUFS.r128 - numberIn(`R128_${scope}_GAIN`) / R128_STEPS_IN_A_DB,
      REFERENCE_LUFS.replayGain - numberIn(`REPLAYGAIN_${scope}_GAIN`),
    ].find((lufs) => lufs >= LUFS_RANGE.min && lufs <= LUFS_RANGE.max) ?? null;

  const [lufs, albumLufs] = [lufsOf('TRACK'), lufsOf('ALBUM')];
  return lufs === null ? null : { lufs, albumLufs: albumLufs ?? lufs };
}

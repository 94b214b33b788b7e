import { HOUR, SECOND } from '#shared/calendar.ts';
import type { Uri } from '#shared/music.ts';

/** What a feed says of an episode's audio. */
export interface EpisodeFile {
  uri: Uri;
  showUri: Uri;
  url: string;
  /** 0 when the feed does not say. */
  durationMs: number;
}

export const MEGABYTE = 1_000_000;

export const EPISODE_LIMITS = {
  bytes: 500 * MEGABYTE,
  /** For the whole download. */
  timeMs: 2 * HOUR,
  /** With no byte received. */
  silenceMs: 30 * SECOND,
} as const;

/** 128 kbit/s, which most publishers use. */
const USUAL_BYTES_PER_MS = 16;

/** A feed's own `length` is too often wrong to serve. */
export const likelySize = ({ durationMs }: EpisodeFile): number => durationMs * USUAL_BYTES_PER_MS;

import { SECOND } from '#shared/calendar.ts';

const MEGABYTE = 1_000_000;

/** What a publisher may ask of the computer. Those of an episode's audio are in `audio/`. */
export const LIMITS = {
  /** Tracking prefixes alone stack six deep. */
  redirects: 10,
  addressLength: 2000,
  /** All of a feed's pages together, once decompressed. */
  feedBytes: 30 * MEGABYTE,
  feedPages: 20,
  pageMs: 60 * SECOND,
  episodes: 5000,
  titleLength: 200,
  descriptionLength: 500,
  artworkBytes: 10 * MEGABYTE,
  artworkPixels: 4096 * 4096,
  artworkMs: 30 * SECOND,
  searchBytes: 2 * MEGABYTE,
  searchMs: 15 * SECOND,
  opmlBytes: 2 * MEGABYTE,
  opmlShows: 500,
} as const;

export const inMegabytes = (bytes: number): string => `${bytes / MEGABYTE}\u00a0Mo`;

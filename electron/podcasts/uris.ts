import { createHash } from 'node:crypto';
import type { Uri } from '#shared/music.ts';
import { PODCAST_SCHEME } from '#shared/podcasts.ts';

export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 12);

/** A show is named after its first address, so one that is removed and added again finds its places. */
export function showIdFor(url: string): string {
  const { host, pathname, search } = new URL(url);
  return digestOf(host + pathname.replace(/\/$/, '') + search);
}

export const showUri = (showId: string): Uri => `${PODCAST_SCHEME}:show:${showId}`;
export const episodeUri = (showId: string, id: string): Uri => `${PODCAST_SCHEME}:episode:${showId}-${id}`;

/** The show that a URI names, or that holds the episode which it names. */
export const showIdIn = (uri: Uri): string => uri.split(/[:-]/)[2] ?? '';

import { SECOND } from '#shared/calendar.ts';
import type { Item } from '#shared/music.ts';
import { fold } from '#shared/text.ts';
import type { Output } from '../../playback/output.ts';

/** Spotify may accept a play and do nothing. One that names its item and its position is safe to repeat. */
export const MOST_PLAYS = 3;

/** An output, for the life of one permit. */
export interface SpotifyPlayback extends Omit<Output, 'plays' | 'start'> {
  start: () => Promise<void>;
}

/** Whether a track may be Spotify's copy of the item, rather than autoplay or a leftover queue. It is vetted all the same. */
export function looksLikeTwin(item: Item, title: string): boolean {
  const [ours, theirs] = [`${fold(item.title)} `, `${fold(title)} `];
  return ours.startsWith(theirs) || theirs.startsWith(ours);
}

/** A position at or past the end would start a track of Spotify's choosing. */
export function shortOfTheEnd(item: Item, positionMs: number): number {
  return Math.max(0, Math.min(positionMs, item.durationMs - 2 * SECOND));
}

import { HOUR } from './calendar.ts';
import { type Collection, type Item, RECORDED_SCHEME, type Uri } from './music.ts';

export const RECORDER = {
  /** Of one Opus packet. */
  packetMs: 20,
  bitsPerSecond: 32_000,
  longestStoryMs: HOUR,
  /** Every backup carries them all. */
  allStoriesMs: 10 * HOUR,
  longestTitle: 100,
  pictureSize: 600,
  largestPictureMegabytes: 30,
} as const;

export const STORY_EMOJIS = [
  '📖',
  '🌙',
  '🐺',
  '🐻',
  '🦊',
  '🐰',
  '🐉',
  '🦄',
  '🏰',
  '👑',
  '🧚',
  '🧙',
  '🚀',
  '⛵',
  '🌳',
  '❤️',
] as const;

export interface RecordedPart {
  id: string;
  /** For a parent to hear it alone. */
  item: Item;
  /** Its recording ended without the parent's word: a crash, a sleep or the lock. */
  cutShort: boolean;
}

export interface RecordedStory {
  id: string;
  collection: Collection;
  durationMs: number;
  parts: RecordedPart[];
}

export const storyUri = (id: string): Uri => `${RECORDED_SCHEME}:show:${id}`;

/** Null unless the URI is that of a recorded story. */
export function storyIdOf(uri: Uri): string | null {
  const start = storyUri('');
  return uri.startsWith(start) ? uri.slice(start.length) : null;
}

export const isRecorded = (uri: Uri): boolean => uri.startsWith(`${RECORDED_SCHEME}:`);

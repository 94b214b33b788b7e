import type { Failure } from './errors.ts';
import { grows, type Item, type Uri } from './music.ts';

export const LEASE = { renewMs: 1000, lastsMs: 3000 } as const;
export const DEFAULT_VOLUME = { parent: 0.8, child: 0.5 } as const;

export const REPEAT_MODES = ['off', 'all', 'one'] as const;
export type RepeatMode = (typeof REPEAT_MODES)[number];

export const SLEEP_MINUTES = [10, 20, 30, 45] as const;
export type SleepTimer = { until: 'time'; leftMs: number } | { until: SleepEnd };
/** A story is one episode, or all the chapters of a book. */
export const SLEEP_ENDS = ['endOfItem', 'endOfStory'] as const;
export type SleepEnd = (typeof SLEEP_ENDS)[number];

/** The book of which an item is a chapter. A feed's episode is a story by itself. */
export function bookOf({ kind, within }: Item): Uri | undefined {
  return kind === 'episode' ? within.find((uri) => uri.includes(':show:') && !grows(uri)) : undefined;
}

export interface PlayerState {
  status: 'idle' | 'loading' | 'playing' | 'paused';
  item: Item | null;
  /** The collection that the queue was made from. */
  from: Uri | null;
  /** Only the first seconds are playing. */
  excerpt: boolean;
  hasNext: boolean;
  shuffle: boolean;
  repeat: RepeatMode;
  /** From 0 to 1, where 1 is the listener's ceiling. */
  volume: number;
  sleepTimer: SleepTimer | null;
  /** The budget is spent, and this item is being allowed to finish. */
  finishing: boolean;
  /** How much of the item's audio has come, from 0 to 1, while it is being fetched. */
  arriving: number | null;
  /** Why the last item stopped or did not start. */
  failure: Failure | null;
}

export const LUFS_RANGE = { min: -70, max: 20 } as const;

/** How loud a file is, by EBU R128. */
export interface Loudness {
  lufs: number;
  /** Null unless the file's tags say what it should be within its album. */
  albumLufs: number | null;
}

/** All that the window knows of an item that it may play. Positions count from the start of its span. */
export interface SpeakerItem {
  /** Names one permit. */
  token: string;
  /** Its file is served at `/audio/<address>`. */
  address: string;
  /** Null for the whole file. */
  span: { startMs: number; endMs: number } | null;
  durationMs: number;
  positionMs: number;
  /** The factor that evens its loudness. */
  gain: number;
}

export const SPEAKER_STATES = ['audible', 'silent', 'ended', 'failed'] as const;
export type SpeakerState = (typeof SPEAKER_STATES)[number];

/** What main tells the window's sound. */
export type SpeakerOrder =
  | ({ type: 'start'; volume: number } & SpeakerItem)
  /** What the window moves on to by itself when the current item ends. */
  | { type: 'next'; item: SpeakerItem | null }
  | { type: 'seek'; positionMs: number }
  | { type: 'volume'; volume: number; overMs: number }
  | { type: 'gain'; token: string; gain: number }
  | { type: 'pause' | 'resume' | 'stop' | 'lease' }
  /** Some files wait to be measured. */
  | { type: 'measure' };

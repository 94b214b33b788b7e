import type { Failure } from './errors.ts';
import type { Item, Uri } from './music.ts';

export const LEASE = { renewMs: 1000, lastsMs: 3000 } as const;
export const DEFAULT_VOLUME = { parent: 0.8, child: 0.5 } as const;

export const REPEAT_MODES = ['off', 'all', 'one'] as const;
export type RepeatMode = (typeof REPEAT_MODES)[number];

export const SLEEP_MINUTES = [10, 20, 30, 45] as const;
export type SleepTimer = { until: 'time'; leftMs: number } | { until: 'endOfItem' };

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

/** What main tells the window's audio element. `token` names one permit, and is all that the window knows of the file. */
export type SpeakerOrder =
  | { type: 'start'; token: string; positionMs: number; volume: number }
  | { type: 'seek'; positionMs: number }
  | { type: 'volume'; volume: number }
  | { type: 'pause' | 'resume' | 'stop' | 'lease' };

import type { Failure } from '#shared/errors.ts';
import type { Item, Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { Vetted } from '#shared/vetted.ts';

export type OutputReport =
  /** Sent at each change, and at least once a second while audible. Paused, buffering and muted are not audible. */
  | { type: 'progress'; audible: boolean; positionMs: number }
  /** How much of the audio has come, from 0 to 1, when it must be fetched. */
  | { type: 'arriving'; fraction: number }
  | { type: 'ended' }
  /** The output has gone silent and given the item up. */
  | { type: 'failed'; failure: Failure };

/** The right to sound one item. */
export interface Permit {
  item: Vetted<Item>;
  listener: Listener;
  /** The child's filter level is strict. */
  strict: boolean;
  positionMs: number;
  /** From 0 to 1, already under the ceiling. */
  volume: number;
  /** The tracks whose loudness it keeps its place among, when an album plays in order. */
  album?: Item[];
  /** The tracks that the listener may soon skip to. */
  upcoming?: Item[];
  /** Aborted when the permit is withdrawn: a start still under way gives up. */
  signal: AbortSignal;
  report: (report: OutputReport) => void;
  /** Fetches and vets an item that the service offers in place of the permitted one. It stays muted until true. */
  allowsInstead: (uri: Uri) => Promise<boolean>;
}

/** The right to sound an item from its start when the current one ends, until its own permit comes. */
export interface NextPermit {
  item: Vetted<Item>;
  album: Item[];
  /** Aborted when it is withdrawn. If it already sounds without a permit, it stops. */
  signal: AbortSignal;
}

/**
 * Something that makes sound. It is handed one item at a time, and its calls never overlap.
 * `pause` and `stop` silence it without the network wherever that can be done, and never reject.
 */
export interface Output {
  plays: (uri: Uri) => boolean;
  /** Resolves once the item is on its way, and rejects with an `AppError`. It always follows a `stop`. */
  start: (permit: Permit) => Promise<void>;
  /** For an output that can leave no gap. Unlike the others, this call may overlap them. It never rejects. */
  prepare?: (next: NextPermit) => Promise<void>;
  pause: () => Promise<void>;
  resume: () => Promise<void>;
  seek: (positionMs: number) => Promise<void>;
  /** With `overMs`, it is one step of a fade, to be reached within that time. */
  setVolume: (volume: number, overMs?: number) => Promise<void>;
  stop: () => Promise<void>;
  /** Called every `LEASE.renewMs` from `start` on, while it may sound. After `LEASE.lastsMs` without, it pauses itself. */
  renewLease: () => void;
}

import type { ScanProgress } from '#shared/contract/library.ts';
import type { Failure } from '#shared/errors.ts';

export interface Root {
  id: string;
  path: string;
}

/** The id that a file or album keeps, by the id that it would be given today. */
export type Aliases = Map<string, string>;

/** What main asks of the scan worker. */
export interface ScanJob {
  indexFile: string;
  folders: Root[];
  aliases: Aliases;
  /** Paths that do not answer. What the index holds under them is kept. */
  avoided: string[];
  /** Shared memory, so that the worker sees a cancellation in the middle of synchronous work. */
  cancelled: Int32Array;
}

export type ScanResult =
  | { outcome: 'done' | 'cancelled'; newAliases: Aliases }
  | { outcome: 'damaged' }
  | { outcome: 'stalled'; path: string }
  | { outcome: 'failed'; failure: Failure; cause: string };

/** `changed` tells that the index has been written to. */
export type ScanMessage = ({ progress: ScanProgress } | { result: ScanResult }) & { changed: boolean };

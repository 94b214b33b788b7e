import type { ScanProgress } from '#shared/contract/library.ts';
import type { Failure } from '#shared/errors.ts';
import type { StoredFolder } from '../folders/folder.ts';
import type { MemoryChange } from './memory.ts';

export interface Root {
  id: string;
  path: string;
}

/** The id that a file or album keeps, by the id that it would be given today. */
export type Aliases = Map<string, string>;

/** What main asks of the scan worker. */
export interface ScanJob {
  indexFile: string;
  familyFile: string;
  folders: StoredFolder[];
  aliases: Aliases;
  /** Paths that do not answer. What the index holds under them is kept. */
  avoided: string[];
  /** Shared memory, so that the worker sees a cancellation in the middle of synchronous work. */
  cancelled: Int32Array;
}

export type ScanResult =
  | { outcome: 'done' | 'cancelled' }
  | { outcome: 'damaged' }
  | { outcome: 'stalled'; path: string }
  | { outcome: 'failed'; failure: Failure; cause: string };

/** `changed` tells that the index has been written to. Main answers `save` with whether it could. */
export type ScanMessage = ({ progress: ScanProgress } | { save: MemoryChange } | { result: ScanResult }) & {
  changed: boolean;
};

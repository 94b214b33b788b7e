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
  /** The names that a parent gave to albums, by id. They go into the index, so that it sorts and searches by them. */
  names: Map<string, string>;
  /** Paths that do not answer. What the index holds under them is kept. */
  avoided: string[];
  /** Nobody asked for this scan, so it leaves the files that are still being written for the next. */
  automatic: boolean;
  /** Shared memory, so that the worker sees a cancellation in the middle of synchronous work. */
  cancelled: Int32Array;
}

export type ScanResult =
  /** `unfinished` tells that some files were still being written. */
  | { outcome: 'done'; unfinished: boolean }
  | { outcome: 'cancelled' }
  /** It has read what it could, and concluded nothing. */
  | { outcome: 'postponed' }
  | { outcome: 'damaged' }
  | { outcome: 'stalled'; path: string }
  | { outcome: 'failed'; failure: Failure; cause: string };

/** `changed` tells that the index has been written to. Main answers `save` with whether it could. */
export type ScanMessage = ({ progress: ScanProgress } | { save: MemoryChange } | { result: ScanResult }) & {
  changed: boolean;
};

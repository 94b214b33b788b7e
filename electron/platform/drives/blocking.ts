import {
  closeSync,
  type Dirent,
  fstatSync,
  type FSWatcher,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  type Stats,
  opendirSync,
  watch,
  type WatchListener,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { workerData } from 'node:worker_threads';
import { nameFrom, onDisk, pathFrom } from './names.ts';
import { noAnswerFrom } from './noAnswer.ts';
import { newPulseMemory, pulseIn } from './pulse.ts';

// For workers of `startDriveWorker` only. The calls are synchronous on purpose: one that hangs holds its own
// thread, where an asynchronous one would hold one of the four that the whole process shares.

const pulse = pulseIn(workerData instanceof SharedArrayBuffer ? workerData : newPulseMemory());

let isAvoided: (path: string) => boolean = () => false;

/** From now on, this worker's calls fail at once on paths that are known not to answer. */
export function avoid(test: (path: string) => boolean): void {
  isAvoided = test;
}

/** Makes one file call on `path`, where main can see if it does not return. */
export function onDrive<T>(path: string, call: () => T): T {
  if (isAvoided(path)) throw noAnswerFrom(path);
  return pulse.during(path, call);
}

export const realPathOf = (path: string): string =>
  onDrive(path, () => pathFrom(realpathSync.native(onDisk(path), 'buffer')));
export const linkStatsOf = (path: string): Stats => onDrive(path, () => lstatSync(onDisk(path)));

/** A link to a drive that does not answer counts against that drive, not against the link's own. */
export function followLink(link: string): { path: string; isFolder: boolean } {
  const path = realPathOf(
    resolve(
      dirname(link),
      onDrive(link, () => pathFrom(readlinkSync(onDisk(link), 'buffer'))),
    ),
  );
  return { path, isFolder: linkStatsOf(path).isDirectory() };
}

export function isEmpty(path: string): boolean {
  return onDrive(path, () => {
    const folder = opendirSync(onDisk(path), { bufferSize: 1 });
    try {
      return folder.readSync() === null;
    } finally {
      folder.closeSync();
    }
  });
}

/** A watch that fails later, as when its drive is pulled out, just ends. */
export function watchFolder(path: string, recursive: boolean, listener: WatchListener<string>): FSWatcher {
  const watcher = onDrive(path, () => watch(onDisk(path), { recursive }, listener));
  return watcher.on('error', () => watcher.close());
}

const BLOCK_BYTES = 4000;

export interface OpenFile {
  descriptor: number;
  size: () => number;
  /** Fills `target`, short of the file's end, and answers how many bytes that made. */
  readInto: (target: Uint8Array, position: number) => number;
  read: (position: number, length: number) => Buffer;
  close: () => void;
}

export function openFile(path: string, flags = 'r', mode?: number): OpenFile {
  const descriptor = onDrive(path, () => openSync(onDisk(path), flags, mode));
  let block = { start: 0, bytes: Buffer.alloc(0) };

  function fill(target: Uint8Array, position: number): number {
    let done = 0;
    for (let count = -1; count !== 0 && done < target.length; done += count) {
      count = onDrive(path, () => readSync(descriptor, target, done, target.length - done, position + done));
    }
    return done;
  }

  /** Headers and tags are read a few bytes at a time, and on a network drive each call is a round trip. */
  function readInto(target: Uint8Array, position: number): number {
    if (target.length >= BLOCK_BYTES / 2) return fill(target, position);
    if (position < block.start || position + target.length > block.start + block.bytes.length) {
      const bytes = Buffer.allocUnsafe(BLOCK_BYTES);
      block = { start: position, bytes: bytes.subarray(0, fill(bytes, position)) };
    }
    return block.bytes.copy(target, 0, position - block.start);
  }

  return {
    descriptor,
    size: () => onDrive(path, () => fstatSync(descriptor).size),
    readInto,
    read(position, length) {
      const bytes = Buffer.alloc(length);
      return bytes.subarray(0, readInto(bytes, position));
    },
    close: () => onDrive(path, () => closeSync(descriptor)),
  };
}

export function withFile<T>(path: string, work: (file: OpenFile) => T): T {
  const file = openFile(path);
  try {
    return work(file);
  } finally {
    file.close();
  }
}

export interface FolderEntry {
  name: string;
  path: string;
  kind: 'file' | 'folder' | 'link' | 'other';
}

/** Recycle bins, and what systems, programs and network drives keep beside the family's files. */
const LEFTOVER =
  /^(\._.*|\.Trash.*|\.AppleDouble|\.@__thumb|\.st(versions|folder)|\.pending-.*|\.?Temporary ?Items|Network Trash Folder|\$RECYCLE\.BIN|RECYCLE[RD]|[#@]recycle|AppData|System Volume Information|lost\+found|@eaDir|__MACOSX)$/is;

export const isLeftover = (name: string): boolean => LEFTOVER.test(name);

/** One dot hides a name. Several begin a title, as in « ...Et puis dodo ». */
export const isHidden = (name: string): boolean => /^\.[^.]/.test(name);

type Typed = Pick<Stats, 'isFile' | 'isDirectory' | 'isSymbolicLink'>;

interface FileSystem {
  list: (folder: string) => (Typed & Pick<Dirent, 'name'>)[];
  lstat: (path: string) => Typed;
}

const REAL: FileSystem = {
  list(folder) {
    const options = { withFileTypes: true, encoding: 'buffer' } as const;
    const entries = onDrive(folder, () => readdirSync(onDisk(folder), options));
    return entries.map((entry) =>
      Object.assign<Typed, { name: string }>(entry, { name: nameFrom(entry.name) }),
    );
  },
  lstat: linkStatsOf,
};

function kindOf(entry: Typed): FolderEntry['kind'] {
  if (entry.isSymbolicLink()) return 'link';
  if (entry.isDirectory()) return 'folder';
  return entry.isFile() ? 'file' : 'other';
}

/** What a folder holds, less the leftovers. */
export function allEntriesOf(folder: string, system = REAL): FolderEntry[] {
  /** Windows lists every reparse point as a link, OneDrive's files and folders too. Only `lstat` tells them apart. */
  function lookCloser(path: string): FolderEntry['kind'] {
    try {
      return kindOf(system.lstat(path));
    } catch {
      return 'link';
    }
  }
  return system
    .list(folder)
    .filter(({ name }) => !isLeftover(name))
    .map((entry) => {
      const path = join(folder, entry.name);
      return { name: entry.name, path, kind: entry.isSymbolicLink() ? lookCloser(path) : kindOf(entry) };
    });
}

/** What the family keeps in a folder. */
export function entriesOf(folder: string, system = REAL): FolderEntry[] {
  return allEntriesOf(folder, system).filter(({ name }) => !isHidden(name));
}

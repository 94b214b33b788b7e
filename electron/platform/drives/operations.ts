import { createHash } from 'node:crypto';
import { fsyncSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { renameFile } from '../antivirus.ts';
import { entriesOf, type FolderEntry, isEmpty, onDrive, openFile, realPathOf, withFile } from './blocking.ts';
import { onDisk } from './names.ts';

/** Small enough for the slowest stick to take it within a job's timeout. */
const CHUNK_BYTES = 2 ** 20;

export interface FileFacts {
  kind: 'file' | 'folder' | 'other';
  size: number;
  mtimeMs: number;
}

function* chunksOf(path: string): Generator<Buffer> {
  const file = openFile(path);
  try {
    for (let position = 0; ; position += CHUNK_BYTES) {
      const chunk = file.read(position, CHUNK_BYTES);
      if (chunk.length === 0) return;
      yield chunk;
    }
  } finally {
    file.close();
  }
}

function digestOf(chunks: Iterable<Uint8Array>): string {
  const hash = createHash('sha256');
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

const remove = (path: string): void => onDrive(path, () => rmSync(path, { force: true }));

/**
 * The file appears whole and read back, or an earlier one of that name stays as it was. Its folder is never made:
 * that would write to where an unplugged drive was, and Windows refuses it for the root of a drive.
 */
function write(path: string, content: () => Iterable<Uint8Array>, mode?: number): void {
  const draft = `${path}.part`;
  try {
    remove(draft);
    const file = openFile(draft, 'wx', mode);
    try {
      for (const chunk of content()) {
        onDrive(path, () => writeFileSync(file.descriptor, chunk));
        onDrive(path, () => fsyncSync(file.descriptor));
      }
    } finally {
      file.close();
    }
    if (digestOf(chunksOf(draft)) !== digestOf(content()))
      throw Object.assign(new Error(`${path} does not read back as it was written`), { code: 'EIO' });
    onDrive(path, () => renameFile(draft, path));
  } finally {
    remove(draft);
  }
}

/** All that can be asked of a drive. Each takes first the path that may not answer. */
export const OPERATIONS = {
  realPath: realPathOf,
  stat(path: string): FileFacts {
    const found = onDrive(path, () => statSync(onDisk(path)));
    const kind = found.isFile() ? 'file' : found.isDirectory() ? 'folder' : 'other';
    return { kind, size: found.size, mtimeMs: found.mtimeMs };
  },
  isEmpty,
  list: (path: string): FolderEntry[] => entriesOf(path),
  read: (path: string, position: number, length: number): Uint8Array =>
    withFile(path, (file) => file.read(position, length)),
  /** The bytes in the `blanked` ranges of the file's start are left out of it. */
  digest(path: string, blanked: [start: number, end: number][]): string {
    const blank = (chunk: Buffer): Buffer =>
      blanked.reduce((bytes, [start, end]) => bytes.fill(0, start, Math.min(end, bytes.length)), chunk);
    return digestOf(chunksOf(path).map((chunk, index) => (index === 0 ? blank(chunk) : chunk)));
  },
  write: (path: string, text: string, mode?: number): void => write(path, () => [Buffer.from(text)], mode),
  copyTo: (path: string, from: string): void => write(path, () => chunksOf(from)),
  copyFrom: (path: string, to: string): void => write(to, () => chunksOf(path)),
  remove,
};

export type Operations = typeof OPERATIONS;

export interface DriveRequest {
  name: keyof Operations;
  args: unknown[];
}

/** An error loses its `code` on the way between threads. */
export type DriveReply<T> = { value: T } | { message: string; code: string };

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AppError } from '#shared/errors.ts';
import { askDrive } from '../platform/drives/index.ts';
import { systemCodeOf } from '../platform/failures.ts';
import { verifiedCopy } from './copy.ts';

// SQLite never opens a path that the family picked: it makes some file calls under a lock that every connection
// shares, so a drive that hung there would stop the meter.

const UNREADABLE = 'Ce fichier ne peut pas être lu. Vos données n’ont pas changé.';

/** Outside the data folder, whose disk may be the one that is full. */
async function withScratchFile<T>(work: (file: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'ritournelle-copy-'));
  try {
    return await work(join(folder, 'family.db'));
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A verified copy of one of our databases, at a path that the family picked. */
export function copyToPicked(from: string, picked: string): Promise<void> {
  return withScratchFile(async (scratch) => {
    await verifiedCopy(from, scratch);
    await askDrive('copyTo', picked, scratch);
  });
}

/** Lends a copy of a database that the family picked, with its journal if it is another computer's live one. */
export function withCopyOfPicked<T>(picked: string, work: (copy: string) => Promise<T>): Promise<T> {
  return withScratchFile(async (scratch) => {
    for (const suffix of ['', '-wal']) {
      await askDrive('copyFrom', picked + suffix, scratch + suffix).catch((cause: unknown) => {
        const code = systemCodeOf(cause);
        if (['EACCES', 'EPERM', 'EISDIR', 'EIO'].includes(code))
          throw new AppError('INVALID_INPUT', UNREADABLE, { cause });
        if (code !== 'ENOENT') throw cause;
      });
    }
    return work(scratch);
  });
}

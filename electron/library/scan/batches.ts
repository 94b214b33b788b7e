import type { BadFileReason } from '#shared/contract/library.ts';
import type { FileRow } from '../indexFile.ts';
import type { ScanJob } from './job.ts';
import { readAudioFile } from './readAudioFile.ts';
import type { FoundFile } from './walk.ts';

const BATCH_SIZE = 100;

/** Files to read, which several threads share out a batch at a time. */
export interface Reading extends Pick<ScanJob, 'avoided' | 'cancelled'> {
  files: FoundFile[];
  /** Shared memory: how many batches have been taken, and how many files read. */
  taken: Int32Array;
  done: Int32Array;
}

export interface Batch {
  number: number;
  /** Fewer than its files if the scan was cancelled meanwhile. */
  results: { file: FoundFile; read: FileRow | BadFileReason }[];
}

/** Told how many files all the threads have read. */
export type OnRead = (done: number) => void;

export const batchCountOf = ({ files }: Reading): number => Math.ceil(files.length / BATCH_SIZE);

export const isCancelled = ({ cancelled }: Reading): boolean => Atomics.load(cancelled, 0) === 1;

export async function readBatch(reading: Reading, number: number, onRead?: OnRead): Promise<Batch> {
  const results: Batch['results'] = [];
  for (const file of reading.files.slice(number * BATCH_SIZE, (number + 1) * BATCH_SIZE)) {
    if (isCancelled(reading)) break;
    results.push({ file, read: await readAudioFile(file) });
    const done = Atomics.add(reading.done, 0, 1) + 1;
    onRead?.(Math.min(done, reading.files.length));
  }
  return { number, results };
}

/** Null when none is left. */
export async function readNextBatch(reading: Reading, onRead?: OnRead): Promise<Batch | null> {
  const number = Atomics.add(reading.taken, 0, 1);
  return number < batchCountOf(reading) && !isCancelled(reading) ? readBatch(reading, number, onRead) : null;
}

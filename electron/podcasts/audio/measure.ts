import { once } from 'node:events';
import { z } from 'zod';
import { SECOND } from '#shared/calendar.ts';
import { startWorker } from '../../platform/workers.ts';

const measured = z.object({ seconds: z.number().positive(), bitsPerSecond: z.number().catch(0) });

export interface Measures {
  durationMs: number;
  /** The size of sound that the file's own header announces, or 0. */
  soundBytes: number;
}

/** Null when the file holds no sound. A stranger's file is parsed off main's thread. */
export async function measure(path: string, signal: AbortSignal): Promise<Measures | null> {
  const worker = startWorker('podcasts/audio/measure', { workerData: path });
  try {
    const answer: unknown[] = await once(worker, 'message', { signal });
    const { seconds, bitsPerSecond } = measured.parse(answer[0]);
    return { durationMs: Math.ceil(seconds * SECOND), soundBytes: (seconds * bitsPerSecond) / 8 };
  } catch {
    signal.throwIfAborted();
    return null;
  } finally {
    await worker.terminate();
  }
}

import { once } from 'node:events';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { AppError } from '#shared/errors.ts';
import { stableHash } from '#shared/text.ts';
import { startWorker } from '../../platform/workers.ts';
import { SCORES, type Tune } from './scores.ts';

/** Raise it when the arrangement or the synthesiser changes, so that the tunes are recorded again. */
const SOUND_VERSION = 1;

export interface Recordings {
  /** The tune's audio file, recorded now if it is not there yet. */
  fileOf: (tune: Tune) => Promise<string>;
  /** Records the missing tunes and clears away those of older versions. */
  prepare: () => Promise<void>;
  close: () => Promise<void>;
}

function nameOf(tune: Tune): string {
  return `${tune.slug}-${stableHash(JSON.stringify([SOUND_VERSION, tune])).toString(16)}.wav`;
}

export function createRecordings(folder: string): Recordings {
  const workers = new Set<Worker>();
  const awaited = new Map<Tune, Promise<boolean>>();
  let closed = false;

  async function present(): Promise<string[]> {
    await mkdir(folder, { recursive: true });
    return readdir(folder);
  }

  /** False when the app closed first. */
  async function recordMissing(tunes: Tune[]): Promise<boolean> {
    const names = await present();
    const missing = tunes.filter((tune) => !names.includes(nameOf(tune)));
    if (missing.length === 0) return true;
    if (closed) return false;
    const workerData = Object.fromEntries(missing.map((tune) => [tune.slug, join(folder, nameOf(tune))]));
    const worker = startWorker('library/tunes/record', { workerData });
    workers.add(worker);
    await once(worker, 'exit').finally(() => workers.delete(worker));
    return !closed;
  }

  return {
    async fileOf(tune) {
      // A tune that someone waits for gets a worker of its own, rather than its turn in `prepare`.
      const recording = awaited.get(tune) ?? recordMissing([tune]).finally(() => awaited.delete(tune));
      awaited.set(tune, recording);
      if (!(await recording)) throw new AppError('CANCELLED', 'Ritournelle se ferme.');
      return join(folder, nameOf(tune));
    },
    async prepare() {
      if (!(await recordMissing(SCORES))) return;
      await Promise.allSettled(awaited.values());
      const current = SCORES.map(nameOf);
      const outdated = (await present()).filter((name) => !current.includes(name));
      await Promise.all(outdated.map((name) => rm(join(folder, name), { force: true })));
    },
    async close() {
      closed = true;
      await Promise.all(Array.from(workers, (worker) => worker.terminate()));
    },
  };
}

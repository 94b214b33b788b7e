import type { Loudness } from '#shared/player.ts';
import { call } from '../../core/bridge.ts';

let running = false;
let askedAgain = false;

function measureIn(worker: Worker, token: string): Promise<Loudness | null> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Loudness | null>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(new URL(`/audio/${token}`, location.href).href);
  });
}

async function measureAll(): Promise<void> {
  const worker = new Worker(new URL('./measure.worker.ts', import.meta.url));
  try {
    for (let job; (job = await call('loudness.nextFile'));)
      await call('loudness.measured', { ...job, loudness: await measureIn(worker, job.token) });
  } finally {
    worker.terminate();
  }
}

/** Measures the files that main hands over, one at a time, in a worker that lasts no longer than they do. */
export function measureWhatIsWanted(): void {
  askedAgain = running;
  if (running) return;
  running = true;
  void measureAll()
    // The listener has left. What is not measured plays low, and is asked for again at the next item.
    .catch(() => {})
    .then(() => {
      running = false;
      if (askedAgain) measureWhatIsWanted();
    });
}

import { addAbortListener } from 'node:events';
import { noAnswerFrom } from '../../platform/drives/noAnswer.ts';
import { DRIVE_TIMEOUT, startDriveWorker } from '../../platform/drives/stalls.ts';

export interface CopyJob {
  path: string;
  access: 'decode' | 'rewrap';
  target: string;
}

/** An error loses its `code` on the way between threads. */
export type CopyNews = { fraction: number } | { done: true } | { message: string; code: string };

/** Writes the copy in a worker of its own. Unless a drive holds that worker, it has let go of both files by the end. */
export function makeCopy(
  job: CopyJob,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = startDriveWorker('library/decoding/copy', {
      timeoutMs: () => DRIVE_TIMEOUT.listener,
      onStall: (path) => reject(noAnswerFrom(path)),
    });
    const end = (settle: () => void): void => void worker.terminate().then(settle);
    const listening = addAbortListener(signal, () => end(() => reject(signal.reason)));
    worker.once('exit', () => listening[Symbol.dispose]()).on('error', reject);
    worker.on('message', (news: CopyNews) => {
      if ('fraction' in news) onProgress(news.fraction);
      else end(() => ('done' in news ? resolve() : reject(Object.assign(new Error(), news))));
    });
    worker.postMessage(job);
  });
}

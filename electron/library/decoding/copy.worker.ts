import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import { type OpenFile, openFile } from '../../platform/drives/blocking.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { MAX_COPY_BYTES } from '../formats/access.ts';
import { soundFramesOf } from '../formats/frames.ts';
import { findAudio } from '../scan/audioSpan.ts';
import type { CopyJob, CopyNews } from './makeCopy.ts';
import { writeMp4 } from './mp4Copy.ts';
import { pcmOf } from './pcm.ts';
import { type WriteBytes, writeWav } from './wavCopy.ts';

const tell = (news: CopyNews): void => parentPort?.postMessage(news);

/** Tells how far the reading has gone, in hundredths. */
function withProgress(file: OpenFile): Pick<OpenFile, 'read' | 'size'> {
  const size = file.size();
  let [bytes, told] = [0, 0];
  return {
    size: () => size,
    read(position, length) {
      const percent = Math.min(100, Math.floor((100 * bytes) / size));
      if (percent > told) tell({ fraction: (told = percent) / 100 });
      bytes += length;
      return file.read(position, length);
    },
  };
}

async function copy({ path, access, target }: CopyJob): Promise<void> {
  const original = openFile(path);
  const file = withProgress(original);
  const draft = openSync(target, 'w');
  const write: WriteBytes = (bytes, position) => {
    if (position + bytes.length > MAX_COPY_BYTES) throw new Error('The copy would be too large');
    for (let done = 0; done < bytes.length;)
      done += writeSync(draft, bytes, done, undefined, position + done);
  };
  try {
    if (access === 'decode') await writeWav(pcmOf(file), write);
    else writeMp4(soundFramesOf(file.read, findAudio(file.read, file.size())), write);
    // Or a power cut could leave a copy that has its name but not its bytes.
    fsyncSync(draft);
  } finally {
    closeSync(draft);
    original.close();
  }
}

parentPort?.once('message', (job: CopyJob) => {
  copy(job).then(
    () => tell({ done: true }),
    (error: unknown) => tell({ message: String(error), code: systemCodeOf(error) }),
  );
});

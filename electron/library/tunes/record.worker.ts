import { workerData } from 'node:worker_threads';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { despiteAntivirus } from '../../platform/antivirus.ts';
import { SCORES } from './scores.ts';
import { SAMPLE_RATE, synthesise } from './synthesiser.ts';
import { wavFile } from '../wav.ts';

const fileOfSlug = z.record(z.string(), z.string()).parse(workerData);

for (const tune of SCORES) {
  const file = fileOfSlug[tune.slug];
  if (!file) continue;
  const bytes = wavFile(synthesise(tune), SAMPLE_RATE);
  despiteAntivirus(() => writeFileAtomic.sync(file, bytes));
}

import { parentPort } from 'node:worker_threads';
import { avoid } from '../../platform/drives/blocking.ts';
import { isInside } from '../nesting.ts';
import { type Reading, readNextBatch } from './batches.ts';

async function run(reading: Reading): Promise<void> {
  avoid((path) => reading.avoided.some((location) => isInside(path, location)));
  for (let batch; (batch = await readNextBatch(reading));) parentPort?.postMessage(batch);
}

parentPort?.once('message', (reading: Reading) => void run(reading));

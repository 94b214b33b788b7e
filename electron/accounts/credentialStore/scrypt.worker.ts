import { scryptSync } from 'node:crypto';
import { parentPort } from 'node:worker_threads';

parentPort?.once('message', (order: Parameters<typeof scryptSync>) => {
  parentPort?.postMessage(scryptSync(...order).toString('base64'));
});

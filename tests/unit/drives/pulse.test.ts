import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { newPulseMemory, pulseIn } from '#electron/platform/drives/pulse.ts';

const GOING_FROM_FILE_TO_FILE = `
  const { parentPort, workerData } = require('node:worker_threads');
  import(workerData.module).then(({ pulseIn }) => {
    const pulse = pulseIn(workerData.memory);
    const paths = ['é', 'ee', '€'].map((letters) => letters.repeat(1000));
    parentPort.postMessage('started');
    for (let turn = 0; ; turn++) pulse.during(paths[turn % 3], () => Buffer.alloc(1000));
  });`;

test('a worker that changes its path while it is being read does not bring the process down', async () => {
  const memory = newPulseMemory();
  const module = new URL('../../../electron/platform/drives/pulse.ts', import.meta.url).href;
  const worker = new Worker(GOING_FROM_FILE_TO_FILE, { eval: true, workerData: { memory, module } });
  onTestFinished(async () => {
    await worker.terminate();
  });
  await once(worker, 'message');
  const pulse = pulseIn(memory);
  const calls = new Set<number>();
  while (calls.size < 2000) {
    const call = pulse.current();
    if (call) calls.add(call.number);
  }
  expect([...calls].filter((number) => number % 2 === 0)).toEqual([]);
});

import { parentPort } from 'node:worker_threads';
import { systemCodeOf } from '../failures.ts';
import { type DriveReply, type DriveRequest, OPERATIONS } from './operations.ts';

function answer({ name, args }: DriveRequest): DriveReply<unknown> {
  try {
    return { value: Reflect.apply(OPERATIONS[name], undefined, args) as unknown };
  } catch (error) {
    return { message: String(error), code: systemCodeOf(error) };
  }
}

parentPort?.on('message', (request: DriveRequest) => parentPort?.postMessage(answer(request)));
parentPort?.postMessage('ready');

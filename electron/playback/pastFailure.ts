import type { ErrorCode, Failure } from '#shared/errors.ts';
import { schemeOf } from '#shared/music.ts';
import { currentOf, type Queue } from './queue.ts';

const MOST_FAILURES_IN_A_ROW = 5;
const ABOUT_THE_MOMENT: ErrorCode[] = ['LISTENING_CLOSED', 'STORAGE_FAILED'];

/** Where to go on after the current item failed: the next one or, if its source is down, the next from another. */
export function pastFailure(queue: Queue, failure: Failure, failuresInARow: number): Queue | null {
  const { concerns = ABOUT_THE_MOMENT.includes(failure.code) ? 'moment' : 'item' } = failure;
  if (failuresInARow >= MOST_FAILURES_IN_A_ROW || concerns === 'moment') return null;
  const downSource = concerns === 'source' ? schemeOf(currentOf(queue)?.uri ?? '') : null;
  const index = queue.items.findIndex(({ uri }, at) => at > queue.index && schemeOf(uri) !== downSource);
  return index < 0 ? null : { ...queue, index };
}

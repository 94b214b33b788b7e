let lastTurn = Promise.resolve();

/**
 * Lets the meter, the lease and the window have main's thread, in the middle of a long job.
 * Jobs go on one for each turn of the event loop, or a screen's worth of them would hold it together.
 */
export function yieldToEventLoop(): Promise<void> {
  // The global one, which Electron has wake Node's loop: it does not wrap that of `timers/promises`.
  return (lastTurn = lastTurn.then(() => new Promise<void>((resolve) => setImmediate(resolve))));
}

const SLICE = 500;

/** Works through a long list a slice at a time, yielding between two. */
export async function inSlices<T, R>(list: T[], work: (slice: T[]) => R | Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < list.length; start += SLICE) {
    if (start > 0) await yieldToEventLoop();
    results.push(await work(list.slice(start, start + SLICE)));
  }
  return results;
}

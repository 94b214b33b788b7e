let lastTurn = Promise.resolve();

/**
 * Lets the meter, the lease and the window have main's thread, in the middle of a long job.
 * Jobs go on one for each turn of the event loop, or a screen's worth of them would hold it together.
 */
export function yieldToEventLoop(): Promise<void> {
  // The global one, which Electron has wake Node's loop: it does not wrap that of `timers/promises`.
  return (lastTurn = lastTurn.then(() => new Promise<void>((resolve) => setImmediate(resolve))));
}

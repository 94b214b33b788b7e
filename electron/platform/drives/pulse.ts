const LONGEST_PATH_BYTES = 8192;

/** Memory shared with a worker, which shows the file call that it is in: a thread that is stuck sends no message. */
export interface Pulse {
  /** Runs a synchronous call on `path`, in view of the other thread. */
  during: <T>(path: string, call: () => T) => T;
  /** Null between calls. No two calls have the same number. */
  current: () => { number: number; path: string } | null;
}

export const newPulseMemory = (): SharedArrayBuffer => new SharedArrayBuffer(8 + LONGEST_PATH_BYTES);

export function pulseIn(memory: SharedArrayBuffer): Pulse {
  /** Odd during a call. */
  const beats = new Int32Array(memory, 0, 1);
  const length = new Int32Array(memory, 4, 1);
  const text = Buffer.from(memory, 8);
  let shown = '';
  return {
    during(path, call) {
      if (path !== shown) length[0] = text.write((shown = path));
      Atomics.add(beats, 0, 1);
      try {
        return call();
      } finally {
        Atomics.add(beats, 0, 1);
      }
    },
    current() {
      const number = Atomics.load(beats, 0);
      if (number % 2 === 0) return null;
      // From a copy: Node aborts the process if bytes change while it decodes them.
      return { number, path: Buffer.from(text.subarray(0, length[0])).toString() };
    },
  };
}

/** 80 dB under full scale. */
const SILENCE = 1e-4;
/** No wave that can be heard stays under `SILENCE` for this many frames. */
const SILENT_FRAMES = 16;
const LONGEST_WAIT_S = 2;

export type JoinerOrder =
  /** Keep this deck's sound back until the other falls silent, and for `atLeastMs`. */
  | { type: 'hold'; deck: number; atLeastMs: number }
  /** Forget what is kept of this deck. */
  | { type: 'flush'; deck: number };

type Stereo = readonly Float32Array[];

/** Frames on their way from a deck to the speaker. */
class Line {
  readonly left: Float32Array;
  readonly right: Float32Array;
  first = 0;
  length = 0;

  constructor(capacity: number) {
    this.left = new Float32Array(capacity);
    this.right = new Float32Array(capacity);
  }

  push(left: number, right: number): void {
    const at = (this.first + this.length++) % this.left.length;
    this.left[at] = left;
    this.right[at] = right;
  }

  drop(): void {
    this.first = (this.first + 1) % this.left.length;
    this.length -= 1;
  }
}

const isSilent = (left: number, right: number): boolean => Math.abs(left) + Math.abs(right) < SILENCE;

/**
 * Mixes two decks. No timer can start an audio element at an exact sample, so the next item starts early, and its
 * sound waits here for the last sample of the one before. It then stays that far behind its element.
 */
export class Joiner {
  readonly #sampleRate: number;
  readonly #onJoin: (lagMs: number) => void;
  readonly #lines: Line[];
  #held: { line: Line | undefined; framesToWait: number } | null = null;
  #silentFrames = 0;

  constructor(sampleRate: number, onJoin: (lagMs: number) => void) {
    this.#sampleRate = sampleRate;
    this.#onJoin = onJoin;
    this.#lines = [0, 1].map(() => new Line(LONGEST_WAIT_S * sampleRate));
  }

  obey(order: JoinerOrder): void {
    const line = this.#lines[order.deck];
    if (line) line.length = 0;
    if (order.type === 'hold')
      this.#held = { line, framesToWait: (order.atLeastMs * this.#sampleRate) / 1000 };
    else if (this.#held?.line === line) this.#held = null;
  }

  mix(decks: readonly Stereo[], [outLeft, outRight]: Stereo): void {
    if (!outLeft || !outRight) return;
    for (let frame = 0; frame < outLeft.length; frame += 1) {
      let left = 0;
      let right = 0;
      for (let deck = 0; deck < this.#lines.length; deck += 1) {
        const line = this.#lines[deck];
        const inLeft = decks[deck]?.[0]?.[frame] ?? 0;
        const inRight = decks[deck]?.[1]?.[frame] ?? 0;
        if (!line) continue;
        if (line === this.#held?.line) {
          if (line.length > 0 || !isSilent(inLeft, inRight)) line.push(inLeft, inRight);
          continue;
        }
        line.push(inLeft, inRight);
        left += line.left[line.first] ?? 0;
        right += line.right[line.first] ?? 0;
        line.drop();
      }
      outLeft[frame] = left;
      outRight[frame] = right;
      this.#silentFrames = isSilent(left, right) ? this.#silentFrames + 1 : 0;
      this.#joinIfDue();
    }
  }

  #joinIfDue(): void {
    const held = this.#held;
    if (!held?.line) return;
    held.framesToWait -= 1;
    const isFull = held.line.length === held.line.left.length - 1;
    if (!isFull && (held.framesToWait > 0 || this.#silentFrames < SILENT_FRAMES)) return;
    this.#held = null;
    this.#onJoin((1000 * held.line.length) / this.#sampleRate);
  }
}

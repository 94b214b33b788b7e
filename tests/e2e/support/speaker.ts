import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { dominantFrequency, loudness } from './pitch.ts';

const SAMPLE_RATE = 16_000;
const FRAME_SAMPLES = 512;
const FRAME_MS = (1000 * FRAME_SAMPLES) / SAMPLE_RATE;
/** About 70 dB under full scale. */
const SILENCE = 0.0003;
const FULL_SCALE = 32_768;
const TOLERANCE_HERTZ = 15;
const TIMEOUT_MS = 30_000;

interface Frame {
  level: number;
  samples: Int16Array;
  /** Null in silence. */
  hertz: number | null;
}

const near = (frame: Frame, hertz: number): boolean =>
  frame.hertz !== null && Math.abs(frame.hertz - hertz) <= TOLERANCE_HERTZ;
const isSilent = (frame: Frame): boolean => frame.hertz === null;
const toTens = (hertz: number): number => Math.round(hertz / 10) * 10;

/** Records all that the test desktop plays. Durations are counted in recorded sound, not by a timer. */
export class Speaker {
  readonly #frames: Frame[] = [];
  readonly #events = new EventEmitter();
  readonly #recorder = spawn(
    'parec',
    ['-d', 'speaker.monitor', '--format=s16le', '--channels=1', `--rate=${SAMPLE_RATE}`, '--latency-msec=20'],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  #mark = 0;

  /** Resolves once the recording runs, so that no sound is missed. */
  static async listen(): Promise<Speaker> {
    const speaker = new Speaker();
    await speaker.#next(FRAME_MS, () => true, 'the recording to start');
    return speaker;
  }

  private constructor() {
    const { stdout } = this.#recorder;
    stdout.on('readable', () => {
      for (
        let bytes: Buffer | null;
        (bytes = stdout.read(FRAME_SAMPLES * 2))?.length === FRAME_SAMPLES * 2;
      ) {
        const samples = new Int16Array(Uint8Array.from(bytes!).buffer);
        const level = loudness(samples);
        this.#frames.push({
          level,
          samples,
          hertz: level > SILENCE ? dominantFrequency(samples, SAMPLE_RATE) : null,
        });
      }
      this.#events.emit('recorded');
    });
  }

  /** Waits for any sound, or for that tone. */
  async waitForSound(hertz?: number, timeout = TIMEOUT_MS): Promise<void> {
    const matches = (frame: Frame): boolean => (hertz === undefined ? !isSilent(frame) : near(frame, hertz));
    await this.#next(3 * FRAME_MS, matches, hertz === undefined ? 'sound' : `${hertz} Hz`, timeout);
  }

  /** Resolves on the very first frame of sound, for timing. */
  async waitForOnset(): Promise<void> {
    await this.#next(FRAME_MS, (frame) => !isSilent(frame), 'sound');
  }

  /** Waits for `forMs` of unbroken silence. */
  async waitForSilence(forMs = 700, timeout = TIMEOUT_MS): Promise<void> {
    await this.#next(forMs, isSilent, 'silence', timeout);
  }

  /** Fails if anything at all sounds during the next `forMs`. */
  async expectSilence(forMs = 1000): Promise<void> {
    const sounding = (await this.#next(forMs, () => true, 'the recording')).filter(
      (frame) => !isSilent(frame),
    );
    if (sounding.length > 0) throw new Error(`Expected silence, heard ${describe(sounding)}`);
  }

  /** Waits for sound, and gives its dominant frequency to the nearest 10 Hz. */
  async frequency(): Promise<number> {
    const frames = await this.#next(7 * FRAME_MS, (frame) => !isSilent(frame), 'sound');
    return toTens(median(frames.map((frame) => frame.hertz!)));
  }

  /** The loudness of the next moment, from 0 to 1. A test file at full volume gives about 0.12. */
  async level(): Promise<number> {
    return median((await this.#next(7 * FRAME_MS, () => true, 'the recording')).map((frame) => frame.level));
  }

  /** Forgets what was heard so far. */
  mark(): void {
    this.#mark = this.#frames.length;
  }

  /** Every steady tone since the mark, in order, to the nearest 10 Hz: `[440, 660, 440]`. */
  tones(): number[] {
    const pitches = this.#frames.slice(this.#mark).map((frame) => toTens(frame.hertz ?? 0));
    const steady = pitches.filter(
      (hertz, at) => hertz > 0 && hertz === pitches[at - 1] && hertz === pitches[at - 2],
    );
    return steady.filter((hertz, at) => hertz !== steady[at - 1]);
  }

  /** For how many milliseconds that tone, or any sound, was heard since the mark. The least blip counts. */
  heardMs(hertz?: number): number {
    const frames = this.#frames.slice(this.#mark);
    return (
      FRAME_MS *
      frames.filter((frame) => (hertz === undefined ? !isSilent(frame) : near(frame, hertz))).length
    );
  }

  /** Each silence of a millisecond or more between two sounds since the mark, timed from the first sound. */
  gaps(): { atMs: number; ms: number }[] {
    const sounds = [...this.#samples()].flatMap((sample, at) =>
      Math.abs(sample) > SILENCE * FULL_SCALE ? [(1000 * at) / SAMPLE_RATE] : [],
    );
    return sounds
      .map((ms, at) => ({ atMs: Math.round(ms - sounds[0]!), ms: (sounds[at + 1] ?? ms) - ms }))
      .filter(({ ms }) => ms >= 1);
  }

  /** The highest sample since the mark, from 0 to 1. */
  peak(): number {
    return this.#samples().reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) / FULL_SCALE;
  }

  /** The greatest amplitude of that pitch in any frame since the mark, from 0 to 1, even under a louder one. */
  strengthOf(hertz: number): number {
    const turn = (2 * Math.PI * hertz) / SAMPLE_RATE;
    const strengths = this.#frames.slice(this.#mark).map(({ samples }) => {
      const along = (wave: (angle: number) => number): number =>
        samples.reduce((sum, sample, at) => sum + sample * wave(turn * at), 0);
      return (2 * Math.hypot(along(Math.cos), along(Math.sin))) / FRAME_SAMPLES / FULL_SCALE;
    });
    return Math.max(0, ...strengths);
  }

  /** The level of each frame of that tone since the mark. */
  levels(hertz: number): number[] {
    return this.#frames.slice(this.#mark).flatMap((frame) => (near(frame, hertz) ? [frame.level] : []));
  }

  *#samples(): Generator<number> {
    for (const { samples } of this.#frames.slice(this.#mark)) yield* samples;
  }

  [Symbol.dispose](): void {
    this.#recorder.kill();
  }

  /** The first stretch of `ms`, from now on, in which every frame matches. */
  async #next(
    ms: number,
    matches: (frame: Frame) => boolean,
    what: string,
    timeout = TIMEOUT_MS,
  ): Promise<Frame[]> {
    const signal = AbortSignal.timeout(timeout + ms);
    const stretch: Frame[] = [];
    for (let at = this.#frames.length; stretch.length * FRAME_MS < ms; at++) {
      while (at >= this.#frames.length) {
        await once(this.#events, 'recorded', { signal }).catch(() => {
          throw new Error(`Waited in vain for ${what}; last heard ${describe(this.#frames.slice(-30))}`);
        });
      }
      const frame = this.#frames[at]!;
      if (matches(frame)) stretch.push(frame);
      else stretch.length = 0;
    }
    return stretch;
  }
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

function describe(frames: Frame[]): string {
  const sounds = frames.map((frame) => (frame.hertz === null ? 'silence' : `${toTens(frame.hertz)} Hz`));
  return [...new Set(sounds)].join(', ') || 'nothing';
}

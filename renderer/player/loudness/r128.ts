// Integrated loudness as ITU-R BS.1770 and EBU R128 define it, in LUFS.

const STEP_S = 0.1;
const STEPS_IN_A_BLOCK = 4;
const ABSOLUTE_GATE_LUFS = -70;
const RELATIVE_GATE_LU = -10;
/** Left, right, centre, low frequencies, and the two behind. */
const SURROUND_WEIGHTS = [1, 1, 1, 0, 1.41, 1.41];

type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

/** The standard gives its two filters at 48 kHz. These are the same curves at any rate. */
function kWeighting(sampleRate: number): Biquad[] {
  function stage(hertz: number, q: number, top: (k: number, a0: number) => [number, number, number]): Biquad {
    const k = Math.tan((Math.PI * hertz) / sampleRate);
    const a0 = 1 + k / q + k * k;
    return [...top(k, a0), (2 * (k * k - 1)) / a0, (1 - k / q + k * k) / a0];
  }
  const [shelfQ, high] = [0.707_175, 10 ** (3.999_844 / 20)];
  const middle = high ** 0.499_667 / shelfQ;
  return [
    stage(1681.974, shelfQ, (k, a0) => [
      (high + middle * k + k * k) / a0,
      (2 * (k * k - high)) / a0,
      (high - middle * k + k * k) / a0,
    ]),
    stage(38.135_47, 0.500_327, () => [1, -2, 1]),
  ];
}

/** Filters in place, one stretch after another. */
function filterWith([b0, b1, b2, a1, a2]: Biquad): (samples: Float32Array) => void {
  const memory = new Float64Array(2);
  return (samples) => {
    let [first = 0, second = 0] = memory;
    for (let at = 0; at < samples.length; at += 1) {
      const input = samples[at] ?? 0;
      const output = b0 * input + first;
      first = b1 * input - a1 * output + second;
      second = b2 * input - a2 * output;
      samples[at] = output;
    }
    memory.set([first, second]);
  };
}

/** One channel is played by both speakers. */
const weightOf = (channel: number, count: number): number =>
  count === 1 ? 2 : count === SURROUND_WEIGHTS.length ? (SURROUND_WEIGHTS[channel] ?? 1) : 1;
const lufsOf = (power: number): number => -0.691 + 10 * Math.log10(power);
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export interface LoudnessMeter {
  /** Overwrites the samples. */
  add: (channels: Float32Array[]) => void;
  /** Null for silence. */
  lufs: () => number | null;
}

export function createLoudnessMeter(sampleRate: number): LoudnessMeter {
  const stepFrames = Math.round(STEP_S * sampleRate);
  const filters: ReturnType<typeof filterWith>[][] = [];
  const stepPowers: number[] = [];
  let frames = 0;

  return {
    add(channels) {
      for (const [channel, samples] of channels.entries()) {
        for (const filter of (filters[channel] ??= kWeighting(sampleRate).map(filterWith))) filter(samples);
        for (let at = 0; at < samples.length;) {
          const step = Math.floor((frames + at) / stepFrames);
          const end = Math.min(samples.length, (step + 1) * stepFrames - frames);
          let energy = 0;
          for (; at < end; at += 1) energy += (samples[at] ?? 0) ** 2;
          stepPowers[step] =
            (stepPowers[step] ?? 0) + (weightOf(channel, channels.length) * energy) / stepFrames;
        }
      }
      frames += channels[0]?.length ?? 0;
    },
    lufs() {
      const blockCount = Math.max(1, Math.floor(frames / stepFrames) - STEPS_IN_A_BLOCK + 1);
      const blocks = Array.from({ length: blockCount }, (_, at) =>
        mean(stepPowers.slice(at, at + STEPS_IN_A_BLOCK)),
      ).filter((power) => lufsOf(power) > ABSOLUTE_GATE_LUFS);
      if (blocks.length === 0) return null;
      const gate = lufsOf(mean(blocks)) + RELATIVE_GATE_LU;
      return lufsOf(mean(blocks.filter((power) => lufsOf(power) > gate)));
    },
  };
}

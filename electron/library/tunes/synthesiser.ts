import { arrange, secondsOf, type Voice } from './arrangement.ts';
import type { Tune } from './scores.ts';

export const SAMPLE_RATE = 24_000;
const NOTE_SECONDS = 3.5;
const PEAK = 0.7;

/** A struck note is a few sine waves, each a multiple of the pitch, that die away at their own rate. */
type Overtone = readonly [multiple: number, level: number, decaySeconds: number];

const VOICES: Record<Voice, { attack: number; release: number; overtones: Overtone[] }> = {
  // The tooth of a steel comb: two close tones that shimmer, and a brief bright ping far above them.
  musicBox: {
    attack: 0.002,
    release: 0.16,
    overtones: [
      [1, 0.8, 0.75],
      [1.002, 0.2, 1.1],
      [2, 0.16, 0.4],
      [3, 0.05, 0.2],
      [6.27, 0.07, 0.06],
    ],
  },
  piano: {
    attack: 0.008,
    release: 0.09,
    overtones: [
      [1, 0.8, 1.3],
      [2.001, 0.4, 0.8],
      [3.004, 0.16, 0.5],
      [4.01, 0.07, 0.3],
      [5.02, 0.03, 0.2],
    ],
  },
};

/** Echoes of a small room, in seconds; no delay is a multiple of another, so none rings. */
const ECHOES = [0.0297, 0.0371, 0.0411, 0.0437];

function strike(voice: Voice, midi: number): Float32Array {
  const { attack, overtones } = VOICES[voice];
  const wave = new Float32Array(NOTE_SECONDS * SAMPLE_RATE);
  for (const [multiple, level, decay] of overtones) {
    const turn = (2 * Math.PI * 440 * 2 ** ((midi - 69) / 12) * multiple) / SAMPLE_RATE;
    if (turn >= Math.PI) continue;
    // A resonator gives the decaying sine with two products a sample.
    const fading = Math.exp(-1 / (decay * SAMPLE_RATE));
    const pull = 2 * fading * Math.cos(turn);
    let before = 0;
    let now = level * Math.sin(turn);
    for (let index = 0; index < wave.length && index < 12 * decay * SAMPLE_RATE; index += 1) {
      wave[index] = (wave[index] ?? 0) + now * Math.min(1, index / (attack * SAMPLE_RATE));
      const next = pull * now - fading * fading * before;
      before = now;
      now = next;
    }
  }
  return wave;
}

function inRoom(dry: Float32Array): Float32Array {
  const heard = dry.slice();
  for (const echo of ECHOES) {
    const line = new Float32Array(Math.round(echo * SAMPLE_RATE));
    let dulled = 0;
    for (let index = 0; index < dry.length; index += 1) {
      const slot = index % line.length;
      dulled += 0.6 * ((line[slot] ?? 0) - dulled);
      line[slot] = (dry[index] ?? 0) + 0.75 * dulled;
      heard[index] = (heard[index] ?? 0) + 0.04 * dulled;
    }
  }
  return heard;
}

/** Levels the piece under full scale, and fades its last second. */
function master(sound: Float32Array): Int16Array {
  let peak = 0;
  for (let index = 0; index < sound.length; index += 1) peak = Math.max(peak, Math.abs(sound[index] ?? 0));
  const samples = new Int16Array(sound.length);
  for (let index = 0; index < sound.length; index += 1) {
    const fade = Math.min(1, (sound.length - 1 - index) / SAMPLE_RATE);
    samples[index] = Math.round(((sound[index] ?? 0) / peak) * PEAK * fade * 0x7fff);
  }
  return samples;
}

/** The whole piece, as mono samples. */
export function synthesise(tune: Tune): Int16Array {
  const mix = new Float32Array(Math.round(secondsOf(tune) * SAMPLE_RATE));
  const struck = new Map<string, Float32Array>();
  for (const { voice, midi, at, held, force } of arrange(tune)) {
    const wave = struck.get(voice + midi) ?? strike(voice, midi);
    struck.set(voice + midi, wave);
    const start = Math.round(at * SAMPLE_RATE);
    const dampedFrom = held * SAMPLE_RATE;
    const damping = Math.exp(-1 / (VOICES[voice].release * SAMPLE_RATE));
    const length = Math.min(wave.length, mix.length - start);
    for (let index = 0, gain = force; index < length && gain > 0.001; index += 1) {
      if (index > dampedFrom) gain *= damping;
      mix[start + index] = (mix[start + index] ?? 0) + (wave[index] ?? 0) * gain;
    }
  }
  return master(inRoom(mix));
}

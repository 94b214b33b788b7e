import type { JoinerOrder } from './joiner.ts';
// oxlint-disable-next-line import/default -- Vite gives the address of its bundle
import joinerUrl from './joiner.worklet.ts?worker&url';

const LIMITER = { threshold: -2, ratio: 20, knee: 0, attack: 0, release: 0.2 };
/** Web Audio's compressor raises all that it lets through, by 0.6 of what it takes from full scale. */
const LIMITER_MAKE_UP = 10 ** ((-0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio)) / 20);
const REST_AFTER_MS = 3000;
/** Two bell-like notes, about as loud as levelled music. */
const CHIME = { hertz: [1319, 1047], peak: 0.12, apartSeconds: 0.35, ringsSeconds: 1.4 };

export interface Channel {
  setGain: (gain: number, overMs: number) => void;
  /** Keeps its sound back until the other channel falls silent, and for `atLeastMs`. */
  hold: (atLeastMs: number) => void;
  flush: () => void;
}

export interface Mixer {
  /** Resolves once sound can pass. */
  ready: Promise<void>;
  channelFor: (audio: HTMLAudioElement, deck: 0 | 1) => Channel;
  setVolume: (volume: number, overMs: number) => void;
  /** Rings over what is playing, through the same limiter and volume. */
  chime: () => void;
  /** At rest, it gives the sound card back. */
  setAwake: (awake: boolean) => void;
}

/** Each deck's gain, then the joiner, a limiter so that a raised file never clips, and last the volume. */
export function createMixer(onJoin: (lagMs: number) => void): Mixer {
  const context = new AudioContext({ latencyHint: 'playback' });
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  const volume = new GainNode(context, { gain: 0 });
  let resting = 0;

  limiter.connect(volume).connect(context.destination);
  const joiner = context.audioWorklet.addModule(joinerUrl).then(() => {
    const node = new AudioWorkletNode(context, 'joiner', {
      numberOfInputs: 2,
      outputChannelCount: [2],
      channelCount: 2,
      channelCountMode: 'explicit',
    });
    node.port.onmessage = ({ data }: MessageEvent<number>) => onJoin(data);
    node.connect(limiter);
    return node;
  });
  const tell = (order: JoinerOrder): void => void joiner.then(({ port }) => port.postMessage(order));

  function glide({ gain }: GainNode, to: number, overMs: number): void {
    const { value: from } = gain;
    const now = context.currentTime;
    gain.cancelScheduledValues(0);
    gain.setValueAtTime(overMs > 0 ? from : to, now);
    // Until the audio thread has run, `value` would still answer the old one.
    if (overMs === 0) gain.value = to;
    else gain.linearRampToValueAtTime(to, now + overMs / 1000);
  }

  return {
    ready: joiner.then(() => {}),
    channelFor(audio, deck) {
      const level = new GainNode(context);
      context.createMediaElementSource(audio).connect(level);
      void joiner.then((node) => level.connect(node, 0, deck));
      return {
        setGain: (gain, overMs) => glide(level, gain, overMs),
        hold: (atLeastMs) => tell({ type: 'hold', deck, atLeastMs }),
        flush: () => tell({ type: 'flush', deck }),
      };
    },
    setVolume: (to, overMs) => glide(volume, to / LIMITER_MAKE_UP, overMs),
    chime() {
      for (const [index, frequency] of CHIME.hertz.entries()) {
        const at = context.currentTime + index * CHIME.apartSeconds;
        const note = new OscillatorNode(context, { frequency });
        const envelope = new GainNode(context, { gain: 0 });
        envelope.gain
          .setValueAtTime(0, at)
          .linearRampToValueAtTime(CHIME.peak, at + 0.02)
          .exponentialRampToValueAtTime(CHIME.peak / 500, at + CHIME.ringsSeconds);
        note.connect(envelope).connect(limiter);
        note.start(at);
        note.stop(at + CHIME.ringsSeconds);
      }
    },
    setAwake(awake) {
      clearTimeout(resting);
      if (awake) void context.resume();
      else resting = window.setTimeout(() => void context.suspend(), REST_AFTER_MS);
    },
  };
}

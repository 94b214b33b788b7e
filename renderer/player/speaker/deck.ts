import type { SpeakerItem, SpeakerState } from '#shared/player.ts';
import type { Mixer } from './mixer.ts';

const GAIN_GLIDE_MS = 600;
/** An element that finds a file shorter than this under its known length has only guessed. */
const LENGTH_DOUBT_MS = 1000;

/** One audio element, and the item on it. Positions count from the item's start, which may lie inside its file. */
export interface Deck {
  item: () => SpeakerItem | null;
  load: (item: SpeakerItem | null) => void;
  /** Takes the item that follows in the same file, and touches nothing of the sound. */
  runInto: (item: SpeakerItem) => void;
  setGain: (gain: number) => void;
  seek: (positionMs: number) => void;
  play: () => void;
  /** Plays, unheard until the other deck falls silent. */
  playBehind: (atLeastMs: number) => void;
  /** It is now heard, this far behind its element. */
  setLag: (lagMs: number) => void;
  pause: () => void;
  /** Stops the element at the end of a chapter. What it has already played is still heard. */
  runOut: () => void;
  positionMs: () => number;
  /** Until the element reaches the item's end. */
  unplayedMs: () => number;
  /** Until the speaker does. */
  unheardMs: () => number;
  state: () => SpeakerState;
}

export function createDeck(mixer: Mixer, index: 0 | 1, onEvent: () => void): Deck {
  const audio = new Audio();
  const channel = mixer.channelFor(audio, index);
  let item: SpeakerItem | null = null;
  let gain = 0;
  let lagMs = 0;
  let ranOutAt: number | null = null;

  const startMs = (): number => item?.span?.startMs ?? 0;
  const sinceRunOutMs = (): number => (ranOutAt === null ? 0 : performance.now() - ranOutAt);
  const waitingMs = (): number => Math.max(0, lagMs - sinceRunOutMs());
  const positionMs = (): number => Math.max(0, audio.currentTime * 1000 - startMs() - waitingMs());
  const hasData = (): boolean => audio.readyState >= HTMLMediaElement.HAVE_FUTURE_DATA;

  function setGain(next: number): void {
    gain = next;
    if (!audio.paused) channel.setGain(gain, GAIN_GLIDE_MS);
  }

  function start(): void {
    channel.setGain(gain, 0);
    // A refusal is either a newer order or a bad file, which the `error` event reports.
    audio.play().catch(() => {});
  }

  function unplayedMs(): number {
    if (ranOutAt !== null || audio.ended) return 0;
    if (!item || Number.isNaN(audio.duration)) return Infinity;
    const playedMs = audio.currentTime * 1000;
    if (item.span) return Math.max(0, item.span.endMs - playedMs);
    const foundMs = audio.duration * 1000;
    // A whole file is over only when its element says so.
    return Math.max(1, (item.durationMs - foundMs > LENGTH_DOUBT_MS ? item.durationMs : foundMs) - playedMs);
  }

  function seek(toMs: number): void {
    channel.flush();
    lagMs = 0;
    ranOutAt = null;
    audio.currentTime = (startMs() + toMs) / 1000;
  }

  audio.preload = 'auto';
  for (const event of ['canplay', 'play', 'playing', 'pause', 'waiting', 'seeked', 'ended', 'error'])
    audio.addEventListener(event, onEvent);

  return {
    item: () => item,
    load(next) {
      if (!item && !next) return;
      item = next;
      if (next) audio.src = `/audio/${next.address}`;
      else audio.removeAttribute('src');
      audio.load();
      gain = next?.gain ?? 0;
      // An element that loads lets out the last samples of its former file.
      channel.setGain(0, 0);
      seek(next?.positionMs ?? 0);
    },
    runInto(next) {
      item = next;
      ranOutAt = null;
      setGain(next.gain);
    },
    setGain,
    seek,
    play() {
      if (item && audio.paused && hasData() && unplayedMs() > 0) start();
    },
    playBehind(atLeastMs) {
      channel.hold(atLeastMs);
      start();
    },
    setLag: (ms) => void (lagMs = ms),
    pause() {
      audio.pause();
      if (waitingMs() > 0) seek(positionMs());
    },
    runOut() {
      ranOutAt ??= performance.now();
      audio.pause();
    },
    positionMs,
    unplayedMs,
    unheardMs: () => unplayedMs() + waitingMs(),
    state() {
      if (audio.error) return 'failed';
      if (unplayedMs() === 0) return waitingMs() > 0 ? 'audible' : 'ended';
      return !audio.paused && !audio.seeking && hasData() ? 'audible' : 'silent';
    },
  };
}

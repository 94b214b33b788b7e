import type { InputOf } from '#shared/contract/index.ts';
import type { SpeakerItem } from '#shared/player.ts';
import { createDeck } from './deck.ts';
import { createMixer } from './mixer.ts';

/** How early the next item starts, which is how late a busy page may be with no gap. */
const LEAD_MS = 400;
/** A silence this near the expected end is the end. An earlier one belongs to the item. */
const END_DOUBT_MS = 150;
const REPORT_EVERY_MS = 500;
const NEAR_THE_END = { withinMs: LEAD_MS + 2 * REPORT_EVERY_MS, lookEveryMs: 8 };
const SHORTEST_GLIDE_MS = 30;

export interface Decks {
  /** Leaves alone an item that it has already moved on to. */
  load: (item: SpeakerItem | null) => void;
  /** What to move on to, with no gap, when the current item ends. */
  setNext: (item: SpeakerItem | null) => void;
  setSounding: (sounding: boolean) => void;
  seek: (positionMs: number) => void;
  setGain: (token: string, gain: number) => void;
  setVolume: (volume: number, overMs: number) => void;
  chime: () => void;
}

function runsInto(item: SpeakerItem | null, next: SpeakerItem | null): boolean {
  if (!item?.span || !next?.span || item.address !== next.address) return false;
  return Math.abs(next.span.startMs + next.positionMs - item.span.endMs) < END_DOUBT_MS;
}

/** Two decks that take turns: one sounds while the other holds the next item ready. */
export function createDecks(send: (report: InputOf<'speaker.report'>) => void): Decks {
  const mixer = createMixer(onJoin);
  let current = createDeck(mixer, 0, onEvent);
  let standby = createDeck(mixer, 1, onEvent);
  let next: SpeakerItem | null = null;
  let ready = false;
  let sounding = false;
  let joining = false;
  let reporting = 0;
  let looking = 0;

  function report(): void {
    const token = current.item()?.token;
    const state = current.state();
    // While two items are being joined, the joiner says when the first has ended.
    if (token && !(joining && state === 'ended')) send({ token, state, positionMs: current.positionMs() });
  }

  function moveOn(change: () => void): void {
    const [token, positionMs] = [current.item()?.token, current.positionMs()];
    change();
    next = null;
    if (token) send({ token, state: 'ended', positionMs, movedOnTo: current.item()?.token });
  }

  function onJoin(lagMs: number): void {
    if (!joining) return;
    joining = false;
    moveOn(() => {
      [current, standby] = [standby, current];
      current.setLag(lagMs);
      standby.load(null);
    });
    onEvent();
  }

  function callOffJoin(): void {
    if (!joining) return;
    joining = false;
    standby.pause();
    standby.seek(next?.positionMs ?? 0);
  }

  function lookAtTheEnd(): void {
    clearTimeout(looking);
    if (!sounding || !ready || !current.item()) return;
    const following = next;
    if (following && runsInto(current.item(), following)) {
      if (current.unplayedMs() === 0) moveOn(() => current.runInto(following));
    } else if (!joining && standby.item() && standby.state() !== 'failed' && current.unheardMs() <= LEAD_MS) {
      joining = true;
      standby.playBehind(current.unheardMs() - END_DOUBT_MS);
    }
    if (current.unplayedMs() === 0) current.runOut();
    if (current.state() === 'ended') report();
    else if (current.unplayedMs() < NEAR_THE_END.withinMs)
      looking = window.setTimeout(lookAtTheEnd, NEAR_THE_END.lookEveryMs);
  }

  /** Also undoes whatever else may have started or stopped an element. */
  function settle(): void {
    if (!sounding) callOffJoin();
    if (!joining) standby.pause();
    lookAtTheEnd();
    if (sounding && ready) current.play();
    else current.pause();
  }

  function onEvent(): void {
    settle();
    report();
  }

  function setNext(item: SpeakerItem | null): void {
    callOffJoin();
    next = item;
    standby.load(runsInto(current.item(), item) ? null : item);
  }

  void mixer.ready.then(() => {
    ready = true;
    settle();
  });

  return {
    load(item) {
      if (item && item.token === current.item()?.token) return report();
      setNext(null);
      current.load(item);
      settle();
    },
    setNext,
    chime() {
      if (sounding) mixer.chime();
    },
    setSounding(wanted) {
      if (wanted === sounding) return;
      sounding = wanted;
      mixer.setAwake(sounding);
      clearInterval(reporting);
      if (sounding) reporting = window.setInterval(onEvent, REPORT_EVERY_MS);
      settle();
    },
    seek(positionMs) {
      callOffJoin();
      current.seek(positionMs);
    },
    setGain(token, gain) {
      if (next?.token === token) next = { ...next, gain };
      for (const deck of [current, standby]) if (deck.item()?.token === token) deck.setGain(gain);
    },
    setVolume: (volume, overMs) =>
      mixer.setVolume(volume, sounding ? Math.max(overMs, SHORTEST_GLIDE_MS) : 0),
  };
}

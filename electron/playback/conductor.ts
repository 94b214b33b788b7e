import { SECOND } from '#shared/calendar.ts';
import type { PlayRequest } from '#shared/contract/player.ts';
import { AppError, type Failure } from '#shared/errors.ts';
import { type Item, type Uri } from '#shared/music.ts';
import { DEFAULT_VOLUME, type PlayerState, type RepeatMode } from '#shared/player.ts';
import type { Listener } from '#shared/session.ts';
import { wordedFor } from '../platform/failures.ts';
import { checkBedtimePlace } from './bedtime.ts';
import { closedError } from './limits.ts';
import { createLookAhead, LOOK_AHEAD_MS } from './lookAhead.ts';
import { pastFailure } from './pastFailure.ts';
import { playItem, type ItemPlayback, type ItemPlaybackDeps } from './itemPlayback.ts';
import { buildQueue, type BuildQueueDeps } from './buildQueue.ts';
import {
  albumAround,
  currentOf,
  EMPTY_QUEUE,
  keeping,
  movedTo,
  type Queue,
  shuffled,
  stepped,
  unshuffled,
  upcomingTracks,
} from './queue.ts';
import { createSleepTimer, type SleepSwitch } from './sleepTimer.ts';

/** Further into an item than this, "previous" goes back to its top. */
const RESTART_AFTER_MS = 3 * SECOND;

export interface ConductorDeps extends ItemPlaybackDeps, BuildQueueDeps {
  onChange: () => void;
  onProgress: (positionMs: number, audible: boolean) => void;
}

export interface Conductor {
  listener: Listener;
  state: () => PlayerState;
  positionMs: () => number;
  upcoming: () => Item[];
  play: (request: PlayRequest) => Promise<void>;
  jump: (uri: Uri) => Promise<void>;
  pause: () => Promise<void>;
  /** Pauses, and takes the item back from its output. */
  interrupt: () => Promise<void>;
  resume: () => Promise<void>;
  stop: () => Promise<void>;
  next: () => Promise<void>;
  previous: () => Promise<void>;
  seek: (positionMs: number) => Promise<void>;
  setVolume: (volume: number) => Promise<void>;
  setShuffle: (shuffle: boolean) => void;
  setRepeat: (repeat: RepeatMode) => void;
  setSleepTimer: SleepSwitch['set'];
  /** A rule has changed. */
  review: () => Promise<void>;
}

/** One listener's queue, from their sign-in to their sign-out. Of commands that overlap, the last one wins. */
export function createConductor(deps: ConductorDeps, listener: Listener): Conductor {
  const { clock, rules, budget, onProgress } = deps;
  const choices: Pick<PlayerState, 'shuffle' | 'repeat' | 'volume'> = {
    shuffle: false,
    repeat: 'off',
    volume: DEFAULT_VOLUME[listener.role],
  };
  let queue = EMPTY_QUEUE;
  let request: PlayRequest = {};
  let playing: ItemPlayback | null = null;
  /** Where the current item stopped, while nothing is playing. */
  let heldAtMs: number | null = null;
  let failure: Failure | null = null;
  let failuresInARow = 0;
  let lastCommand = 0;
  const lookAhead = createLookAhead(deps, listener);
  const sleep = createSleepTimer(clock, { onChange, onTime: () => void interrupt() });

  const positionMs = (): number => playing?.positionMs() ?? heldAtMs ?? 0;
  const following = (): Queue | null => stepped(queue, 1, choices.repeat !== 'off');

  const afterThisItem = (): Queue | null => (choices.repeat === 'one' ? queue : following());

  function aimAhead(): void {
    // An item that is loading may already sound, as the one that was made ready.
    if (!playing || playing.status() === 'loading') return;
    const isDue = playing.followedInMs() <= LOOK_AHEAD_MS && sleep.state()?.until !== 'endOfItem';
    const next = isDue ? afterThisItem() : null;
    const item = next && currentOf(next);
    lookAhead.aim(item ? { item, album: () => albumAround(next) } : null);
  }

  function onChange(): void {
    aimAhead();
    deps.onChange();
  }

  function shownItem(): Item | null {
    const item = currentOf(queue);
    return item && playing ? { ...item, durationMs: playing.durationMs() } : item;
  }

  function hold(at: Queue | null, atMs: number | null, how?: 'gapless'): Promise<void> {
    if (how === 'gapless') lookAhead.handOver();
    else lookAhead.aim(null);
    const saved = playing?.cancel() ?? Promise.resolve();
    playing = null;
    queue = at && currentOf(at) ? at : EMPTY_QUEUE;
    heldAtMs = atMs;
    onProgress(atMs ?? 0, false);
    onChange();
    return saved;
  }

  async function begin(at: Queue | null, atMs: number | null, how?: 'gapless'): Promise<void> {
    const saved = hold(at, atMs, how);
    const item = currentOf(queue);
    if (!item) return saved;
    playing = playItem(deps, {
      listener,
      item,
      from: request.from ?? null,
      positionMs: atMs,
      excerpt: request.excerpt ?? false,
      album: albumAround(queue),
      upcoming: upcomingTracks(queue),
      volume: () => choices.volume,
      sleepInMs: sleep.leftMs,
      onChange,
      onCheck: aimAhead,
      onProgress(progressMs, audible) {
        if (audible) failuresInARow = 0;
        aimAhead();
        onProgress(progressMs, audible);
      },
      onEnd: (cause) => void (cause ? recover(item, cause) : advance()),
    });
    // A start that fails hands over to another, which the caller waits for too.
    for (let waited: ItemPlayback | null = null; playing && playing !== waited; await waited.started)
      waited = playing;
  }

  function advance(): Promise<void> {
    if (request.excerpt) return hold(null, null);
    const next = afterThisItem();
    // The end can cross a pause on its way here.
    const rests = sleep.endsWithItem() || playing?.status() === 'paused';
    return rests || !next ? hold(next, 0) : begin(next, 0, 'gapless');
  }

  /** Goes on with what can still play, or else keeps the place. */
  function recover(item: Item, cause: Failure): Promise<void> {
    const wasPaused = playing?.status() === 'paused';
    if (cause.code === 'CONTENT_BLOCKED') {
      const rest = keeping(queue, ({ uri }) => uri !== item.uri);
      if (!currentOf(rest)) failure = wordedFor(listener, cause);
      return wasPaused ? hold(rest, null) : begin(rest, null);
    }
    failure = wordedFor(listener, cause);
    failuresInARow += 1;
    const rest = wasPaused ? null : pastFailure(queue, cause, failuresInARow);
    return rest ? begin(rest, null) : hold(queue, playing?.placeMs() ?? null);
  }

  /** Wraps what a listener asks for: it outdates any request still being prepared, and clears the last failure. */
  function command<Args extends unknown[]>(
    run: (...args: Args) => Promise<void>,
  ): (...args: Args) => Promise<void> {
    return (...args) => {
      lastCommand += 1;
      failure = null;
      failuresInARow = 0;
      return run(...args);
    };
  }

  const interrupt = command(() => hold(queue, playing?.placeMs() ?? heldAtMs));
  const pause = command(async () => (playing?.status() === 'loading' ? interrupt() : playing?.pause()));

  async function seek(wantedMs: number): Promise<void> {
    if (!playing)
      return hold(
        queue,
        Math.min(wantedMs, Math.max(0, (currentOf(queue)?.durationMs || Infinity) - SECOND)),
      );
    return playing.status() === 'loading' ? begin(queue, wantedMs) : playing.seek(wantedMs);
  }

  return {
    listener,
    positionMs,
    upcoming: () => queue.items,
    state: () => ({
      ...choices,
      status: playing?.status() ?? (currentOf(queue) ? 'paused' : 'idle'),
      item: shownItem(),
      from: request.from ?? null,
      excerpt: request.excerpt ?? false,
      hasNext: following() !== null && !playing?.isLast(),
      sleepTimer: sleep.state(),
      finishing: playing?.finishing() ?? false,
      arriving: playing?.arriving() ?? null,
      failure,
    }),
    play: command(async (wanted: PlayRequest) => {
      const ticket = lastCommand;
      const allowance = listener.role === 'child' ? await budget.allowanceOf(listener.childId) : null;
      if (allowance?.closed) throw closedError(allowance.closed);
      const built = await buildQueue(deps, listener, wanted);
      if (allowance) checkBedtimePlace(allowance, currentOf(built)?.uri);
      if (ticket !== lastCommand) return;
      request = wanted;
      const inOrder = !choices.shuffle || currentOf(built)?.kind === 'episode';
      const first = wanted.uri || inOrder ? built.index : Math.floor(Math.random() * built.items.length);
      await begin(inOrder ? built : shuffled({ ...built, index: first }, Math.random), null);
    }),
    jump: command(async (uri: Uri) => {
      const moved = movedTo(queue, uri);
      if (!moved) throw new AppError('NOT_FOUND', 'Contenu indisponible');
      if (!playing?.isLast()) await begin(moved, null);
    }),
    pause,
    interrupt,
    resume: command(async () => {
      if (!playing) await begin(queue, heldAtMs);
      else if (playing.status() === 'paused') await playing.resume();
    }),
    stop: command(() => {
      sleep.set(null);
      return hold(null, null);
    }),
    next: command(async () => {
      if (following() && !playing?.isLast()) await begin(following(), null);
    }),
    previous: command(() => {
      const before = positionMs() > RESTART_AFTER_MS ? null : stepped(queue, -1, choices.repeat !== 'off');
      return before ? begin(before, null) : seek(0);
    }),
    seek,
    async setVolume(volume) {
      choices.volume = volume;
      onChange();
      await playing?.review();
    },
    setShuffle(shuffle) {
      choices.shuffle = shuffle;
      queue = shuffle ? shuffled(queue, Math.random) : unshuffled(queue);
      onChange();
    },
    setRepeat(repeat) {
      choices.repeat = repeat;
      onChange();
    },
    setSleepTimer(after) {
      sleep.set(after);
      void playing?.review();
    },
    async review() {
      lookAhead.aim(null);
      await playing?.review();
      const gate = await rules.gateFor(listener);
      const current = currentOf(queue);
      const allowed = keeping(queue, (item) => (playing !== null && item === current) || !gate.refusal(item));
      if (currentOf(allowed) !== current) return hold(allowed, null);
      queue = allowed;
      onChange();
    },
  };
}

import { SECOND } from '#shared/calendar.ts';
import type { PlayRequest } from '#shared/contract/player.ts';
import { AppError, type Failure } from '#shared/errors.ts';
import { type Item, schemeOf, type Uri } from '#shared/music.ts';
import { DEFAULT_VOLUME, type PlayerState, type RepeatMode } from '#shared/player.ts';
import type { Listener } from '#shared/session.ts';
import { wordedFor } from '../platform/failures.ts';
import { checkBedtimePlace } from './bedtime.ts';
import { inBackground } from '../platform/log.ts';
import { closedError } from './limits.ts';
import { createLookAhead, LOOK_AHEAD_MS } from './lookAhead.ts';
import { pastFailure } from './pastFailure.ts';
import { playItem, type ItemPlayback, type ItemPlaybackDeps } from './itemPlayback.ts';
import { buildQueue, type BuildQueueDeps, playableIn } from './buildQueue.ts';
import { createKeptPlayer, type KeptPlayerDeps } from './keptPlayer.ts';
import {
  albumAround,
  currentOf,
  EMPTY_QUEUE,
  isStory,
  keeping,
  movedTo,
  type Queue,
  refilled,
  shuffled,
  stepped,
  unshuffled,
  upcomingTracks,
  withNext,
} from './queue.ts';
import { createSleepTimer, type SleepSwitch } from './sleepTimer.ts';

/** Further into an item than this, "previous" goes back to its top. */
const RESTART_AFTER_MS = 3 * SECOND;

export interface ConductorDeps extends ItemPlaybackDeps, BuildQueueDeps, KeptPlayerDeps {
  onChange: () => void;
  /** An item is about to take the output. */
  onBegin: () => void;
  onProgress: (positionMs: number, audible: boolean) => void;
}

export interface Conductor {
  listener: Listener;
  /** Resolves once it holds the volume and the queue that a child left. */
  restored: Promise<void>;
  state: () => PlayerState;
  positionMs: () => number;
  upcoming: () => Item[];
  play: (request: PlayRequest) => Promise<void>;
  playNext: (uri: Uri) => Promise<void>;
  jump: (uri: Uri) => Promise<void>;
  pause: () => Promise<void>;
  /** Pauses, and takes the item back from its output. */
  interrupt: () => Promise<void>;
  /** The same, for another listener's item. A request that is being prepared still stands. */
  giveWay: () => void;
  resume: () => Promise<void>;
  stop: () => Promise<void>;
  /** Stops for good, and keeps a child's volume and queue for their return. */
  leave: () => Promise<void>;
  next: () => Promise<void>;
  previous: () => Promise<void>;
  seek: (positionMs: number) => Promise<void>;
  skip: (byMs: number) => Promise<void>;
  setVolume: (volume: number) => Promise<void>;
  setShuffle: (shuffle: boolean) => void;
  setRepeat: (repeat: RepeatMode) => void;
  setSleepTimer: SleepSwitch['set'];
  /** That collection has been edited. */
  follow: (uri: Uri) => Promise<void>;
  /** A rule has changed. */
  review: () => Promise<void>;
}

/** One listener's queue, from their sign-in to their sign-out. Of commands that overlap, the last one wins. */
export function createConductor(deps: ConductorDeps, listener: Listener): Conductor {
  const { clock, log, rules, budget, history, onProgress } = deps;
  const choices: Pick<PlayerState, 'shuffle' | 'repeat' | 'volume'> = {
    shuffle: false,
    repeat: 'off',
    volume: DEFAULT_VOLUME[listener.role],
  };
  let queue = EMPTY_QUEUE;
  let request: PlayRequest = {};
  /** Put in by « lire ensuite », so an edit of the playlist that is playing leaves them in the queue. */
  const guests = new Set<Uri>();
  let playing: ItemPlayback | null = null;
  /** Where the current item stopped, while nothing is playing. */
  let heldAtMs: number | null = null;
  let failure: Failure | null = null;
  let failuresInARow = 0;
  let lastCommand = 0;
  let isRestored = false;
  let hasLeft = false;
  const child = listener.role === 'child' ? listener : null;
  const kept = child && createKeptPlayer(deps, child);
  const lookAhead = createLookAhead(deps, listener);
  const sleep = createSleepTimer(clock, { onChange, onTime: () => void interrupt() });

  const positionMs = (): number => playing?.positionMs() ?? heldAtMs ?? 0;
  // Shuffling and repeating are music's modes. A story's screen has no button to undo them.
  const wraps = (): boolean => choices.repeat !== 'off' && !isStory(queue);
  const shuffles = (): boolean => choices.shuffle && !isStory(queue);
  const following = (): Queue | null => stepped(queue, 1, wraps());

  const afterThisItem = (): Queue | null =>
    choices.repeat === 'one' && currentOf(queue)?.kind === 'track' ? queue : following();

  const sleepsAfterThisItem = (): boolean =>
    sleep.fallsBetween(currentOf(queue), currentOf(afterThisItem() ?? EMPTY_QUEUE));

  function aimAhead(): void {
    // An item that is loading may already sound, as the one that was made ready.
    if (!playing || playing.status() === 'loading') return;
    const next = playing.followedInMs() <= LOOK_AHEAD_MS && !sleepsAfterThisItem() ? afterThisItem() : null;
    const item = next && currentOf(next);
    lookAhead.aim(item ? { item, album: () => albumAround(next) } : null);
  }

  function keep(atMs: number | null): void {
    if (hasLeft || !isRestored) return;
    kept?.write({
      choices,
      from: request.from ?? null,
      queue: request.excerpt ? EMPTY_QUEUE : queue,
      positionMs: atMs,
    });
  }

  function onChange(): void {
    // After a crash, a song starts again and a story goes on from its own saved place.
    keep(playing ? null : heldAtMs);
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
    if (!item || hasLeft) return saved;
    deps.onBegin();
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
    // A story that is heard through goes on from the top of its next chapter, or of its first, now or later.
    const toCome = currentOf(next ?? { ...queue, index: 0 });
    if (child && toCome?.kind === 'episode')
      inBackground(log, 'forget a place', history.forgetPlace(child.childId, toCome.uri));
    const sleeps = sleepsAfterThisItem();
    if (sleeps) sleep.set(null);
    // The end can cross a pause on its way here.
    const rests = sleeps || playing?.status() === 'paused';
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

  function skip(byMs: number): Promise<void> {
    const wantedMs = positionMs() + byMs;
    const before = wantedMs < 0 && isStory(queue) && !playing?.isLast() ? stepped(queue, -1, false) : null;
    const lengthMs = before && currentOf(before)?.durationMs;
    if (!lengthMs) return seek(Math.max(0, wantedMs));
    const atMs = Math.max(0, lengthMs + Math.min(wantedMs, -RESTART_AFTER_MS));
    return playing && playing.status() !== 'paused' ? begin(before, atMs) : hold(before, atMs);
  }

  async function follow(uri: Uri): Promise<void> {
    const asked = request;
    if (asked.from !== uri) return;
    const fresh = await playableIn(deps, listener, uri);
    const current = currentOf(queue);
    if (asked !== request || !current) return;
    const next = refilled(queue, fresh, shuffles(), guests);
    if (currentOf(next) !== current)
      return playing && playing.status() !== 'paused' ? begin(next, null) : hold(next, null);
    queue = next;
    onChange();
  }

  async function restore(): Promise<void> {
    const left = await kept?.read();
    if (!child || !left) return;
    const item = currentOf(left.queue);
    const atMs =
      left.positionMs ?? (item?.kind === 'episode' ? await history.placeIn(child.childId, item.uri) : 0);
    if (hasLeft) return;
    Object.assign(choices, left.choices);
    request = left.from ? { from: left.from } : {};
    void hold(left.queue, atMs);
    if (left.from && (!left.whole || schemeOf(left.from) === 'family'))
      inBackground(log, 'complete a kept queue', follow(left.from));
  }

  const play = command(async (wanted: PlayRequest) => {
    const ticket = lastCommand;
    const allowance = listener.role === 'child' ? await budget.allowanceOf(listener.childId) : null;
    if (allowance?.closed) throw closedError(allowance.closed);
    const built = await buildQueue(deps, listener, wanted);
    if (allowance) checkBedtimePlace(allowance, currentOf(built)?.uri);
    if (ticket !== lastCommand) return;
    request = wanted;
    guests.clear();
    const inOrder = !choices.shuffle || currentOf(built)?.kind === 'episode';
    const first = wanted.uri || inOrder ? built.index : Math.floor(Math.random() * built.items.length);
    await begin(inOrder ? built : shuffled({ ...built, index: first }, Math.random), null);
  });

  async function playNext(uri: Uri): Promise<void> {
    const item = currentOf(await buildQueue(deps, listener, { uri }));
    if (item?.kind !== 'track') throw new AppError('INVALID_INPUT', 'Seul un titre peut être lu ensuite.');
    if (!currentOf(queue) || request.excerpt) return play({ uri });
    guests.add(item.uri);
    queue = withNext(queue, item);
    onChange();
  }

  const stop = command(() => {
    sleep.set(null);
    return hold(null, null);
  });

  return {
    listener,
    restored: restore()
      .catch((error: unknown) => log.warn('Could not restore a player', error))
      .then(() => void (isRestored = true)),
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
    play,
    playNext,
    jump: command(async (uri: Uri) => {
      const moved = movedTo(queue, uri);
      if (!moved) throw new AppError('NOT_FOUND', 'Contenu indisponible');
      if (!playing?.isLast()) await begin(moved, null);
    }),
    pause,
    interrupt,
    giveWay() {
      if (playing) void hold(queue, playing.placeMs());
    },
    resume: command(async () => {
      if (!playing) await begin(queue, heldAtMs);
      else if (playing.status() === 'paused') await playing.resume();
    }),
    stop,
    async leave() {
      keep(playing?.placeMs() ?? heldAtMs);
      hasLeft = true;
      await Promise.all([stop(), kept?.flush()]);
    },
    next: command(async () => {
      if (following() && !playing?.isLast()) await begin(following(), null);
    }),
    previous: command(() => {
      const before = positionMs() > RESTART_AFTER_MS ? null : stepped(queue, -1, wraps());
      return before ? begin(before, null) : seek(0);
    }),
    seek,
    skip: command(skip),
    follow,
    async setVolume(volume) {
      choices.volume = volume;
      onChange();
      await playing?.review();
    },
    setShuffle(shuffle) {
      choices.shuffle = shuffle;
      queue = shuffles() ? shuffled(queue, Math.random) : unshuffled(queue);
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

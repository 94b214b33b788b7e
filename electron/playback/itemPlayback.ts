import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { SECOND } from '#shared/calendar.ts';
import { AppError, type Failure } from '#shared/errors.ts';
import { EXCERPT_MS, isItem, type Item, type Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { EventLog } from '../household/eventLog.ts';
import { toFailure } from '../platform/failures.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { RuleBook } from '../rules/index.ts';
import type { OutputDriver } from './outputDriver.ts';
import { FADE_MS, volumeStep } from './fade.ts';
import { keepLimits } from './limits.ts';
import { createMeter, type Meter, type MeterDeps, SAVE_EVERY_MS } from './meter.ts';
import type { OutputReport } from './output.ts';
import { allowsTwin, vetForPlay } from './vetForPlay.ts';

/** A story that faded goes on from this long before its fade. */
const BEFORE_THE_FADE_MS = 3 * SECOND;

export interface ItemPlaybackDeps extends MeterDeps {
  log: Log;
  eventLog: EventLog;
  catalogue: Catalogue;
  rules: RuleBook;
  outputDriver: OutputDriver;
}

export interface Cue {
  listener: Listener;
  item: Item;
  from: Uri | null;
  /** Null starts a song at the top, and a story where the child left it. */
  positionMs: number | null;
  excerpt: boolean;
  album: Item[];
  upcoming: Item[];
  /** The listener's own setting, before the ceiling. */
  volume: () => number;
  /** Until the listener's own sleep timer ends, or never. */
  sleepInMs: () => number;
  onProgress: (positionMs: number, audible: boolean) => void;
  onChange: () => void;
  /** The limits have just been checked. */
  onCheck: () => void;
  /** With no failure, it played to its end. Not called after `cancel`. */
  onEnd: (failure: Failure | null) => void;
}

export interface ItemPlayback {
  /** Resolves once the item is on its way, or has ended. */
  started: Promise<void>;
  status: () => 'loading' | 'playing' | 'paused';
  positionMs: () => number | null;
  /** As its source knows it now: audio that has arrived may be longer than was announced. */
  durationMs: () => number;
  /** Where to go on from, if it stops now. */
  placeMs: () => number | null;
  /** How soon another item may follow this one, or never. */
  followedInMs: () => number;
  finishing: () => boolean;
  /** Under « une histoire, puis dodo », no other item may replace it. */
  isLast: () => boolean;
  arriving: () => number | null;
  pause: () => Promise<void>;
  resume: () => Promise<void>;
  seek: (positionMs: number) => Promise<void>;
  /** Asks the gate, the limits and the ceiling again. */
  review: () => Promise<void>;
  /** Silences it at once, and resolves when its time is saved. */
  cancel: () => Promise<void>;
}

/** One item from its permit to its end: vetted before it sounds and while it does, metered, and stopped by the limits. */
export function playItem(deps: ItemPlaybackDeps, cue: Cue): ItemPlayback {
  const { clock, log, eventLog, catalogue, rules, budget, history, outputDriver } = deps;
  const { listener } = cue;
  const childId = listener.role === 'child' ? listener.childId : null;
  const permit = new AbortController();
  const { signal } = permit;
  const inTurn = pLimit(1);
  const limits = childId === null ? null : keepLimits(budget, childId, cue.item.uri, cue.onChange);
  let { item, positionMs } = cue;
  let status: ReturnType<ItemPlayback['status']> = 'loading';
  let meter: Meter | null = null;
  let savedAt = -Infinity;
  let volume = { level: 0, fading: false };
  let ceiling = 1;
  let change = { at: Infinity, ceiling, stopsIt: false };
  let fadedFromMs: number | null = null;
  let arriving: number | null = null;
  let loaded: Promise<void> = Promise.resolve();
  let stopWatching: Unsubscribe = () => {};

  // An episode's length may be unknown until it is downloaded.
  const lengthMs = (): number => Math.min(cue.excerpt ? EXCERPT_MS : Infinity, item.durationMs || Infinity);
  const remainingMs = (): number => lengthMs() - (positionMs ?? 0);
  const placeMs = (): number | null =>
    item.kind === 'episode' && fadedFromMs !== null
      ? Math.max(0, fadedFromMs - BEFORE_THE_FADE_MS)
      : positionMs;

  function close(how: 'left' | 'finished'): Promise<void> {
    if (signal.aborted) return Promise.resolve();
    meter?.setAudible(false);
    stopWatching();
    permit.abort(new AppError('CANCELLED', 'Lecture interrompue'));
    const saving = meter?.save({ positionMs: placeMs() ?? 0, end: how }) ?? Promise.resolve();
    return saving.catch((error: unknown) => log.error('Could not save the end of a play', error));
  }

  function end(failure: Failure | null): void {
    if (signal.aborted) return;
    if (limits && !failure) inBackground(log, 'count a bedtime item', limits.bedtime.finish());
    void close(failure || cue.excerpt ? 'left' : 'finished');
    cue.onEnd(failure);
  }

  /** Whatever goes wrong while deciding, the answer is silence. */
  function guarded(work: () => Promise<void>): Promise<void> {
    return inTurn(async () => {
      try {
        if (!signal.aborted) await work();
      } catch (error) {
        if (!(error instanceof AppError)) log.error('Playback stopped', error);
        end(toFailure(error));
      }
    });
  }

  /** Tells the meter whether time counts now, and notes the ceiling and the next change of the rules. */
  async function followRules(): Promise<void> {
    if (!childId) return;
    const askedAt = clock.monotonic();
    const next = await rules.nextChangeFor(childId);
    const { counted, volumeCeiling } = await rules.inForceFor(childId);
    meter?.setCounted(counted);
    ceiling = volumeCeiling / 100;
    change = { at: askedAt + next.inMs, ceiling: next.volumeCeiling / 100, stopsIt: next.refuses(item) };
  }

  /** Keeps the volume under the ceiling and on its way down before a silence. Answers how soon to call again. */
  function steerVolume(): number {
    const changeInMs = change.at - clock.monotonic();
    const silentInMs = Math.min(
      cue.sleepInMs(),
      limits?.silentInMs() ?? Infinity,
      change.stopsIt ? changeInMs : Infinity,
    );
    const step = volumeStep({
      silentInMs,
      ceiling,
      nextCeiling: change.ceiling,
      nextCeilingInMs: changeInMs,
    });
    fadedFromMs = silentInMs > FADE_MS ? null : (fadedFromMs ?? positionMs);
    const wanted = { level: cue.volume() * step.share, fading: step.overMs > 0 };
    if (!isDeepStrictEqual(wanted, volume)) void outputDriver.setVolume(wanted.level, step.overMs);
    volume = wanted;
    return step.nextInMs;
  }

  async function checkLimits(): Promise<number> {
    const heardMs = meter?.count() ?? 0;
    return (await limits?.check(heardMs, remainingMs())) ?? Infinity;
  }

  async function review(): Promise<void> {
    const [known] = await catalogue.recall([item.uri], listener);
    vetForPlay(await rules.gateFor(listener), known && isItem(known) ? known : item);
    await followRules();
  }

  async function watch(): Promise<void> {
    const safeForMs = await checkLimits();
    if (meter && meter.count() > 0 && clock.monotonic() - savedAt > SAVE_EVERY_MS - SECOND) {
      savedAt = clock.monotonic();
      await meter.save({ positionMs: placeMs() ?? 0 });
      await review();
    }
    stopWatching();
    if (signal.aborted) return;
    const steadyForMs = steerVolume();
    if (status === 'paused') return;
    cue.onCheck();
    stopWatching = clock.after(Math.min(SECOND, safeForMs, steadyForMs), () => void guarded(watch));
  }

  async function learnLength(): Promise<void> {
    const [known] = await catalogue.recall([item.uri], listener);
    if (known && isItem(known)) item = { ...item, durationMs: known.durationMs };
    cue.onChange();
  }

  function report(news: OutputReport): void {
    if (signal.aborted) return;
    if (news.type === 'arriving') {
      arriving = news.fraction < 1 ? news.fraction : null;
      if (arriving === null) void guarded(learnLength);
      return cue.onChange();
    }
    if (news.type !== 'progress') return end(news.type === 'failed' ? news.failure : null);
    positionMs = news.positionMs;
    meter?.setAudible(news.audible && status !== 'paused');
    cue.onProgress(positionMs, news.audible);
    if (cue.excerpt && positionMs >= EXCERPT_MS) end(null);
  }

  async function start(): Promise<void> {
    await checkLimits();
    const fresh = await catalogue.lookUp(item.uri, { listener, purpose: 'play', signal });
    if (!isItem(fresh) || !fresh.available) throw new AppError('NOT_FOUND', 'Contenu indisponible');
    item = fresh;
    if (childId) {
      // Time that could not be saved earlier keeps the music off until it can.
      await budget.save();
      positionMs ??= item.kind === 'episode' && !cue.excerpt ? await history.placeIn(childId, item.uri) : 0;
      meter = createMeter(deps, childId, item, cue.from);
    }
    await followRules();
    await watch();
    const gate = await rules.gateFor(listener);
    const vetted = vetForPlay(gate, item, eventLog);
    const loading = outputDriver.load({
      item: vetted,
      listener,
      strict: gate.strict,
      positionMs: positionMs ?? 0,
      volume: volume.level,
      album: cue.album,
      upcoming: cue.upcoming,
      signal,
      report,
      allowsInstead: (uri) => allowsTwin(deps, { listener, purpose: 'play', signal }, item, uri),
    });
    loaded = loading.then(
      () => {
        if (signal.aborted) return;
        status = 'playing';
        cue.onChange();
      },
      (error: unknown) => end(toFailure(error)),
    );
  }

  return {
    started: guarded(start).then(() => loaded),
    status: () => status,
    positionMs: () => positionMs,
    durationMs: () => item.durationMs,
    placeMs,
    followedInMs: () => (cue.excerpt || limits?.followable() === false ? Infinity : remainingMs()),
    isLast: () => limits?.bedtime.isLast() ?? false,
    finishing: () => limits?.finishing() ?? false,
    arriving: () => arriving,
    async pause() {
      status = 'paused';
      meter?.setAudible(false);
      stopWatching();
      cue.onChange();
      await Promise.all([
        outputDriver.pause(),
        guarded(async () => meter?.save({ positionMs: placeMs() ?? 0 })),
      ]);
    },
    async resume() {
      status = 'playing';
      await guarded(review);
      await guarded(watch);
      if (signal.aborted || status !== 'playing') return;
      cue.onChange();
      await outputDriver.resume();
    },
    async seek(wantedMs) {
      // A position past the end would make a streaming service start a track of its own choosing.
      positionMs = Math.max(0, Math.min(wantedMs, lengthMs() - SECOND));
      fadedFromMs = null;
      cue.onProgress(positionMs, false);
      await outputDriver.seek(positionMs);
    },
    review: () => guarded(() => review().then(watch)),
    cancel: () => close('left'),
  };
}

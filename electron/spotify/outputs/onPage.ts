import { MINUTE, SECOND } from '#shared/calendar.ts';
import { LEASE } from '#shared/player.ts';
import { GOOD_PLAY_MS } from '#shared/spotify.ts';
import type { Timers } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Unsubscribe } from '../../platform/signal.ts';
import type { Permit } from '../../playback/output.ts';
import type { PlayerApi } from '../api/playerApi.ts';
import { type Cause, isBecause, SpotifyError } from '../failures.ts';
import type { PageReport, Silence } from '../page/messages.ts';
import { unlessAborted } from '../timeouts.ts';
import type { BadPlays } from './badPlays.ts';
import { type PageDevice, pageDevice } from './pageDevice.ts';
import type { PageKeeper } from './pageKeeper.ts';
import type { PlayerPage } from './playerPage.ts';
import { looksLikeTwin, MOST_PLAYS, type SpotifyPlayback, shortOfTheEnd } from './spotifyPlayback.ts';

/** How long the item may take to show in the SDK, to sound once it has, and to follow an advert. */
const SOUND_DUE_MS = { unseen: 5 * SECOND, loading: 15 * SECOND, advert: 5 * MINUTE } as const;
/** What a fresh browser may put right. */
const DEVICE_TROUBLE: Cause[] = ['notFound', 'deviceNotFound', 'activationFailed', 'readyTimedOut'];

interface Deps {
  keeper: Pick<PageKeeper, 'pageFor' | 'touch'>;
  playerApi: Pick<PlayerApi, 'play' | 'state'>;
  /** A browser lives in real time, whatever the family's clock says. */
  timers: Timers;
  badPlays: BadPlays;
}

/** One permit on the player page. It plays the item again, in place, after a silent play, a lost connection or a lost browser. */
export function playOnPage(permit: Permit, id: number, deps: Deps): SpotifyPlayback {
  const { keeper, timers, badPlays } = deps;
  const { item } = permit;
  const { parentId } = permit.listener;
  let { positionMs, volume } = permit;
  let page: PlayerPage | null = null;
  let device: PageDevice | null = null;
  let unsubscribe: Unsubscribe = () => {};
  let stopExpecting: Unsubscribe = () => {};
  /** `paused` can be resumed on the page; `unloaded` is a pause that takes a new play. */
  let state: 'starting' | 'playing' | 'recovering' | 'paused' | 'unloaded' | 'over' = 'starting';
  /** Aborted when the start or the recovery under way is no longer wanted. */
  let attempt = new AbortController();
  let silence: Silence | null = null;
  /** Since the last play or resume. `at` is null while it is silent. */
  let heard = { ms: 0, at: null as number | null };
  let playsLeft = MOST_PLAYS;
  let mayReplaceBrowser = true;

  function become(next: typeof state): AbortSignal {
    state = next;
    stopExpecting();
    attempt.abort();
    attempt = new AbortController();
    return AbortSignal.any([permit.signal, attempt.signal]);
  }

  function fail(error: unknown): void {
    if (state === 'over' || permit.signal.aborted || isBecause(error, 'cancelled')) return;
    become('over');
    page?.send({ type: 'stop' });
    permit.report({ type: 'failed', failure: toFailure(error) });
  }

  /** A stall after a good play is the network's, and is waited out. */
  function expectSound(): void {
    stopExpecting();
    if (state !== 'playing' || heard.at !== null || heard.ms >= GOOD_PLAY_MS) return;
    const awaited = silence === 'advert' ? silence : silence || heard.ms > 0 ? 'loading' : 'unseen';
    stopExpecting = timers.after(SOUND_DUE_MS[awaited], () => {
      // It may have been paused from a phone, so the next item is not started.
      if (heard.ms > 0) fail(new SpotifyError('licenceRefused'));
      else start(become('starting')).catch(fail);
    });
  }

  function onProgress(report: Extract<PageReport, { type: 'progress' }>): void {
    const now = timers.monotonic();
    heard = { ms: heard.ms + now - (heard.at ?? now), at: report.audible ? now : null };
    if (report.audible) silence = null;
    if (report.audible && state === 'recovering') become('playing');
    if (heard.ms >= GOOD_PLAY_MS) {
      badPlays.clear();
      playsLeft = MOST_PLAYS;
    }
    expectSound();
    ({ positionMs } = report);
    permit.report({ type: 'progress', audible: report.audible, positionMs });
  }

  async function recover(signal: AbortSignal): Promise<void> {
    await device?.waitForReturn(signal);
    await start(become('starting'));
  }

  function onSilence(why: Silence): void {
    silence = why;
    if (why === 'gone' && state === 'playing') recover(become('recovering')).catch(fail);
    else if (why === 'gone' && state === 'paused') become('unloaded');
    else expectSound();
  }

  async function considerTwin(uri: string): Promise<void> {
    onSilence('loading');
    if (!(await permit.allowsInstead(uri))) fail(new SpotifyError('twinRefused'));
    else if (!permit.signal.aborted) page?.send({ type: 'allow', uri });
  }

  function onPlaybackError(): void {
    if (heard.ms >= GOOD_PLAY_MS) fail(new SpotifyError('playbackFailed'));
    else fail(badPlays.add(heard.ms > 0 ? 'cutShort' : 'noSound'));
  }

  function onBrowserLost(): void {
    if (permit.signal.aborted) return;
    onProgress({ type: 'progress', permit: id, audible: false, positionMs });
    if (state === 'playing' || state === 'recovering') replaceBrowser(become('starting')).catch(fail);
    else if (state === 'paused') become('unloaded');
  }

  function hear(report: PageReport | { type: 'lost' }): void {
    if (report.type === 'lost') onBrowserLost();
    else if (report.type === 'trouble') {
      if (report.cause !== 'playbackFailed') fail(new SpotifyError(report.cause));
      // A lost connection brings errors of its own.
      else if (state !== 'recovering' && state !== 'unloaded') onPlaybackError();
    } else if (!('permit' in report) || report.permit !== id) return;
    else if (report.type === 'progress') onProgress(report);
    else if (report.type === 'silent') onSilence(report.why);
    else if (report.type === 'stranger') {
      if (report.linked || looksLikeTwin(item, report.title)) considerTwin(report.uri).catch(fail);
    } else if (report.type === 'ended') {
      badPlays.clear();
      permit.report({ type: 'ended' });
    } else fail(new SpotifyError('inUse'));
  }

  function leavePage(): void {
    unsubscribe();
    device?.close();
  }

  async function play(signal: AbortSignal): Promise<void> {
    const opened = await unlessAborted(keeper.pageFor(parentId), signal);
    if (opened !== page || !device) {
      leavePage();
      page = null;
      await unlessAborted(opened.ready, signal);
      page = opened;
      device = pageDevice(page, parentId, deps);
      unsubscribe = page.reports.subscribe(hear);
    }
    silence = null;
    heard = { ms: 0, at: null };
    page.send({ type: 'permit', permit: id, uri: item.uri, volume, leaseMs: LEASE.lastsMs });
    await device.play(item.uri, shortOfTheEnd(item, positionMs), signal);
    if (!page.isAlive()) throw new SpotifyError('activationFailed');
    if (signal.aborted) return;
    state = 'playing';
    if (silence) onSilence(silence);
    else expectSound();
  }

  async function replaceBrowser(signal: AbortSignal): Promise<void> {
    if (!mayReplaceBrowser) throw new SpotifyError('retryFailed');
    mayReplaceBrowser = false;
    await page?.close();
    await play(signal).catch((error: unknown) => {
      throw isBecause(error, 'notFound', 'deviceNotFound') ? new SpotifyError('retryFailed') : error;
    });
  }

  async function start(signal: AbortSignal): Promise<void> {
    if (playsLeft === 0) throw badPlays.add(heard.ms > 0 ? 'cutShort' : 'noSound');
    playsLeft -= 1;
    await play(signal).catch((error: unknown) => {
      if (isBecause(error, ...DEVICE_TROUBLE)) return replaceBrowser(signal);
      throw isBecause(error, 'refused') ? new SpotifyError('playbackFailed') : error;
    });
  }

  function startAfresh(): Promise<void> {
    playsLeft = MOST_PLAYS;
    mayReplaceBrowser = true;
    return start(become('starting'));
  }

  return {
    start: startAfresh,
    async pause() {
      if (state !== 'over') become(state === 'playing' || state === 'paused' ? 'paused' : 'unloaded');
      await page?.silence('pause');
    },
    async resume() {
      if (state === 'unloaded') return startAfresh();
      if (state !== 'paused') return;
      become('playing');
      heard = { ms: 0, at: null };
      page?.send({ type: 'resume' });
      expectSound();
    },
    async seek(wantedMs) {
      positionMs = shortOfTheEnd(item, wantedMs);
      page?.send({ type: 'seek', positionMs });
    },
    async setVolume(wanted) {
      volume = wanted;
      page?.send({ type: 'volume', volume });
    },
    async stop() {
      become('over');
      leavePage();
      await page?.silence('stop');
    },
    renewLease() {
      keeper.touch();
      page?.send({ type: 'lease', leaseMs: LEASE.lastsMs });
    },
  };
}

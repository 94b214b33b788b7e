import { SECOND } from '#shared/calendar.ts';
import { LEASE } from '#shared/player.ts';
import type { ConnectDevice } from '#shared/spotify.ts';
import type { Timers } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Unsubscribe } from '../../platform/signal.ts';
import type { Permit } from '../../playback/output.ts';
import type { Device, PlayerApi } from '../api/playerApi.ts';
import type { PlaybackState } from '../api/shapes.ts';
import { type Cause, isBecause, SpotifyError } from '../failures.ts';
import { unlessAborted } from '../timeouts.ts';
import type { DevicePauses, PauseOrder } from './devicePause.ts';
import { looksLikeTwin, MOST_PLAYS, type SpotifyPlayback, shortOfTheEnd } from './spotifyPlayback.ts';

/** The waits before each look for an item that is not heard: it has just been asked for, or has dropped out of sight. */
const SEARCH_MS = [SECOND, SECOND, 2 * SECOND];
const POLL_MS = { advert: 5 * SECOND, playing: 15 * SECOND } as const;
/** With no mute gate, stopping this far from the end is all that keeps autoplay out. */
const END_MARGIN_MS = 1500;
/** The last look comes this long before the stop, which does not wait for its answer. */
const LAST_LOOK_MS = SECOND;

interface Deps {
  playerApi: PlayerApi;
  clock: Timers;
  pauses: DevicePauses;
  /** The names of the devices that were heard only with a context. */
  needContext: Set<string>;
  /** Nothing will play on this device until a parent sees to it. */
  onStopped: (error: SpotifyError) => void;
}

/** One permit on a Spotify Connect device. All goes through the network, so nothing here is guaranteed. */
export function playOnDevice(permit: Permit, chosen: ConnectDevice, deps: Deps): SpotifyPlayback {
  const { playerApi, clock, pauses, needContext } = deps;
  const { item, signal, listener } = permit;
  const { parentId, role } = listener;
  const allowed = new Set([item.uri]);
  let { volume } = permit;
  let beforeFade = volume;
  let device: Device = { ...chosen, takesVolume: false, isApp: false };
  let known = { positionMs: shortOfTheEnd(item, permit.positionMs), at: 0, playing: false };
  /** Where Spotify last showed the item, or was asked to put it. It is heard only if it has moved from there. */
  let shownAtMs = known.positionMs;
  /** Null unless it has been asked to play, and not paused since. */
  let seen: PauseOrder['seen'] | null = null;
  let plays = 0;
  let inContext = false;
  let misses = 0;
  let leasedAt = clock.monotonic();
  let timers: Unsubscribe[] = [];
  /** Aborted at each command, so that a look or a new play begun before it is dropped. */
  let watching = new AbortController();

  const position = (): number => known.positionMs + (known.playing ? clock.monotonic() - known.at : 0);
  const target = () => ({
    parentId,
    deviceId: device.id,
    signal: AbortSignal.any([signal, watching.signal]),
  });

  function note(positionMs: number, playing: boolean): void {
    known = { positionMs, playing, at: clock.monotonic() };
    permit.report({ type: 'progress', audible: playing, positionMs });
  }

  function fail(error: unknown): void {
    if (!isBecause(error, 'cancelled')) permit.report({ type: 'failed', failure: toFailure(error) });
  }

  function stopped(why: Cause): SpotifyError {
    const error = new SpotifyError(why);
    deps.onStopped(error);
    return error;
  }

  function stopWatching(): void {
    watching.abort();
    watching = new AbortController();
    for (const cancel of timers) cancel();
  }

  function tick(): void {
    if (clock.monotonic() - leasedAt > LEASE.lastsMs) void hush();
    else note(position(), known.playing);
  }

  function end(): void {
    if (seen === 'earlier') seen = 'justNow';
    permit.report({ type: 'ended' });
  }

  function lookIn(ms: number): void {
    stopWatching();
    if (signal.aborted) return;
    const untilEndMs = known.playing ? item.durationMs - END_MARGIN_MS - position() : Infinity;
    timers = [clock.every(SECOND, tick)];
    if (known.playing) timers.push(clock.after(Math.max(0, untilEndMs), end));
    if (untilEndMs > 2 * LAST_LOOK_MS)
      timers.push(clock.after(Math.min(ms, untilEndMs - LAST_LOOK_MS), () => void look().catch(fail)));
  }

  async function isOurs({ item: playing }: NonNullable<PlaybackState>): Promise<boolean> {
    if (!playing) return false;
    const uri = `spotify:${playing.type}:${playing.id}`;
    if (allowed.has(uri)) return true;
    if (seen !== 'never' || !(playing.linked_from?.uri === item.uri || looksLikeTwin(item, playing.name)))
      return false;
    if (!(await permit.allowsInstead(uri))) throw new SpotifyError('twinRefused');
    allowed.add(uri);
    return true;
  }

  async function look(): Promise<void> {
    const outdated = watching.signal;
    const state = await playerApi.state(parentId).catch(() => undefined);
    const here = state?.device.id === device.id ? state : null;
    const ours = here !== null && !outdated.aborted && (await isOurs(here));
    if (outdated.aborted) return;

    const heard = ours && here.is_playing && here.progress_ms !== shownAtMs;
    if (state === undefined) {
      // When Spotify does not answer, the device plays on, and so the time still counts.
      note(position(), known.playing || seen === 'never');
    } else if (here?.currently_playing_type === 'ad') {
      note(position(), false);
      return lookIn(POLL_MS.advert);
    } else if (heard || (ours && seen !== 'never')) {
      seen = 'earlier';
      misses = 0;
      shownAtMs = here.progress_ms;
      if (inContext) needContext.add(device.name);
      note(shownAtMs, heard);
      if (!heard && here.is_playing) return lookIn(POLL_MS.advert);
    } else return onMissing(state, here);
    lookIn(POLL_MS.playing);
  }

  /** `here` is the state again, if it is this device's. */
  async function onMissing(state: PlaybackState, here: PlaybackState): Promise<void> {
    const elsewhere = here === null && state?.is_playing === true;
    if (seen === 'never') note(known.positionMs, false);
    else if (item.durationMs - position() <= END_MARGIN_MS + 2 * LAST_LOOK_MS && !elsewhere) return end();
    else if (elsewhere || here?.item) {
      if (elsewhere) seen = null;
      throw new SpotifyError('inUse');
    }
    misses += 1;
    const waitMs = SEARCH_MS[misses];
    if (waitMs) return lookIn(waitMs);
    if (seen !== 'never') throw new SpotifyError('deviceNotFound');
    if (plays < MOST_PLAYS) return playOrSayWhy();
    if (!elsewhere) throw stopped(role === 'child' ? 'deviceUnfit' : 'deviceSilent');
    seen = null;
    throw new SpotifyError('inUse');
  }

  async function hush(): Promise<void> {
    stopWatching();
    note(position(), false);
    const order = seen && { parentId, device, seen };
    seen = null;
    if (order) await pauses.pause(order);
  }

  async function applyVolume(): Promise<void> {
    if (!device.takesVolume) return;
    await playerApi.setVolume({ ...target(), signal }, volume).catch((error: unknown) => {
      throw isBecause(error, 'refused') ? stopped('volumeRefused') : error;
    });
  }

  async function play(): Promise<void> {
    const wanted = target().signal;
    // A device's id changes from time to time; its name does not.
    const devices = await unlessAborted(playerApi.devices(parentId), wanted);
    const found =
      devices.find(({ id }) => id === chosen.id) ?? devices.find(({ name }) => name === chosen.name);
    if (!found) throw new SpotifyError('deviceNotFound');
    device = found;
    // A parent's speaker keeps its own volume until they move the slider.
    if (role === 'child') await unlessAborted(applyVolume(), wanted);
    // Spotify's own apps stay silent without the album. A child never gets it: its next track has not been vetted.
    inContext = role === 'parent' && (device.isApp || needContext.has(device.name) || plays > 1);
    pauses.callOff({ parentId, device });
    seen = 'never';
    misses = 0;
    shownAtMs = Math.round(known.positionMs);
    await playerApi.play(target(), item.uri, shownAtMs, inContext ? item.within[0] : undefined);
    lookIn(SECOND);
  }

  function playOrSayWhy(): Promise<void> {
    stopWatching();
    plays += 1;
    return play()
      .catch((error: unknown) => (isBecause(error, 'notFound') ? play() : Promise.reject(error)))
      .catch((error: unknown) => {
        // A play that failed may yet have gone through, but must not be taken for a reason to pause the phone.
        if (seen && !isBecause(error, 'cancelled')) seen = 'earlier';
        if (isBecause(error, 'notFound')) throw new SpotifyError('retryFailed');
        throw isBecause(error, 'refused') ? new SpotifyError('devicePlayFailed') : error;
      });
  }

  function start(): Promise<void> {
    plays = 0;
    note(shortOfTheEnd(item, position()), false);
    return playOrSayWhy();
  }

  return {
    start,
    pause: hush,
    async stop() {
      await hush();
      // A device keeps its volume, and the family would find it mute.
      if (device.takesVolume && volume < beforeFade)
        await playerApi
          .setVolume({ ...target(), signal: AbortSignal.timeout(2 * SECOND) }, beforeFade)
          .catch(() => {});
    },
    // Naming the item again, since a bare "play" would resume whatever the account has played since.
    resume: start,
    async seek(wantedMs) {
      const positionMs = shortOfTheEnd(item, wantedMs);
      // Until it is heard, there may be nothing to seek in.
      if (seen === 'never') {
        note(positionMs, false);
        return start();
      }
      if (seen) await playerApi.seek({ ...target(), signal }, positionMs);
      shownAtMs = positionMs;
      note(positionMs, known.playing);
      if (seen) lookIn(2 * SECOND);
    },
    async setVolume(wanted, overMs = 0) {
      // Nothing says how loud a parent's speaker is, so a fade could start by turning it up.
      if (role === 'parent' && (overMs > 0 || wanted === volume)) return;
      if (overMs === 0) beforeFade = wanted;
      volume = wanted;
      await applyVolume();
    },
    renewLease() {
      leasedAt = clock.monotonic();
    },
  };
}

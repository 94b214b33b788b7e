import { MINUTE, SECOND } from '#shared/calendar.ts';
import type { Uri } from '#shared/music.ts';
import type { Timers } from '../../platform/clock.ts';
import type { PlayerApi } from '../api/playerApi.ts';
import { isBecause, SpotifyError } from '../failures.ts';
import { delayOn, unlessAborted } from '../timeouts.ts';
import type { PlayerPage } from './playerPage.ts';

/** The Web API answers 404 for 1 to 3 s after the SDK's `ready`. A new device would start that wait again. */
const NEW_DEVICE_WAITS_MS = [1000, 1000, 1000, 2000, 3000];
/** How long the SDK has to find its connection again: before an item, and in the middle of one. */
const RECONNECT_MS = { before: 30 * SECOND, during: MINUTE } as const;
/** Spotify takes a moment to show which device has the stream. */
const ASK_AGAIN_MS = 2 * SECOND;

/** The player page as the Web API sees it: a device that is known late, and that comes and goes with the connection. */
export interface PageDevice {
  /** To call just after a permit, which the page answers with its device id. */
  play: (uri: Uri, positionMs: number, signal: AbortSignal) => Promise<void>;
  /** After the stream has left the page: resolves once it may be taken back, and rejects if another device has it. */
  waitForReturn: (signal: AbortSignal) => Promise<void>;
  close: () => void;
}

export function pageDevice(
  page: PlayerPage,
  parentId: string,
  { playerApi, timers }: { playerApi: Pick<PlayerApi, 'play' | 'state'>; timers: Timers },
): PageDevice {
  const ownIds = new Set<string | null>();
  let deviceId: string | null = null;
  let changed = Promise.withResolvers<void>();

  const close = page.reports.subscribe((report) => {
    if (report.type !== 'device' && report.type !== 'lost') return;
    deviceId = report.type === 'device' ? report.deviceId : null;
    if (deviceId) ownIds.add(deviceId);
    changed.resolve();
    changed = Promise.withResolvers();
  });

  async function connected(withinMs: number, signal: AbortSignal): Promise<string> {
    const deadline = timers.monotonic() + withinMs;
    for (let leftMs = withinMs; ; leftMs = deadline - timers.monotonic()) {
      if (deviceId) return deviceId;
      if (!page.isAlive()) throw new SpotifyError('activationFailed');
      if (leftMs <= 0) throw new SpotifyError('readyTimedOut');
      const cancel = timers.after(leftMs, changed.resolve);
      await unlessAborted(changed.promise, signal).finally(cancel);
    }
  }

  /** False when Spotify does not answer. */
  async function isFree(signal: AbortSignal): Promise<boolean> {
    const state = await unlessAborted(
      playerApi.state(parentId).catch(() => undefined),
      signal,
    );
    if (state?.is_playing && !ownIds.has(state.device.id)) throw new SpotifyError('inUse');
    return state !== undefined;
  }

  return {
    close,
    async play(uri, positionMs, signal) {
      for (const waitMs of [...NEW_DEVICE_WAITS_MS, null]) {
        const target = { parentId, deviceId: await connected(RECONNECT_MS.before, signal), signal };
        try {
          return await playerApi.play(target, uri, positionMs);
        } catch (error) {
          if (waitMs === null || !isBecause(error, 'notFound')) throw error;
          await delayOn(timers, waitMs, signal);
        }
      }
    },
    async waitForReturn(signal) {
      const deadline = timers.monotonic() + RECONNECT_MS.during;
      await isFree(signal);
      do {
        if (timers.monotonic() >= deadline) throw new SpotifyError('offline');
        await delayOn(timers, ASK_AGAIN_MS, signal);
        await connected(deadline - timers.monotonic(), signal);
      } while (!(await isFree(signal)));
    },
  };
}

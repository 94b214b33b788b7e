import { schemeOf } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { ConnectDevice, SpotifyStatus } from '#shared/spotify.ts';
import type { EventLog } from '../../household/eventLog.ts';
import type { Notices } from '../../household/notices.ts';
import { type Clock, systemClock } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Permit, Output, OutputReport } from '../../playback/output.ts';
import type { SpotifyConnection } from '../connection.ts';
import { SpotifyError } from '../failures.ts';
import { createBadPlays } from './badPlays.ts';
import { createDevicePauses } from './devicePause.ts';
import { playOnDevice } from './onDevice.ts';
import { playOnPage } from './onPage.ts';
import type { PageKeeper } from './pageKeeper.ts';
import type { SpotifyPlayback } from './spotifyPlayback.ts';

export interface SpotifyOutput extends Output {
  /** Starts the hidden browser ahead of the first click, if this listener would use it. */
  warmUp: (listener: Listener) => Promise<void>;
  isOnPage: () => boolean;
  /** Gives the item up if Spotify has just been closed to its listener. */
  review: () => Promise<void>;
  /** Silences what plays on this account while its token is still there to do it. */
  release: (parentId: string) => Promise<void>;
  close: () => void;
}

type Deps = Pick<SpotifyConnection, 'choices' | 'playerApi' | 'readinessFor'> & {
  clock: Clock;
  eventLog: EventLog;
  notices: Notices;
  keeper: PageKeeper;
};

const STOPPED_NOTICE = 'spotify-stopped';
const DISCONNECTED: OutputReport = { type: 'failed', failure: toFailure(new SpotifyError('notConnected')) };

/** A Connect device has no lease or mute gate, so a child gets one only by opt-in, and never at the strict level. */
export function deviceFor(
  { role }: Listener,
  strict: boolean,
  chosen: SpotifyStatus['device'],
): ConnectDevice | null {
  return role === 'parent' || (chosen?.forChildren && !strict) ? chosen : null;
}

/** Sends each Spotify item to the player page or to the parent's Connect device. */
export function createSpotifyOutput(deps: Deps): SpotifyOutput {
  const { choices, readinessFor, notices, keeper } = deps;
  const pauses = createDevicePauses(deps);
  const forDevices = { ...deps, pauses, needContext: new Set<string>(), onStopped };
  const forPage = { ...deps, timers: systemClock, badPlays: createBadPlays(onStopped) };
  let current: { permit: Permit; spotifyPlayback: SpotifyPlayback; onPage: boolean } | null = null;
  let permits = 0;

  const deviceOf = async (listener: Listener, strict: boolean): Promise<ConnectDevice | null> =>
    deviceFor(listener, strict, (await choices.of(listener.parentId)).device);

  /** A child is spared the cause, so the dashboard gives it. */
  function onStopped({ message }: SpotifyError): void {
    if (current?.permit.listener.role !== 'child') return;
    notices.post({
      key: STOPPED_NOTICE,
      level: 'warning',
      title: 'Spotify n’a pas pu jouer pour un enfant',
      message,
      action: { label: 'Ouvrir les réglages de Spotify', route: '/spotify-connect' },
    });
  }

  function relay({ listener, report }: Permit, news: OutputReport): void {
    if (news.type === 'ended' && listener.role === 'child') notices.withdraw(STOPPED_NOTICE);
    report(news);
  }

  return {
    plays: (uri) => schemeOf(uri) === 'spotify',
    async start(permitted) {
      const permit = { ...permitted, report: (news: OutputReport) => relay(permitted, news) };
      const device = await deviceOf(permit.listener, permit.strict);
      const spotifyPlayback = device
        ? playOnDevice(permit, device, forDevices)
        : playOnPage(permit, ++permits, forPage);
      current = { permit, spotifyPlayback, onPage: !device };
      await spotifyPlayback.start();
    },
    pause: async () => current?.spotifyPlayback.pause(),
    resume: async () => current?.spotifyPlayback.resume(),
    seek: async (positionMs) => current?.spotifyPlayback.seek(positionMs),
    setVolume: async (volume, overMs) => current?.spotifyPlayback.setVolume(volume, overMs),
    renewLease: () => current?.spotifyPlayback.renewLease(),
    async stop() {
      const stopping = current?.spotifyPlayback.stop();
      current = null;
      await stopping;
    },
    isOnPage: () => current?.onPage ?? false,
    async warmUp(listener) {
      if (current || (await readinessFor(listener)) !== 'ready' || (await deviceOf(listener, false))) return;
      await keeper.pageFor(listener.parentId);
    },
    async release(parentId) {
      if (current?.permit.listener.parentId === parentId) {
        const { permit, spotifyPlayback } = current;
        const stopping = spotifyPlayback.stop();
        permit.report(DISCONNECTED);
        await stopping;
      }
      pauses.abandon(parentId);
    },
    close: () => pauses.abandon(),
    async review() {
      const permit = current?.permit;
      if (!permit || (await readinessFor(permit.listener)) === 'ready') return;
      permit.report(DISCONNECTED);
    },
  };
}

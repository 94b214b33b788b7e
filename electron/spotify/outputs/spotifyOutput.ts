import { schemeOf } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { ConnectDevice, SpotifyStatus } from '#shared/spotify.ts';
import type { EventLog } from '../../household/eventLog.ts';
import type { Notices } from '../../household/notices.ts';
import { type Clock, systemClock } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Grant, Output, OutputReport } from '../../playback/output.ts';
import type { SpotifyConnection } from '../connection.ts';
import { SpotifyError } from '../failures.ts';
import { createBadPlays } from './badPlays.ts';
import { createDevicePauses } from './devicePause.ts';
import { playOnDevice } from './onDevice.ts';
import { playOnPage } from './onPage.ts';
import type { PageKeeper } from './pageKeeper.ts';
import type { Rendition } from './rendition.ts';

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

type Deps = Pick<SpotifyConnection, 'choices' | 'remote' | 'readinessFor'> & {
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
  let current: { grant: Grant; rendition: Rendition; onPage: boolean } | null = null;
  let grants = 0;

  const deviceOf = async (listener: Listener, strict: boolean): Promise<ConnectDevice | null> =>
    deviceFor(listener, strict, (await choices.of(listener.parentId)).device);

  /** A child is spared the cause, so the dashboard gives it. */
  function onStopped({ message }: SpotifyError): void {
    if (current?.grant.listener.role !== 'child') return;
    notices.post({
      key: STOPPED_NOTICE,
      level: 'warning',
      title: 'Spotify n’a pas pu jouer pour un enfant',
      message,
      action: { label: 'Ouvrir les réglages de Spotify', route: '/spotify-connect' },
    });
  }

  function relay({ listener, report }: Grant, news: OutputReport): void {
    if (news.type === 'ended' && listener.role === 'child') notices.withdraw(STOPPED_NOTICE);
    report(news);
  }

  return {
    plays: (uri) => schemeOf(uri) === 'spotify',
    async start(granted) {
      const grant = { ...granted, report: (news: OutputReport) => relay(granted, news) };
      const device = await deviceOf(grant.listener, grant.strict);
      const rendition = device
        ? playOnDevice(grant, device, forDevices)
        : playOnPage(grant, ++grants, forPage);
      current = { grant, rendition, onPage: !device };
      await rendition.start();
    },
    pause: async () => current?.rendition.pause(),
    resume: async () => current?.rendition.resume(),
    seek: async (positionMs) => current?.rendition.seek(positionMs),
    setVolume: async (volume) => current?.rendition.setVolume(volume),
    renewLease: () => current?.rendition.renewLease(),
    async stop() {
      const stopping = current?.rendition.stop();
      current = null;
      await stopping;
    },
    isOnPage: () => current?.onPage ?? false,
    async warmUp(listener) {
      if (current || (await readinessFor(listener)) !== 'ready' || (await deviceOf(listener, false))) return;
      await keeper.pageFor(listener.parentId);
    },
    async release(parentId) {
      if (current?.grant.listener.parentId === parentId) {
        const { grant, rendition } = current;
        const stopping = rendition.stop();
        grant.report(DISCONNECTED);
        await stopping;
      }
      pauses.abandon(parentId);
    },
    close: () => pauses.abandon(),
    async review() {
      const grant = current?.grant;
      if (!grant || (await readinessFor(grant.listener)) === 'ready') return;
      grant.report(DISCONNECTED);
    },
  };
}

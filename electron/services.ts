import { readCredentialFile } from './accounts/credentialStore/format.ts';
import { credentialFileIn } from './accounts/credentialStore/location.ts';
import { createAccounts } from './accounts/index.ts';
import { createCatalogue } from './catalogue/index.ts';
import { createCharts } from './charts/index.ts';
import { openFamilyDatabase } from './db/family.ts';
import { createDiscovery } from './discovery/index.ts';
import { createEventLog } from './household/eventLog.ts';
import { createNotices } from './household/notices.ts';
import { createTrustedClock } from './household/trustedClock.ts';
import { createInsights } from './insights/index.ts';
import { createLibrary } from './library/index.ts';
import type { SystemClock } from './platform/clock.ts';
import type { Desktop, Power } from './platform/desktop.ts';
import type { Environment, Feature } from './platform/feature.ts';
import type { Publish } from './platform/handlers.ts';
import type { Log } from './platform/log.ts';
import type { Paths } from './platform/paths.ts';
import { createBrowsing } from './browsing/index.ts';
import { createSignal } from './platform/signal.ts';
import { noticingStale } from './platform/staleness.ts';
import { createPlayback } from './playback/index.ts';
import { createPlaylists } from './playlists/index.ts';
import { createPodcasts } from './podcasts/index.ts';
import { createRecorder } from './recorder/index.ts';
import { createRules } from './rules/index.ts';
import { createSafekeeping } from './safekeeping/index.ts';
import { applyRestore } from './safekeeping/restore/apply.ts';
import { createShelf } from './shelf/index.ts';
import { createSpotify } from './spotify/index.ts';
import { createVoice } from './voice/index.ts';

/** All that the services know of the world. The app passes Electron's; tests and the demo pass their own. */
export interface World {
  paths: Paths;
  system: SystemClock;
  power: Power;
  desktop: Desktop;
  environment: Environment;
  log: Log;
  publish: Publish;
}

export type Services = Awaited<ReturnType<typeof createServices>>;

/** Builds each layer from the ones below it. A factory is offered them all, and its `Deps` type says which it takes. */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- `Services` is derived from it
export async function createServices(world: World) {
  const restored = await applyRestore(world);
  const hasFamily = Boolean(readCredentialFile(credentialFileIn(world.paths.data))?.parents.length);
  const musicChanged = createSignal();
  const publish = noticingStale(world.publish, 'music.shelf', musicChanged.emit);
  const stored = { ...world, publish, musicChanged, ...(await openFamilyDatabase({ ...world, hasFamily })) };
  const timed = { ...stored, clock: await createTrustedClock(stored) };
  const household = { ...timed, eventLog: createEventLog(timed), notices: createNotices(timed) };
  const known = {
    ...household,
    accounts: await createAccounts(household),
    catalogue: createCatalogue(household),
  };
  // A rule changes what a child gets, not what the family has: `musicChanged` stays quiet.
  const ruled = { ...known, rules: createRules({ ...known, publish: world.publish }) };
  const screened = { ...ruled, browsing: createBrowsing(ruled) };
  const listed = { ...screened, playlists: createPlaylists(screened) };
  const core = { ...listed, playback: createPlayback(listed) };
  const sourced = {
    ...core,
    library: createLibrary(core),
    podcasts: createPodcasts(core),
    recorder: createRecorder(core),
    spotify: createSpotify(core),
  };
  const discovery = createDiscovery(sourced);
  const shelf = createShelf({ ...sourced, discovery });
  const all = {
    ...sourced,
    charts: createCharts(sourced),
    discovery,
    shelf,
    voice: createVoice(sourced),
    insights: createInsights({ ...sourced, shelf }),
    safekeeping: createSafekeeping({ ...sourced, restored }),
  };

  // In closing order: the sound stops and the meter is saved first.
  const features: (Omit<Feature<never>, 'handlers'> & { handlers: object })[] = [
    all.playback,
    all.voice,
    all.charts,
    all.discovery,
    all.shelf,
    all.insights,
    all.safekeeping,
    all.spotify,
    all.podcasts,
    all.recorder,
    all.library,
    all.playlists,
    all.browsing,
    all.rules,
    all.accounts,
    all.notices,
  ];

  return {
    ...all,
    handlers: features.reduce((merged, { handlers }) => ({ ...merged, ...handlers }), {}),
    start(): void {
      for (const feature of features) feature.start?.();
    },
    async close(): Promise<void> {
      for (const part of [...features, all.clock]) {
        try {
          await part.close?.();
        } catch (error) {
          world.log.error('Could not close a service', error);
        }
      }
      await all.db.destroy();
    },
  };
}

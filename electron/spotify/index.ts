import type { spotifyCalls } from '#shared/contract/spotify.ts';
import type { Accounts } from '../accounts/index.ts';
import type { Catalogue } from '../catalogue/index.ts';
import { thisComputer } from '../platform/browserHost.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Feature } from '../platform/feature.ts';
import { inBackground } from '../platform/log.ts';
import { createSignal } from '../platform/signal.ts';
import type { Playback } from '../playback/index.ts';
import type { Playlists } from '../playlists/index.ts';
import { createConsentFlow } from './auth/consent.ts';
import type { NewLogin } from './auth/logins.ts';
import { scopeNoticeKey } from './auth/scopes.ts';
import { type ConnectionDeps, createConnection, type SpotifyConnection } from './connection.ts';
import { createHandlers } from './handlers.ts';
import { createMirroring } from './mirror/mirroring.ts';
import { createPageKeeper } from './outputs/pageKeeper.ts';
import { createSpotifyOutput } from './outputs/spotifyOutput.ts';
import { stepAside } from './outputs/stepAside.ts';
import { remindersOf } from './reminders.ts';
import { createSoundTester } from './soundTest/index.ts';
import { createPastedLinkReader } from './source/pastedLinks.ts';
import { createSpotifySource } from './source/spotifySource.ts';
import { createWebCatalogue } from './source/webCatalogue.ts';
import type { TraceLine } from './trace.ts';

interface Deps extends ConnectionDeps {
  desktop: Desktop;
  accounts: Pick<Accounts, 'who' | 'view' | 'changed' | 'onParentRemoved'>;
  catalogue: Pick<Catalogue, 'register' | 'search' | 'disconnected'>;
  playback: Pick<Playback, 'addOutput' | 'handlers' | 'interrupt'>;
  playlists: Pick<Playlists, 'changed'>;
}

type Spotify = Feature<typeof spotifyCalls> & Pick<SpotifyConnection, 'isCalling'>;

export function createSpotify(deps: Deps): Spotify {
  const { accounts, catalogue, desktop, eventLog, log, notices, playback, playlists, publish } = deps;
  const traced = createSignal<TraceLine>();
  const trace = traced.emit;
  const spotify = createConnection({ ...deps, trace });
  const parts = { ...deps, ...spotify, trace, host: deps.environment.browserHost ?? thisComputer };
  const keeper = createPageKeeper(parts);
  const output = createSpotifyOutput({ ...parts, keeper });
  const aside = stepAside({ ...parts, keeper, output });
  const soundTester = createSoundTester({
    ...parts,
    keeper,
    traced,
    checkAccount: async (parent) => handlers['spotify.check'](undefined, parent),
  });
  const mirroring = createMirroring(parts);
  let started = false;

  function warmUp(): void {
    const who = accounts.who();
    // Whatever goes wrong will be told when they press play.
    if (started && who.role !== 'nobody') output.warmUp(who).catch(() => {});
  }

  /** A child has come to listen; a parent, not until they browse. */
  function warmUpForChild(): void {
    if (accounts.who().role === 'child') warmUp();
  }

  function onChoice(): void {
    inBackground(log, 'review what Spotify plays', output.review());
    // Any list may hold Spotify items, greyed or not.
    publish('stale', ['']);
  }

  async function store(login: NewLogin): Promise<void> {
    const { parentId } = login;
    await spotify.logins.add(login);
    notices.withdraw(scopeNoticeKey(parentId));
    // It may be another account than before.
    spotify.cache.forget(parentId);
    await Promise.all([keeper.forget(parentId), mirroring.doubt(parentId)]);
    mirroring.syncSoon();
    eventLog.record({ kind: 'account_change', summary: 'Spotify a été connecté.', parentId });
  }

  async function disconnect(parentId: string): Promise<void> {
    const { connection } = await spotify.logins.statusOf(parentId);
    await output.release(parentId);
    await spotify.disconnect(parentId);
    notices.withdraw(scopeNoticeKey(parentId));
    await keeper.forget(parentId);
    if (connection !== 'none') await catalogue.disconnected('spotify');
  }

  const consent = createConsentFlow({
    ...parts,
    store,
    onSettled() {
      publish('stale', ['spotify.']);
      desktop.bringToFront();
    },
  });

  const handlers: Spotify['handlers'] = createHandlers({
    ...parts,
    desktop: { ...desktop, openInBrowser: aside.openInBrowser },
    consent,
    soundTester,
    disconnect,
    onChoice,
  });

  catalogue.register(
    createSpotifySource({
      web: createWebCatalogue(spotify),
      covers: spotify.covers,
      readPasted: createPastedLinkReader(spotify),
      readinessFor: spotify.readinessFor,
      mirrorIds: mirroring.spotifyIds,
      onBrowse: warmUp,
    }),
  );
  playback.addOutput(soundTester.listenTo(output));
  notices.derive(() => remindersOf(parts));
  accounts.onParentRemoved(disconnect);
  const subscriptions = [
    spotify.logins.changed.subscribe(onChoice),
    accounts.changed.subscribe(warmUpForChild),
    playlists.changed.subscribe(mirroring.syncSoon),
    aside.close,
  ];

  return {
    handlers,
    isCalling: spotify.isCalling,
    start() {
      started = true;
      inBackground(log, 'end a leftover browser', keeper.endOrphan());
      mirroring.syncSoon();
      warmUpForChild();
    },
    async close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      consent.cancel();
      await soundTester.close();
      output.close();
      mirroring.close();
      spotify.cache.close();
      await keeper.close();
    },
  };
}

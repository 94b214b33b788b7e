import { join } from 'node:path';
import type { Listener } from '#shared/session.ts';
import type { SpotifyReadiness } from '#shared/spotify.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { Notices } from '../household/notices.ts';
import type { Clock } from '../platform/clock.ts';
import { createDiskCache } from '../platform/diskCache.ts';
import type { Environment } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import { createSender } from '../platform/http.ts';
import type { Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import { addressesOf, type Endpoints } from './addresses.ts';
import { type Cache, createCache } from './api/cache.ts';
import { type Api, createApi } from './api/client.ts';
import { createQuota, type Quota } from './api/quota.ts';
import { createPlayerApi, type PlayerApi } from './api/playerApi.ts';
import { keychainOf } from './auth/keychain.ts';
import { createLogins, type Logins } from './auth/logins.ts';
import { noticingMissingScopes } from './auth/scopes.ts';
import { type Choices, createChoices } from './choices.ts';
import { SpotifyError } from './failures.ts';
import { type Covers, createCovers } from './source/covers.ts';
import { type Trace, tracing } from './trace.ts';

const COVER_CACHE_BYTES = 100_000_000;

export interface ConnectionDeps {
  db: FamilyDb;
  paths: Paths;
  clock: Clock;
  log: Log;
  publish: Publish;
  eventLog: EventLog;
  notices: Notices;
  environment: Environment;
}

/** The household's link to Spotify, which the source, the outputs and the mirror share. */
export interface SpotifyConnection extends Endpoints {
  logins: Logins;
  choices: Choices;
  quota: Quota;
  cache: Cache;
  covers: Covers;
  api: Api;
  playerApi: PlayerApi;
  /** Whether a call to the Web API is under way, or waiting to be tried again. */
  isCalling: () => boolean;
  readinessFor: (listener: Listener) => Promise<SpotifyReadiness>;
  /** Deletes the token and all that came through it. */
  disconnect: (parentId: string) => Promise<void>;
}

export function createConnection(deps: ConnectionDeps & { trace: Trace }): SpotifyConnection {
  const { db, paths, clock, log, publish, eventLog, environment } = deps;
  const addresses = addressesOf(environment.spotifyUrl);
  const send = tracing(
    createSender(environment.fetch ?? fetch, (why) => new SpotifyError(why)),
    deps.trace,
  );
  const endpoints = { addresses, send };
  const logins = createLogins({
    ...deps,
    ...endpoints,
    keychain: () => keychainOf(paths.data, addresses.standIn !== null),
  });
  const choices = createChoices(db);
  const cache = createCache(join(paths.rebuildable, 'spotify.db'), clock, log);
  const quota = createQuota({
    ...deps,
    cache,
    onLocked: () => publish('stale', ['spotify.status', 'notices.']),
  });
  const call = noticingMissingScopes(createApi({ ...endpoints, logins, quota, eventLog }), deps.notices);
  let calls = 0;
  const api: Api = (...request) => {
    calls += 1;
    return call(...request).finally(() => (calls -= 1));
  };
  const pictures = createDiskCache(join(paths.rebuildable, 'spotify-covers'), COVER_CACHE_BYTES, log);
  const anyLogin = db.selectFrom('spotifyLogins').select('parentId');

  return {
    ...endpoints,
    logins,
    choices,
    quota,
    cache,
    api,
    playerApi: createPlayerApi(api),
    isCalling: () => calls > 0,
    covers: createCovers(endpoints, pictures, async () => (await anyLogin.execute()).length > 0),
    async readinessFor({ role, parentId }) {
      if (role === 'child' && !(await choices.of(parentId)).childSpace) return 'off';
      return (await logins.isConnected(parentId)) ? 'ready' : 'disconnected';
    },
    async disconnect(parentId) {
      if ((await logins.statusOf(parentId)).connection === 'none') return;
      await logins.remove(parentId);
      cache.forget(parentId);
      await pictures.clear();
    },
  };
}

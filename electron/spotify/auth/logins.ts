import { RENEWAL, type SpotifyStatus } from '#shared/spotify.ts';
import type { FamilyDb, FamilyTables } from '../../db/schema.ts';
import type { EventLog } from '../../household/eventLog.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import { createSignal, type Subscribable } from '../../platform/signal.ts';
import type { Endpoints } from '../addresses.ts';
import { SpotifyError } from '../failures.ts';
import type { Keychain } from './keychain.ts';
import { requestTokens, type Tokens } from './tokenEndpoint.ts';

type Login = FamilyTables['spotifyLogins'];

export interface NewLogin extends Pick<Login, 'parentId' | 'clientId' | 'name'> {
  tokens: Tokens & { refresh: string };
}

export interface Logins {
  statusOf: (parentId: string) => Promise<Pick<SpotifyStatus, 'connection' | 'account'>>;
  isConnected: (parentId: string) => Promise<boolean>;
  /** A live access token, other than `refused`. However many ask at once, there is one refresh. */
  accessToken: (parentId: string, refused?: string) => Promise<string>;
  add: (login: NewLogin) => Promise<void>;
  remove: (parentId: string) => Promise<void>;
  changed: Subscribable<string>;
}

interface Deps extends Endpoints {
  db: FamilyDb;
  clock: Clock;
  log: Log;
  eventLog: EventLog;
  keychain: () => Keychain;
}

/** What only memory holds of a login. */
interface Secrets {
  refresh?: string;
  access?: { token: string; until: number };
  refreshing?: Promise<string>;
}

export function createLogins({ db, clock, log, eventLog, keychain, ...endpoints }: Deps): Logins {
  const secretsOf = new Map<string, Secrets>();
  const changed = createSignal<string>();

  const find = (parentId: string): Promise<Login | undefined> =>
    db.selectFrom('spotifyLogins').selectAll().where('parentId', '=', parentId).executeTakeFirst();

  const holdsToken = ({ tokenKept, parentId }: Login): boolean =>
    tokenKept === 'keychain' || (tokenKept === 'memory' && secretsOf.get(parentId)?.refresh !== undefined);

  const accessIn = ({ access, lastsMs }: Tokens) => ({ token: access, until: clock.now() + lastsMs });

  async function keep(parentId: string, token: string): Promise<Login['tokenKept']> {
    try {
      await keychain().write(parentId, token);
      return 'keychain';
    } catch (error) {
      log.warn('No keychain: the Spotify token stays in memory', error);
      return 'memory';
    }
  }

  async function forget(parentId: string): Promise<void> {
    secretsOf.delete(parentId);
    await keychain()
      .erase(parentId)
      .catch((error: unknown) => log.warn('Could not erase the Spotify token', error));
  }

  async function noteKept(
    { parentId, tokenKept: before }: Login,
    tokenKept: Login['tokenKept'],
  ): Promise<void> {
    if (tokenKept === before) return;
    await db.updateTable('spotifyLogins').set({ tokenKept }).where('parentId', '=', parentId).execute();
    changed.emit(parentId);
  }

  async function refresh(parentId: string, secrets: Secrets): Promise<string> {
    const login = await find(parentId);
    if (!login || !holdsToken(login)) throw new SpotifyError('notConnected');
    secrets.refresh ??=
      (await keychain()
        .read(parentId)
        .catch(() => Promise.reject(new SpotifyError('keychainLocked')))) ?? undefined;
    const form = { grant_type: 'refresh_token', client_id: login.clientId };
    const tokens = secrets.refresh
      ? await requestTokens(endpoints, { ...form, refresh_token: secrets.refresh })
      : 'rejected';
    // The parent disconnected or reconnected meanwhile.
    if (secretsOf.get(parentId) !== secrets) throw new SpotifyError('notConnected');

    if (tokens === 'rejected') {
      await noteKept(login, 'nowhere');
      await forget(parentId);
      eventLog.record({ kind: 'error_auth_expired', summary: 'La connexion à Spotify a expiré.', parentId });
      throw new SpotifyError('notConnected');
    }
    secrets.access = accessIn(tokens);
    secrets.refresh = tokens.refresh ?? secrets.refresh;
    if (tokens.refresh) await noteKept(login, await keep(parentId, tokens.refresh));
    return tokens.access;
  }

  async function statusOf(parentId: string): ReturnType<Logins['statusOf']> {
    const login = await find(parentId);
    if (!login) return { connection: 'none', account: null };
    const renewBy = login.consentedAt + RENEWAL.afterMs;
    return {
      connection: holdsToken(login) ? 'connected' : 'expired',
      account: { name: login.name, renewBy, inKeychain: login.tokenKept !== 'memory' },
    };
  }

  return {
    changed,
    statusOf,
    isConnected: async (parentId) => (await statusOf(parentId)).connection === 'connected',
    async accessToken(parentId, refused) {
      const secrets = secretsOf.get(parentId) ?? {};
      secretsOf.set(parentId, secrets);
      const { access } = secrets;
      if (access && access.token !== refused && clock.now() < access.until) return access.token;
      secrets.refreshing ??= refresh(parentId, secrets).finally(() => delete secrets.refreshing);
      return secrets.refreshing;
    },
    async add({ tokens, ...who }) {
      secretsOf.set(who.parentId, { refresh: tokens.refresh, access: accessIn(tokens) });
      const login = { ...who, consentedAt: clock.now(), tokenKept: await keep(who.parentId, tokens.refresh) };
      try {
        await db.replaceInto('spotifyLogins').values(login).execute();
      } catch (error) {
        await forget(who.parentId);
        throw error;
      }
      changed.emit(who.parentId);
    },
    async remove(parentId) {
      const { numDeletedRows } = await db
        .deleteFrom('spotifyLogins')
        .where('parentId', '=', parentId)
        .executeTakeFirst();
      if (numDeletedRows === 0n) return;
      await forget(parentId);
      changed.emit(parentId);
    },
  };
}

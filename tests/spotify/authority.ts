import { createHash, randomUUID } from 'node:crypto';
import { HOUR } from '#shared/calendar.ts';
import { type Answer, ok, type Received, refusal, type Routes, typed } from './exchange.ts';

/** The only app registered with the stand-in. */
export const CLIENT_ID = '0123456789abcdef0123456789abcdef';
/** Every token holds this word, so that a test can look for leaks. */
export const TOKEN_MARK = 'standin-token';

const LOOPBACK_CALLBACK = /^http:\/\/127\.0\.0\.1:\d+\/callback$/;
const SCOPES_NEEDED: [route: RegExp, scopes: string[]][] = [
  [/^GET \/v1\/(shows|episodes)\//, ['user-read-playback-position']],
  [/^DELETE \/v1\/me\/library/, ['user-library-modify', 'user-follow-modify', 'playlist-modify-public']],
  [/^GET \/v1\/me\/player/, ['user-read-playback-state']],
  [/^PUT \/v1\/me\/player/, ['user-modify-playback-state']],
  [/^(PUT|POST) \/v1\/(me\/)?playlists/, ['playlist-modify-private']],
];
/** What `/authorize` says of a mistake in the set-up. */
const WORDINGS = {
  current: { client: 'client_id: Invalid', redirect: 'redirect_uri: Not matching configuration' },
  insecure: { client: 'client_id: Invalid', redirect: 'redirect_uri: Insecure' },
  older: { client: 'INVALID_CLIENT: Invalid client', redirect: 'INVALID_CLIENT: Invalid redirect URI' },
};
const oauthError = (error: string): Answer => ({ status: 400, body: { error } });

/** Consent and tokens. */
export function createAuthority(now: () => number) {
  const codes = new Map<string, Received['query']>();
  const expiries = new Map<string, number>();
  // Refresh tokens are good until listed here, so that a demo's token outlives the stand-in that issued it.
  const spent = new Set<unknown>();
  const issued: string[] = [];
  /** Those of the latest consent. Before any, as for the demo's older token, all is allowed. */
  let scopes: string[] | null = null;
  const settings = {
    rotatesRefreshTokens: true,
    onlyRedirectUri: '',
    wording: 'current' as keyof typeof WORDINGS,
    /** A mistake shows only after the login page, where the app cannot look. */
    loginFirst: false,
  };

  function tokens(withRefreshToken: boolean): Answer {
    const access = `${TOKEN_MARK}-access-${randomUUID()}`;
    const refresh = withRefreshToken ? `${TOKEN_MARK}-refresh-${randomUUID()}` : undefined;
    expiries.set(access, now() + HOUR);
    if (refresh) issued.push(refresh);
    return ok({ access_token: access, token_type: 'Bearer', expires_in: 3600, refresh_token: refresh });
  }

  const routes: Routes = {
    'GET /authorize'({ query }) {
      const { redirect_uri: redirectUri = '', state = '' } = query;
      const mistake = (about: 'client' | 'redirect'): Answer =>
        settings.loginFirst
          ? { status: 303, headers: { location: '/login' } }
          : typed('text/plain', WORDINGS[settings.wording][about], 400);
      if (query.client_id !== CLIENT_ID) return mistake('client');
      if (!LOOPBACK_CALLBACK.test(redirectUri) || !redirectUri.startsWith(settings.onlyRedirectUri)) {
        return mistake('redirect');
      }
      if (query.response_type !== 'code' || query.code_challenge_method !== 'S256') {
        return oauthError('invalid_request');
      }
      const code = randomUUID();
      codes.set(code, query);
      const back = (answer: object): string => `${redirectUri}?${new URLSearchParams({ ...answer, state })}`;
      return typed(
        'text/html',
        `<!doctype html><html lang="fr"><title>Faux Spotify</title><h1>Faux Spotify</h1>
        <p>Ritournelle demande l'accès à ce compte d'essai.</p>
        <a href="${back({ code })}">Accepter</a> <a href="${back({ error: 'access_denied' })}">Refuser</a>`,
      );
    },
    'POST /api/token'({ body = {} }) {
      if (body.client_id !== CLIENT_ID) return oauthError('invalid_client');
      if (body.grant_type === 'refresh_token') {
        const token = String(body.refresh_token);
        if (!token.startsWith(`${TOKEN_MARK}-refresh`) || spent.has(token))
          return oauthError('invalid_grant');
        if (settings.rotatesRefreshTokens) spent.add(token);
        return tokens(settings.rotatesRefreshTokens);
      }
      const consent = codes.get(String(body.code));
      codes.delete(String(body.code));
      const challenge = createHash('sha256').update(String(body.code_verifier)).digest('base64url');
      const proven = consent?.code_challenge === challenge && consent.redirect_uri === body.redirect_uri;
      if (body.grant_type !== 'authorization_code' || !proven) return oauthError('invalid_grant');
      scopes = consent.scope?.split(' ') ?? [];
      return tokens(true);
    },
  };

  return {
    routes,
    settings,
    accepts: (token = ''): boolean => (expiries.get(token) ?? -Infinity) > now(),
    refusalOfScope({ method, path }: Received): Answer | null {
      const [, needed = []] = SCOPES_NEEDED.find(([route]) => route.test(`${method} ${path}`)) ?? [];
      return needed.every((scope) => scopes?.includes(scope) ?? true)
        ? null
        : refusal(403, 'Insufficient client scope');
    },
    /** As if the latest consent had been for these alone. */
    grantOnly: (granted: string[]): void => void (scopes = granted),
    expireAccessTokens: (): void => expiries.clear(),
    /** As when six months have passed, or the parent withdraws consent. */
    revoke(): void {
      expiries.clear();
      for (const token of issued) spent.add(token);
    },
  };
}

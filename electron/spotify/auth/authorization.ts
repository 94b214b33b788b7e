import { createHash, randomBytes } from 'node:crypto';
import { CALLBACK_PORT, redirectUriOn } from '#shared/spotify.ts';
import { jsonOf, type Send } from '../../platform/http.ts';
import type { Endpoints } from '../addresses.ts';
import { refusalIn } from '../api/refusals.ts';
import { parsed, profile } from '../api/shapes.ts';
import { SpotifyError } from '../failures.ts';
import type { NewLogin } from './logins.ts';
import { SCOPES } from './scopes.ts';
import { requestTokens } from './tokenEndpoint.ts';

/** Spotify has worded each in two ways. */
const UNKNOWN_CLIENT = /INVALID_CLIENT: Invalid client|client_id: (Invalid|Not present)/i;
const WRONG_REDIRECT = /INVALID_CLIENT: \w+ redirect URI|redirect_uri: (Not matching|Insecure|Invalid)/i;

export interface Authorization {
  consentUrl: string;
  /** Turns what the browser brought back into a login that Spotify is known to accept. */
  redeem: (answer: URLSearchParams) => Promise<Omit<NewLogin, 'parentId'>>;
}

function codeIn(answer: URLSearchParams, state: string): string {
  const [error, code] = [answer.get('error'), answer.get('code')];
  if (error) throw new SpotifyError(error === 'access_denied' ? 'consentRefused' : 'consentFailed');
  if (!code) throw new SpotifyError('missingCode');
  if (!answer.get('state')) throw new SpotifyError('missingState');
  if (answer.get('state') !== state) throw new SpotifyError('wrongState');
  return code;
}

/**
 * A bad client id or address strands the browser on an error page, so look at that page first. Spotify may show it only
 * after a login, which is why the waiting screen lists these causes too.
 */
async function checkConsentPage(send: Send, url: string, redirectUri: string): Promise<void> {
  const page = (await send({ method: 'GET', url })).bytes.toString();
  if (UNKNOWN_CLIENT.test(page)) throw new SpotifyError('unknownClient');
  if (WRONG_REDIRECT.test(page)) {
    throw new SpotifyError(redirectUri === redirectUriOn(CALLBACK_PORT) ? 'wrongRedirect' : 'portTaken');
  }
}

/** One run of the authorisation code flow, with PKCE. */
export async function authorize(
  endpoints: Endpoints,
  clientId: string,
  redirectUri: string,
): Promise<Authorization> {
  const { addresses, send } = endpoints;
  const verifier = randomBytes(48).toString('base64url');
  const state = randomBytes(24).toString('base64url');
  const app = { client_id: clientId, redirect_uri: redirectUri };
  const query = new URLSearchParams({
    ...app,
    state,
    response_type: 'code',
    scope: SCOPES.join(' '),
    code_challenge_method: 'S256',
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    // Lets the parent pick another account than the one their browser is signed in to.
    show_dialog: 'true',
  });
  const consentUrl = `${addresses.accounts}/authorize?${query.toString()}`;
  await checkConsentPage(send, consentUrl, redirectUri);

  return {
    consentUrl,
    async redeem(answer) {
      const proof = {
        grant_type: 'authorization_code',
        code: codeIn(answer, state),
        code_verifier: verifier,
      };
      const tokens = await requestTokens(endpoints, { ...app, ...proof });
      if (tokens === 'rejected') throw new SpotifyError('wrongRedirect');
      if (!tokens.refresh) throw new SpotifyError('missingTokens');

      // An account that is not on the app's list gets its tokens all the same, and fails only here.
      const response = await send({ method: 'GET', url: `${addresses.api}/me`, token: tokens.access });
      if (response.status !== 200) throw new SpotifyError(refusalIn(response));
      const { name, premium } = parsed(profile, jsonOf(response));
      if (!premium) throw new SpotifyError('noPremium');
      return { clientId, name, tokens: { ...tokens, refresh: tokens.refresh } };
    },
  };
}

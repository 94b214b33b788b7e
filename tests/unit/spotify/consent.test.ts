import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CONSENT_TIME_LIMIT_MS } from '#electron/spotify/auth/consent.ts';
import { listenOnLoopback } from '#electron/spotify/loopback.ts';
import { CALLBACK_PORT, redirectUriOn } from '#shared/spotify.ts';
import { CLIENT_ID } from '#tests/spotify/authority.ts';
import { connectSpotify, consentLink } from '#tests/spotify/connect.ts';
import { ok } from '#tests/spotify/exchange.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { householdWithoutSpotify } from './household.ts';

const FORM = { clientId: CLIENT_ID, policyRead: true } as const;

async function consenting() {
  const home = await householdWithoutSpotify();
  const begin = async () => (await home.call('spotify.connect', FORM)).consentUrl;
  return {
    ...home,
    begin,
    accepted: async () => consentLink(await begin()),
    /** Brings the browser back by this link, and gives the message that the parent reads. */
    failureAfter: async (link: URL) => {
      expect(await (await fetch(link)).text()).toContain('n’a pas abouti');
      const consent = await home.call('spotify.consent');
      expect(await home.call('spotify.status')).toMatchObject({ connection: 'none' });
      expect(home.keptTokens()).toEqual([]);
      return consent.state === 'failed' && consent.failure.message;
    },
  };
}

const isListening = (link: URL): Promise<boolean> =>
  fetch(link.origin).then(
    () => true,
    () => false,
  );

/** Keeps this file off the registered port, where a stray request would reach another file's listener. */
async function occupyRegisteredPort(): Promise<void> {
  const squatter = createServer((_, response) => response.end());
  onTestFinished(() => void squatter.close());
  await expect.poll(() => listenOnLoopback(squatter, CALLBACK_PORT), { timeout: 20_000 }).toBe(CALLBACK_PORT);
}

describe('connecting', () => {
  test('opens the consent page, proves the code, and shows the account and its renewal date', async () => {
    const { app, call, begin, keptTokens } = await consenting();
    const consentUrl = await begin();
    expect(app.asked).toContain(`open ${consentUrl}`);
    expect(await call('spotify.consent')).toEqual({ state: 'waiting' });

    expect(await (await fetch(await consentLink(consentUrl))).text()).toContain('Spotify est connecté');
    const status = await call('spotify.status');
    expect(status).toMatchObject({ connection: 'connected', clientId: CLIENT_ID, childSpace: false });
    expect(status.account).toEqual({
      name: 'Famille Exemple',
      inKeychain: true,
      renewBy: Date.parse('2027-07-12T09:00Z'),
    });
    expect(keptTokens()).toHaveLength(1);
    expect(await call('spotify.check')).toEqual({ name: 'Famille Exemple' });
  });

  test('each bad return has its message, closes the listener and stores nothing; trying again works', async () => {
    await occupyRegisteredPort();
    const { app, call, begin, accepted, failureAfter } = await consenting();
    const altered = async (name: string, value?: string) => {
      const link = await accepted();
      if (value) link.searchParams.set(name, value);
      else link.searchParams.delete(name);
      return link;
    };

    const refused = await consentLink(await begin(), 'Refuser');
    expect(await failureAfter(refused)).toBe("Connexion annulée par l'utilisateur");
    expect(await isListening(refused)).toBe(false);
    expect(await failureAfter(await altered('code'))).toBe("Code d'autorisation manquant");
    expect(await failureAfter(await altered('state'))).toBe('Paramètre state manquant');
    expect(await failureAfter(await altered('state', 'autre'))).toBe('Paramètres de callback invalides');
    expect(await failureAfter(await altered('error', 'server_error'))).toBe(
      'Erreur lors de la connexion à Spotify',
    );
    expect(await failureAfter(await altered('code', 'autre'))).toContain('adresse de redirection');

    const replayed = await accepted();
    replayed.port = (await accepted()).port;
    expect(await failureAfter(replayed)).toBe('Paramètres de callback invalides');

    const abandoned = await accepted();
    await app.clock.advance(CONSENT_TIME_LIMIT_MS);
    expect(await call('spotify.consent')).toMatchObject({
      failure: { message: expect.stringContaining('navigateur n’a pas répondu') },
    });
    expect(await isListening(abandoned)).toBe(false);

    const cancelled = await accepted();
    await call('spotify.cancelConsent');
    await expect.poll(() => isListening(cancelled)).toBe(false);

    await connectSpotify(call);
    expect(await call('spotify.status')).toMatchObject({ connection: 'connected' });
  });

  test('says that the port is taken when Spotify accepts no other', async () => {
    await occupyRegisteredPort();
    const { standIn, begin } = await consenting();
    standIn.authority.settings.onlyRedirectUri = redirectUriOn(CALLBACK_PORT);
    await expect(begin()).rejects.toThrow('un autre programme occupe');
  });

  test.each(['current', 'insecure', 'older'] as const)(
    'a mistake is named at once, in Spotify’s %s wording',
    async (wording) => {
      const { app, call, standIn, begin } = await consenting();
      Object.assign(standIn.authority.settings, { wording, onlyRedirectUri: 'http://127.0.0.1:1/' });
      await expect(call('spotify.connect', { ...FORM, clientId: 'f'.repeat(32) })).rejects.toThrow(
        'ne connaît pas',
      );
      await expect(begin()).rejects.toThrow('adresse de redirection');
      expect(app.asked).toEqual([]);
    },
  );

  test('a login page is no mistake: the browser opens on it', async () => {
    const { app, call, standIn } = await consenting();
    standIn.authority.settings.loginFirst = true;
    const { consentUrl } = await call('spotify.connect', { ...FORM, clientId: 'f'.repeat(32) });
    expect(app.asked).toEqual([`open ${consentUrl}`]);
  });

  test('names what is wrong with the account, the client id or the network', async () => {
    const { call, standIn, begin, accepted, failureAfter } = await consenting();
    const profileAnswers = [
      [FAULTS.ownerWithoutPremium, 'Premium est nécessaire'],
      [ok({ id: 'me', product: 'free' }), 'Premium est nécessaire'],
      [FAULTS.notRegistered, 'User Management'],
    ] as const;
    for (const [answer, advice] of profileAnswers) {
      standIn.fail(answer, { times: 1 });
      expect(await failureAfter(await accepted())).toContain(advice);
    }
    standIn.fail(ok({ access_token: 'seul' }), { on: /api\/token/, times: 1 });
    expect(await failureAfter(await accepted())).toContain('Missing tokens');

    const withId = (clientId: string) => call('spotify.connect', { ...FORM, clientId });
    await expect(withId('abc')).rejects.toMatchObject({
      field: 'clientId',
      message: expect.stringContaining('32 caractères'),
    });
    await expect(withId('f'.repeat(32))).rejects.toMatchObject({
      field: 'clientId',
      message: expect.stringContaining('ne connaît pas'),
    });
    standIn.fail(FAULTS.offline, { on: /authorize/ });
    await expect(begin()).rejects.toThrow('Vérifiez votre connexion internet');
  });

  test('with no keychain, works until the next start and says so', async () => {
    const { call, tokenFile, search, noticeTitles, comeBack } = await consenting();
    mkdirSync(tokenFile);
    await connectSpotify(call);
    expect((await search('comptines')).entries).not.toEqual([]);
    expect(await noticeTitles()).toEqual(['Connexion Spotify non mémorisée']);

    await comeBack();
    expect(await call('spotify.status')).toMatchObject({
      connection: 'expired',
      account: { inKeychain: false },
    });
    expect(await noticeTitles()).toEqual(['Spotify non connecté']);
  });
});

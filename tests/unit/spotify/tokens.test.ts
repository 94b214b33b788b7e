import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/calendar.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { signInParent, signUpParent, unlockToParentSpace } from '#tests/support/people.ts';
import { household } from './household.ts';

const TOKEN_CALL = /api\/token/;

describe('refreshing', () => {
  test('keeps the token through an outage, a locked keychain, and an answer that brings no new one', async () => {
    const { call, standIn, tokenFile, keptTokens, comeBack } = await household();
    const before = keptTokens();
    await comeBack();

    rmSync(tokenFile);
    mkdirSync(tokenFile);
    await expect(call('spotify.check')).rejects.toThrow('trousseau');
    rmSync(tokenFile, { recursive: true });
    writeFileSync(tokenFile, before[0]!);

    standIn.fail(FAULTS.unavailable, { on: TOKEN_CALL, times: 1 });
    await expect(call('spotify.check')).rejects.toMatchObject({ code: 'NETWORK' });
    standIn.authority.settings.rotatesRefreshTokens = false;
    await call('spotify.check');
    expect(keptTokens()).toEqual(before);
  });

  test('stores a rotated token, since the old one is spent', async () => {
    const { call, keptTokens, comeBack } = await household();
    const before = keptTokens();
    for (let day = 0; day < 2; day += 1) {
      await comeBack(DAY);
      await call('spotify.check');
    }
    expect(keptTokens()).not.toEqual(before);
  });

  test('drops a token that Spotify rejects, does not try again, and asks to reconnect', async () => {
    const { app, call, standIn, keptTokens, noticeTitles, signInNewChild } = await household();
    standIn.authority.revoke();
    for (let tries = 0; tries < 2; tries += 1) {
      await expect(call('spotify.check')).rejects.toMatchObject({ code: 'NO_SPOTIFY_TOKEN_FOR_PARENT' });
    }
    expect(standIn.received(TOKEN_CALL).map(({ body }) => body?.grant_type)).toEqual([
      'authorization_code',
      'refresh_token',
    ]);
    expect(keptTokens()).toEqual([]);
    expect(await noticeTitles()).toEqual(['Spotify non connecté']);
    const logged = await app.services.db.selectFrom('eventLog').select('kind').execute();
    expect(logged).toContainEqual({ kind: 'error_auth_expired' });
    await signInNewChild();
    expect(await call('spotify.readiness')).toBe('disconnected');
  });

  test('warns two weeks before the six months end, until the parent renews', async () => {
    const { call, noticeTitles, comeBack } = await household();
    await comeBack(165 * DAY);
    expect(await noticeTitles()).toEqual([]);
    await comeBack(DAY);
    expect(await noticeTitles()).toEqual(['Connexion Spotify à renouveler']);
    await connectSpotify(call);
    expect(await noticeTitles()).toEqual([]);
  });

  test('ten calls that meet an expired token share one refresh', async () => {
    const { call, standIn, comeBack } = await household();
    const tenCalls = () => Promise.all(Array.from({ length: 10 }, () => call('spotify.check')));
    standIn.authority.expireAccessTokens();
    await tenCalls();
    expect(standIn.received(TOKEN_CALL)).toHaveLength(2);
    await comeBack(HOUR);
    await tenCalls();
    expect(standIn.received(TOKEN_CALL)).toHaveLength(3);
  });

  test('a false 401 is retried once, and never ends the login', async () => {
    const { call, standIn } = await household();
    standIn.fail(FAULTS.falseUnauthorized, { times: 3 });
    await expect(call('spotify.check')).rejects.toMatchObject({ code: 'SPOTIFY_REFUSED' });
    await call('spotify.check');
  });
});

describe('who may use it', () => {
  test('a child gets nothing until the switch is on', async () => {
    const { call, standIn, search, signInNewChild } = await household();
    await call('spotify.setChildSpace', { enabled: false });
    await signInNewChild();
    expect(await call('spotify.readiness')).toBe('off');
    expect((await search('comptines')).entries).toEqual([]);
    await expect(
      call('player.play', { uri: standIn.catalogue.track('Confettis').uri }),
    ).rejects.toMatchObject({
      code: 'NO_SPOTIFY_TOKEN_FOR_PARENT',
    });
    expect(standIn.received().map(({ path }) => path)).toEqual(['/v1/me']);

    await unlockToParentSpace(call);
    await call('spotify.setChildSpace', { enabled: true });
    await signInParent(call);
    expect((await search('comptines')).entries).toHaveLength(10);
  });

  test('each parent has a login of their own, which goes when they do', async () => {
    const { app, call, keptTokens } = await household();
    const other = await signUpParent(call, { email: 'autre@exemple.fr' });
    await signInParent(call, other);
    expect(await call('spotify.status')).toMatchObject({ connection: 'none' });
    await connectSpotify(call);
    expect(keptTokens()).toHaveLength(2);

    await signInParent(call);
    await call('parents.remove', { parentId: other.parentId, password: other.password });
    expect(keptTokens()).toHaveLength(1);
    expect(await app.services.db.selectFrom('spotifyLogins').selectAll().execute()).toHaveLength(1);
  });
});

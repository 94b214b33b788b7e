import { expect, onTestFinished, test } from 'vitest';
import { MIRROR_DELAY_MS } from '#electron/spotify/mirror/mirroring.ts';
import { TUNES_URI } from '#shared/music.ts';
import { feed, startPublisher } from '#tests/podcasts/standIn.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { FORBIDDEN } from '#tests/spotify/exchange.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { addChild } from '#tests/support/people.ts';
import { household, titlesOf } from './household.ts';

async function sharing() {
  const home = await household();
  const { call, catalogue } = home;
  const { childId } = await addChild(call);
  const { id } = await call('playlists.create', { title: 'Du soir', childIds: [childId] });
  const stocked = catalogue.playlists().length;
  const after = (ms: number) => home.pass(ms, ms);
  return {
    ...home,
    id,
    childId,
    after,
    settle: () => after(MIRROR_DELAY_MS.gather),
    add: (name: string) => call('playlists.add', { id, uri: catalogue.track(name).uri }),
    mirrors: () => catalogue.playlists().slice(stocked),
  };
}

const RELEASED_SCOPES =
  `streaming user-read-email user-read-private user-read-playback-state user-modify-playback-state
  playlist-read-private playlist-read-collaborative playlist-modify-private`.split(/\s+/);

const named = (...names: string[]) => names.map((name) => ({ name }));

test('a podcast never goes into the copy', async () => {
  const { call, id, childId, add, settle, mirrors } = await sharing();
  const publisher = await startPublisher();
  onTestFinished(publisher.close);
  const url = publisher.serve('/feed', feed({ title: 'Les Lucioles', episodes: ['Un'] }));
  const { entries } = await call(
    'music.open',
    await call('podcasts.subscribe', { url, childIds: [childId] }),
  );
  await call('playlists.add', { id, uri: entries[0]!.uri });
  await add('Flocons');
  await settle();
  expect(mirrors()).toMatchObject([{ rows: named('Flocons') }]);
});

test('a shared playlist gets a private copy of its Spotify items, which follows each edit', async () => {
  const { call, standIn, catalogue, id, childId, add, settle, mirrors } = await sharing();
  await add('Flocons');
  await call('playlists.fill', { id, from: TUNES_URI });
  await add('Confettis');
  await settle();
  expect(mirrors()).toMatchObject([{ name: 'Du soir', public: false, rows: named('Flocons', 'Confettis') }]);
  expect(titlesOf(await call('music.shelf', { kind: 'playlist', where: 'remote' }))).toHaveLength(3);

  await call('playlists.move', { id, uri: catalogue.track('Confettis').uri, to: 0 });
  await call('playlists.update', { id, title: 'Du matin', childIds: [childId] });
  await settle();
  expect(mirrors()).toMatchObject([{ name: 'Du matin', rows: named('Confettis', 'Flocons') }]);

  const calls = standIn.received().length;
  await call('playlists.update', { id, title: 'Du matin', childIds: [] });
  await settle();
  expect(standIn.received()).toHaveLength(calls);

  await call('playlists.delete', { id });
  await settle();
  expect(mirrors()).toEqual([]);
});

test('a long playlist goes a hundred at a time', async () => {
  const { call, catalogue, id, settle, mirrors } = await sharing();
  const album = catalogue.addAlbum({ name: 'Intégrale' });
  const tracks = Array.from({ length: 205 }, (_, at) => catalogue.addTrack({ album, name: `N°${at}` }));
  await call('playlists.fill', { id, from: album.uri });
  await settle();
  expect(mirrors()[0]?.rows).toEqual(tracks);
});

test('a failure blocks nothing, is not repeated at once, and is made good later, after a restart too', async () => {
  const { app, standIn, add, settle, after, mirrors, comeBack } = await sharing();
  standIn.fail(FAULTS.unavailable, { on: /(POST|PUT) \/v1/ });
  await add('Flocons');
  await settle();
  expect(standIn.received(/POST \/v1/)).toHaveLength(1);
  standIn.heal();
  await after(MIRROR_DELAY_MS.firstRetry);
  expect(mirrors()).toMatchObject([{ rows: named('Flocons') }]);

  await add('Confettis');
  await comeBack();
  app.services.spotify.start?.();
  await expect
    .poll(async () => settle().then(mirrors))
    .toMatchObject([{ rows: named('Flocons', 'Confettis') }]);
});

test('what is added on Spotify’s side never comes back, and is overwritten', async () => {
  const { call, catalogue, id, add, settle, mirrors } = await sharing();
  await add('Flocons');
  await settle();
  mirrors()[0]?.rows.push(catalogue.track('Sale temps'));
  await add('Confettis');
  await settle();
  expect(JSON.stringify(await call('playlists.get', { id }))).not.toContain('Sale temps');
  expect(mirrors()).toMatchObject([{ rows: named('Flocons', 'Confettis') }]);
});

test('reconnecting makes no second copy, unless the first has gone', async () => {
  const { call, catalogue, add, settle, mirrors } = await sharing();
  const reconnect = async () => {
    await call('spotify.disconnect');
    await connectSpotify(call);
    await settle();
  };
  await add('Flocons');
  await settle();
  await reconnect();
  expect(mirrors()).toHaveLength(1);
  catalogue.remove(mirrors()[0]!.id);
  await reconnect();
  expect(mirrors()).toMatchObject([{ rows: named('Flocons') }]);
});

test('a copy that Spotify refuses to delete is not forgotten', async () => {
  const { call, standIn, id, settle, after, mirrors } = await sharing();
  await settle();
  standIn.fail(FORBIDDEN, { on: /DELETE/, times: 1 });
  await call('playlists.delete', { id });
  await settle();
  expect(mirrors()).toHaveLength(1);
  await after(MIRROR_DELAY_MS.firstRetry);
  expect(mirrors()).toEqual([]);
});

test('a family that consented to fewer scopes keeps its music, and a new consent gives it the rest', async () => {
  const { call, standIn, catalogue, id, add, settle, after, mirrors, search, noticeTitles } = await sharing();
  standIn.authority.grantOnly(RELEASED_SCOPES);
  await add('Flocons');
  await settle();
  expect(mirrors()).toMatchObject([{ rows: named('Flocons') }]);
  expect(titlesOf(await search('Confettis'))).toEqual(['Confettis']);
  expect(await noticeTitles()).toEqual([]);

  const show = catalogue.addShow({ name: 'Le petit journal' });
  catalogue.addEpisode(show, { name: 'Lundi' });
  await expect(call('music.open', { uri: show.uri })).rejects.toThrow('reconnecter Spotify');
  await call('playlists.delete', { id });
  await settle();
  await after(2 * MIRROR_DELAY_MS.firstRetry);
  expect(standIn.received(/DELETE/)).toHaveLength(1);
  expect(mirrors()).toHaveLength(1);
  expect(await noticeTitles()).toEqual(['Spotify demande un nouvel accord']);
  expect(await call('spotify.status')).toMatchObject({ connection: 'connected' });

  await connectSpotify(call);
  await settle();
  expect(mirrors()).toEqual([]);
  expect(titlesOf(await call('music.open', { uri: show.uri }))).toEqual(['Lundi']);
  expect(await noticeTitles()).toEqual([]);
});

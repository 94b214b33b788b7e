import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { nameIn } from '#electron/spotify/addresses.ts';
import { coverAddress } from '#electron/spotify/source/covers.ts';
import { DAY, HOUR } from '#shared/calendar.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { addChild } from '#tests/support/people.ts';
import { household, titlesOf } from './household.ts';

const keyOf = (cover: string | null = ''): string => decodeURIComponent(cover?.split('/').at(-1) ?? '');

describe('searching', () => {
  test('gives pages of ten, of each kind, and treats the words as text', async () => {
    const { call, standIn, search } = await household();
    const [first, second] = [await search('comptines'), await search('comptines', 'track', 1)];
    expect([first.entries.length, first.next, second.entries.length, second.next]).toEqual([10, 1, 6, null]);

    const [artist] = (await search('grelot', 'artist')).entries;
    const albums = await call('music.open', { uri: artist!.uri });
    expect(titlesOf(albums)).toEqual(['La ronde des animaux', "J'apprends en chantant"]);
    const album = await call('music.open', { uri: albums.entries[0]!.uri });
    const { title, cover, uri } = album.collection;
    expect(album.entries[0]).toMatchObject({ album: title, cover, within: [uri], artists: ['Mimi Grelot'] });

    await search('year:1999 NOT "a*" -b');
    expect(standIn.received().at(-1)?.query.q).toBe('year 1999 not a b');
  });

  test('a pasted link opens its item, and an item links back', async () => {
    const { app, call, catalogue, search } = await household();
    const { id, uri, release } = catalogue.track('Confettis');
    expect(titlesOf(await search(` https://open.spotify.com/intl-fr/track/${id}?si=abc `))).toEqual([
      'Confettis',
    ]);
    expect((await search(release.uri)).entries).toMatchObject([{ kind: 'album', title: 'Plein soleil' }]);
    expect(await search('spotify:track:inconnu')).toMatchObject({ entries: [], failure: null });
    await call('spotify.openLink', { uri });
    expect(app.asked.at(-1)).toBe(`open https://open.spotify.com/track/${id}`);
  });

  test.each([
    'spotify:track:../me',
    'spotify:user:me',
    'https://open.spotify.com.exemple.fr/track/a',
    'local:track:a',
  ])('%s names nothing', (text) => expect(nameIn(text)).toBeNull());

  test('costs nothing twice in a day, and an old answer serves while Spotify is down', async () => {
    const { standIn, search, comeBack } = await household();
    const found = await search('Berceuses');
    await comeBack(23 * HOUR);
    expect(await search('berceuses ')).toEqual(found);
    expect(standIn.received(/search/)).toHaveLength(1);

    await comeBack(HOUR);
    standIn.fail(FAULTS.quota(60), { times: 1 });
    expect(await search('berceuses')).toEqual(found);
    expect(standIn.received(/search/)).toHaveLength(2);

    await comeBack(15 * DAY);
    standIn.fail(FAULTS.quota(60));
    expect((await search('berceuses')).entries).toEqual([]);
  });

  test('goes on when its cache file is damaged', async () => {
    const { app, search, comeBack } = await household();
    await app.close();
    writeFileSync(join(app.dataDir, 'rebuildable/spotify.db'), 'abîmé'.repeat(1000));
    await comeBack();
    expect((await search('berceuses')).entries).toHaveLength(10);
  });
});

describe('opening', () => {
  test('reads and filters every page of a playlist of 1,050 items, and plays the last', async () => {
    const { call, standIn, catalogue, signInNewChild } = await household();
    const album = catalogue.addAlbum({ name: 'Intégrale' });
    const rows = Array.from({ length: 1050 }, (_, at) =>
      catalogue.addTrack({ album, name: `N°${at + 1}`, explicit: at === 1000 }),
    );
    const { uri } = catalogue.addPlaylist({ name: 'Tout', rows });
    await call('spotify.chooseOutput', { device: { ...standIn.stream.speaker, forChildren: true } });
    await signInNewChild();

    const opened = await call('music.open', { uri });
    expect(opened.collection.total).toBe(1049);
    expect(titlesOf(opened)).not.toContain('N°1001');
    expect(opened.entries.flatMap(({ within }) => within)).not.toContain(uri);
    await call('player.play', { from: uri, uri: rows.at(-1)!.uri });
    expect(standIn.stream.current()?.recording.name).toBe('N°1050');
    expect(standIn.received(/items/)).toHaveLength(21);
  });

  test('leaves out null, deleted, local and unplayable rows, and keeps coverless ones', async () => {
    const { call, catalogue } = await household();
    const bare = catalogue.addTrack({
      name: 'Sans pochette',
      album: catalogue.addAlbum({ name: 'Nu', emoji: null }),
    });
    const withdrawn = catalogue.addTrack({ name: 'Retiré', playable: false });
    const rows = ['null', bare, 'deleted', 'local', withdrawn, catalogue.track('La cave')] as const;
    const { uri } = catalogue.addPlaylist({ name: 'Bazar', emoji: null, rows: [...rows] });
    const { collection, entries } = await call('music.open', { uri });
    expect(collection.total).toBe(2);
    expect(entries).toMatchObject([{ title: 'Sans pochette', cover: null }, { kind: 'episode' }]);
  });

  test.each(['someone', 'spotify'] as const)(
    'a playlist owned by %s is explained, and ends no login',
    async (owner) => {
      const { call, catalogue } = await household();
      const { uri } = catalogue.addPlaylist({ name: 'Ailleurs', owner });
      await expect(call('music.open', { uri })).rejects.toThrow('copiez ses titres dans une playlist à vous');
      expect(await call('spotify.status')).toMatchObject({ connection: 'connected' });
    },
  );

  test('a child gets a clean show from its start, less its explicit episode, and none of the parent’s playlists', async () => {
    const { call, catalogue, search, signInNewChild } = await household();
    await signInNewChild();
    expect(titlesOf(await search('histoires', 'show'))).not.toContain('Frissons de minuit');
    const explicit = catalogue.track('Hors-série pour les grands');
    const show = await call('music.open', { uri: explicit.release.uri });
    expect(titlesOf(show)).toEqual(['La carte au trésor', 'Tempête en vue', 'Le perroquet bavard']);
    expect(show.entries[0]).toMatchObject({ cover: show.collection.cover, album: 'Moussaillons !' });
    await expect(call('player.play', { uri: explicit.uri })).rejects.toMatchObject({
      code: 'CONTENT_BLOCKED',
    });
    expect((await call('music.shelf', { kind: 'playlist', where: 'remote' })).entries).toEqual([]);
  });
});

describe('covers', () => {
  test.each([
    ['https://i.scdn.co/image/ab', true],
    ['https://image-cdn-ak.spotifycdn.com/image/ab', true],
    ['http://i.scdn.co/image/ab', false],
    ['https://i.scdn.co:8443/image/ab', false],
    ['https://i.scdn.co.exemple.fr/ab', false],
    ['https://i.scdn.co@exemple.fr/ab', false],
    ['/covers/ab', false],
  ])('%s may be fetched: %s', (key, allowed) => {
    expect(coverAddress(key, { standIn: null })).toBe(allowed ? key : null);
  });

  test('are fetched once, and only pictures are passed on', async () => {
    const { app, standIn, search } = await household();
    const key = keyOf((await search('confettis')).entries[0]?.cover);
    const cover = (wanted: string) => app.services.catalogue.cover('spotify', wanted);
    expect([await cover(key), await cover(key)]).toMatchObject([
      { mime: 'image/svg+xml' },
      { mime: 'image/svg+xml' },
    ]);
    expect(standIn.received(/covers/)).toHaveLength(1);
    expect(await cover('/spotify-player.js')).toBeNull();
  });
});

test('disconnecting deletes the token and the cache; what the family saved stays, greyed, and comes back', async () => {
  const { app, call, catalogue, search, keptTokens } = await household();
  const { childId } = await addChild(call);
  const { uri } = catalogue.track('Confettis');
  const { id } = await call('playlists.create', { title: 'Du soir', childIds: [childId] });
  await call('playlists.add', { id, uri });
  await call('favourites.toggle', { uri });
  await call('rules.approve', { childId, uris: [uri] });
  await app.services.catalogue.cover('spotify', keyOf((await search('berceuses')).entries[0]?.cover));
  const saved = async () =>
    [
      ...(await call('playlists.get', { id })).tracks.map(({ item }) => item),
      ...(await call('favourites.list')).items,
      ...(await call('rules.approvals', { childId })),
    ].flatMap((entry) => (entry.uri === uri ? [entry.available] : []));
  const rebuildable = () =>
    readdirSync(join(app.dataDir, 'rebuildable'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
      .join();
  expect(rebuildable()).toMatch(/Veilleuse.*<svg|<svg.*Veilleuse/s);

  await call('spotify.disconnect');
  expect(keptTokens()).toEqual([]);
  expect(rebuildable()).not.toMatch(/Veilleuse|<svg/);
  expect(await call('spotify.status')).toMatchObject({ connection: 'none', account: null });
  expect(await saved()).toEqual([false, false, false]);

  await connectSpotify(call);
  expect(await saved()).toEqual([true, true, true]);
});

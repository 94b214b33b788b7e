import { expect, test } from 'vitest';
import { track } from '#tests/support/fakeSource.ts';
import { familyWith, titles } from './family.ts';

const [aube, midi] = [track('Aube'), track('Midi')];

test('each listener has favourites of their own, latest first', async () => {
  const rude = track('Sale temps', { explicit: true });
  const { app, call, lea, hugo, asChild, asParent } = await familyWith([aube, midi, rude]);
  await call('favourites.toggle', { uri: rude.uri });
  await call('favourites.toggle', { uri: aube.uri });
  await asChild(lea);
  await expect(call('favourites.toggle', { uri: rude.uri })).rejects.toThrow('Contenu indisponible');
  expect(await call('favourites.toggle', { uri: midi.uri })).toEqual({ favourite: true });
  await call('favourites.toggle', { uri: aube.uri });
  await app.restart();

  await asChild(hugo);
  expect(await call('favourites.list')).toEqual({ items: [], total: 0, collections: [] });
  await asChild(lea);
  expect(await call('favourites.list', { limit: 1 })).toEqual({ items: [aube], total: 2, collections: [] });
  expect(await call('favourites.toggle', { uri: midi.uri })).toEqual({ favourite: false });
  expect(await call('favourites.uris')).toEqual([aube.uri]);

  await asParent();
  expect(await call('favourites.family')).toMatchObject([
    {
      item: aube,
      fans: [
        { role: 'child', name: 'Léa' },
        { role: 'parent', name: 'Camille' },
      ],
    },
    { item: rude, fans: [{ role: 'parent' }] },
  ]);
});

test('a blocked artist leaves favourites, playlists, counts and mosaics, and comes back when unblocked', async () => {
  const theirs = [
    track('Solo', { artists: ['Zoé Béton'] }),
    track('Duo', { artists: ['Les Lutins', 'ZOE BETON'] }),
    track('Trio (feat. Zoé Béton)'),
  ];
  const { call, lea, share, asChild, asParent, opened } = await familyWith([...theirs, aube]);
  const id = await share('Dodo', [lea], [...theirs, aube]);
  await asChild(lea);
  for (const { uri } of [aube, ...theirs]) await call('favourites.toggle', { uri });
  await asParent();
  await call('rules.block', { childId: lea.childId, kind: 'artist', name: 'zoe béton' });
  expect((await call('favourites.family'))[0]?.fans).toMatchObject([
    { refusal: { reason: 'blockedArtist' } },
  ]);

  await asChild(lea);
  const counted = { total: 1, mosaic: [aube.cover], cover: null };
  expect(await call('favourites.list', { limit: 1 })).toEqual({ items: [aube], total: 1, collections: [] });
  expect(await call('favourites.uris')).toEqual([aube.uri]);
  expect(await call('playlists.mine')).toMatchObject([{ collection: counted }]);
  expect(await call('playlists.open', { id })).toMatchObject({
    collection: counted,
    tracks: [{ item: aube }],
  });
  expect((await call('music.shelf', { kind: 'playlist' })).entries).toMatchObject([counted]);
  expect(titles(await opened(id))).toEqual(['Aube']);

  await asParent();
  for (const block of await call('rules.blocks')) await call('rules.unblock', { id: block.id });
  await asChild(lea);
  expect((await call('favourites.list')).total).toBe(4);
});

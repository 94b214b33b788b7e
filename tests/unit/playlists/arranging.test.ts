import { expect, test } from 'vitest';
import { MINUTE } from '#shared/calendar.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';

const [a, b, c, d] = [track('A'), track('B'), track('C'), track('D')];

async function withPlaylist() {
  const family = await startFamily([a, b, c, d]);
  const { app } = family;
  const { id } = await app.call('playlists.createOwn', { name: 'À moi' });
  for (const { uri } of [a, b, c]) await app.call('playlists.add', { id, uri });
  const order = async () =>
    (await app.call('playlists.open', { id })).tracks.map(({ item }) => item.title).join('');
  return { ...family, id, order };
}

test.each([a, b, c])('an undo puts $title back in its place, once', async ({ uri }) => {
  const { app, id, order } = await withPlaylist();
  await app.call('playlists.remove', { id, uri });
  await app.call('playlists.add', { id, uri: d.uri });
  await app.call('playlists.putBack', { id, uri });
  expect(await order()).toBe('ABCD');
  await expect(app.call('playlists.putBack', { id, uri })).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('a child cannot put back what a parent took out', async () => {
  const { app, id, order, asParent } = await withPlaylist();
  await asParent(() => app.call('playlists.remove', { id, uri: b.uri }));
  await expect(app.call('playlists.putBack', { id, uri: b.uri })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
  expect(await order()).toBe('AC');
});

test('a child reorders their own playlists, past a title that is hidden from them, and no other', async () => {
  const { app, id, order, lea, hugo, asParent } = await withPlaylist();
  const shared = await asParent(async () => {
    await app.call('rules.block', { childId: lea.childId, kind: 'track', name: 'B' });
    return app.call('playlists.create', { title: 'Famille', childIds: [lea.childId] });
  });
  const move = { id, uri: a.uri, over: c.uri };
  await app.call('playlists.moveOwn', move);
  expect(await order()).toBe('CA');
  await expect(app.call('playlists.moveOwn', { ...move, ...shared })).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  await signInChild(app.call, hugo);
  await expect(app.call('playlists.moveOwn', move)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('an album can be loved, until it is blocked', async () => {
  const music = collection('album', 'Manège', [track('Girafe')]);
  const { app, lea, asParent } = await startFamily(music);
  await app.call('favourites.toggle', { uri: music[0]!.uri });
  expect(await app.call('favourites.list')).toMatchObject({
    total: 0,
    collections: [{ title: 'Manège', total: 1 }],
  });
  await asParent(() => app.call('rules.block', { childId: lea.childId, kind: 'track', name: 'Girafe' }));
  expect((await app.call('favourites.list')).collections).toEqual([]);
});

test('in the Grand look, the top and the recents are the child’s own, with no nursery tune', async () => {
  const { app, lea, hugo, asParent } = await startFamily([a, b]);
  async function hear(uri: string) {
    await app.call('player.play', { uri });
    await app.clock.advance(MINUTE);
  }
  await asParent(() =>
    app.call('children.update', { childId: hugo.childId, name: 'Hugo', emoji: '🐼', look: 'big' }),
  );
  await hear(a.uri);
  await signInChild(app.call, hugo);
  await hear(b.uri);
  await hear('tune:track:frere-jacques');
  expect(await app.call('history.top')).toMatchObject([{ item: { title: 'B' }, plays: 1 }]);
  expect(await app.call('history.recent')).toMatchObject([{ item: { title: 'B' } }]);
  await signInChild(app.call, lea);
  expect(await app.call('history.top')).toHaveLength(5);
});

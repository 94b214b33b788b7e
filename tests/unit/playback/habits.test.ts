import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { playlistUri } from '#shared/music.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';
import type { TestApp } from '#tests/support/services.ts';

const story = collection(
  'show',
  'Le géant',
  ['Un', 'Deux', 'Trois'].map((title) => track(title, { kind: 'episode', durationMs: MINUTE })),
);
const songs = collection('album', 'Rondes', [
  ...['La', 'Si', 'Do'].map((title) => track(title, { durationMs: MINUTE })),
  track('Brève', { durationMs: 12 * SECOND }),
]);
const [book, one, two, three] = story.map(({ uri }) => uri);
const [album, la, si, ut, brief] = songs.map(({ uri }) => uri);
const family = () => startFamily([...story, ...songs]);

async function place(app: TestApp) {
  const { item, positionMs, status } = await app.call('player.state');
  return [item?.uri, positionMs / SECOND, status];
}
const queued = async (app: TestApp) => (await app.call('player.queue')).map(({ uri }) => uri);

describe('a story', () => {
  test('keeps the place of a chapter that is left, until the one before is heard to its end', async () => {
    const { app } = await family();
    await app.call('player.play', { from: book, uri: two });
    await app.clock.advance(40 * SECOND);
    await app.call('player.next');
    await app.call('player.previous');
    expect(await place(app)).toEqual([two, 40, 'playing']);
    await app.call('player.jump', { uri: one! });
    await app.clock.advance(MINUTE + 2 * SECOND);
    expect(await place(app)).toEqual([two, 2, 'playing']);
  });

  test('starts again from the very top once it is finished', async () => {
    const { app } = await family();
    await app.call('player.play', { from: book });
    await app.clock.advance(33 * SECOND);
    await app.call('player.jump', { uri: three! });
    await app.clock.advance(MINUTE + SECOND);
    await app.call('player.play', { from: book });
    expect(await place(app)).toEqual([one, 0, 'playing']);
  });

  test.each(['all', 'one'] as const)(
    'is neither shuffled nor repeated (%s), and music still is',
    async (repeat) => {
      const { app } = await family();
      await app.call('player.setRepeat', { repeat });
      await app.call('player.play', { from: book, uri: two });
      await app.call('player.setShuffle', { shuffle: true });
      expect(await queued(app)).toEqual([one, two, three]);
      await app.clock.advance(3 * MINUTE);
      expect([app.speaker.names(), app.speaker.heardMs()]).toEqual([[two, three], 2 * MINUTE]);
      await app.call('player.play', { uri: brief });
      await app.clock.advance(20 * SECOND);
      expect(app.speaker.sounding()).toBe(brief);
    },
  );

  test('goes back 15 seconds into the chapter before, playing or paused', async () => {
    const { app } = await family();
    const back = () => app.call('player.skip', { byMs: -15 * SECOND });
    await app.call('player.play', { from: book, uri: three });
    await back();
    expect(await place(app)).toEqual([two, 45, 'playing']);
    await app.call('player.seek', { positionMs: 5 * SECOND });
    await app.call('player.pause');
    await back();
    expect(await place(app)).toEqual([one, 50, 'paused']);
    for (let presses = 0; presses < 4; presses += 1) await back();
    expect(await place(app)).toEqual([one, 0, 'paused']);
  });
});

test('a skipped song is in the history and the meter, and in no ranking', async () => {
  const { app, asParent } = await family();
  await app.call('player.play', { from: album });
  for (const seconds of [3, 29, 30, 9]) {
    await app.clock.advance(seconds * SECOND);
    await app.call('player.next');
  }
  await app.call('player.stop');
  const top = await app.call('history.top');
  expect(top.filter(({ plays }) => plays > 0).map(({ item }) => item.uri)).toEqual([brief, ut]);
  expect((await app.call('allowance.get')).usedMs).toBe(71 * SECOND);

  const week = await asParent(() => app.call('history.analytics', { unit: 'week' }));
  expect(week).toMatchObject({ plays: 2, topArtists: [{ name: 'Les Lutins', plays: 2 }] });
  expect(week.topItems.map(({ entry }) => entry.uri)).toEqual([brief, ut]);
  expect(week.msByHour[10]).toBe(71 * SECOND);
  const { db } = app.services;
  expect(await db.selectFrom('plays').select('uri').execute()).toHaveLength(4);
});

test('the queue follows the playlist that is playing', async () => {
  const { app } = await family();
  const { id } = await app.call('playlists.createOwn', { name: 'Dodo' });
  const add = (uri: string) => app.call('playlists.add', { id, uri });
  const remove = (uri: string) => app.call('playlists.remove', { id, uri });
  for (const uri of [la!, si!]) await add(uri);
  await app.call('player.play', { from: playlistUri(id) });
  await app.clock.advance(55 * SECOND);
  await remove(si!);
  await add(ut!);
  await add(brief!);
  await app.clock.advance(10 * SECOND);
  expect(await queued(app)).toEqual([la, ut, brief]);
  await remove(ut!);
  await app.clock.advance(SECOND);
  expect(app.speaker.names()).toEqual([la, ut, brief]);
});

describe('a child’s volume and queue', () => {
  test('are theirs alone, and come back paused after a sign-out, a restart or a crash', async () => {
    const { app, lea, hugo } = await family();
    await app.call('player.setVolume', { volume: 0.1 });
    await app.call('player.setShuffle', { shuffle: true });
    await app.call('player.play', { from: album, uri: si });
    const order = await queued(app);
    await app.clock.advance(20 * SECOND);
    await signInChild(app.call, hugo);
    expect(await app.call('player.state')).toMatchObject({ item: null, volume: 0.5, shuffle: false });

    await app.restart();
    await signInChild(app.call, lea);
    expect(await place(app)).toEqual([si, 20, 'paused']);
    expect([await queued(app), app.speaker.sounding()]).toEqual([order, null]);
    await app.call('player.setShuffle', { shuffle: false });
    await app.call('player.next');
    expect([app.speaker.sounding(), app.speaker.volume]).toEqual([ut, 0.1]);

    await app.clock.advance(2 * SECOND);
    await app.crash();
    await signInChild(app.call, lea);
    expect(await app.call('player.state')).toMatchObject({ item: { uri: ut }, from: album, volume: 0.1 });
  });

  test('come back without what has been blocked meanwhile', async () => {
    const { app, asParent } = await family();
    await app.call('player.play', { from: album, uri: si });
    await app.clock.advance(20 * SECOND);
    await app.call('session.signOut');
    await asParent(() =>
      app.call('rules.block', { childId: null, kind: 'track', name: 'Si', artist: 'Les Lutins', uri: si! }),
    );
    expect([await place(app), await queued(app)]).toEqual([
      [ut, 0, 'paused'],
      [la, ut, brief],
    ]);
  });
});

test.each([
  ['a book', 'local', 3 * MINUTE],
  ['a feed', 'fake', MINUTE],
])('the timer set to the end of the story, in %s, stops after that story', async (_, scheme, heardMs) => {
  const within = [`${scheme}:show:geant`];
  const parts = ['Un', 'Deux', 'Trois'].map((title) =>
    track(title, { kind: 'episode', durationMs: MINUTE, within }),
  );
  const items = [...parts, track('Autre conte', { kind: 'episode' })];
  const { app } = await startFamily(items);
  await app.call('player.play', { list: items.map(({ uri }) => uri) });
  await app.call('player.setSleepTimer', { after: 'endOfStory' });
  await app.clock.advance(4 * MINUTE);
  expect(app.speaker.heardMs()).toBe(heardMs);
  expect(await app.call('player.state')).toMatchObject({ status: 'paused', sleepTimer: null });
});

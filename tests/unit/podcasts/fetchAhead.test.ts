import { expect, test } from 'vitest';
import type { Copy } from '#electron/podcasts/audio/copies.ts';
import { RANK, ranksOf, toDrop } from '#electron/podcasts/audio/priorities.ts';
import { KEPT_FREE_BYTES } from '#electron/podcasts/audio/room.ts';
import { createSetbacks } from '#electron/podcasts/audio/setbacks.ts';
import { DAY, MINUTE } from '#shared/calendar.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';
import { SOON, withShow } from './audioHousehold.ts';

const episodes = (names: string) => Array.from(names, (uri) => ({ uri }));

test('each child’s next episodes follow that child’s own place, after what is begun or loved', () => {
  const shows = ['lea', 'hugo'].map((childId) => ({ childId, episodes: episodes('abcdefgh') }));
  const places = [
    { childId: 'lea', uri: 'g', finished: 1 },
    { childId: 'lea', uri: 'a', finished: 1 },
    { childId: 'lea', uri: 'b', finished: 1 },
    { childId: 'hugo', uri: 'd', finished: 0 },
  ];
  expect(Object.fromEntries(ranksOf(shows, { places, loved: ['a'] }))).toEqual({
    a: 0,
    d: 0,
    h: 1,
    c: 2,
    e: 2,
    f: 3,
  });
});

test('the oldest leftovers are dropped first, then the furthest ahead, and what is begun or loved last', () => {
  const copies = episodes('abcde').map(({ uri }, index) => ({ uri, size: 10, savedAt: -index }) as Copy);
  const ranks = new Map(Object.entries({ e: RANK.cherished, d: 1, a: 3 }));
  const dropped = (rank: number, bytes: number) =>
    toDrop(copies, ranks, rank, bytes)
      .map(({ uri }) => uri)
      .join('');
  expect([dropped(RANK.playing, 50), dropped(RANK.playing, 11), dropped(1, 50)]).toEqual([
    'cbade',
    'cb',
    'cba',
  ]);
});

test('an episode that keeps failing is tried four times on the first day', async () => {
  const clock = fakeClock();
  const setbacks = createSetbacks(clock);
  const triedAt = [];
  for (; clock.monotonic() < DAY + 80 * MINUTE; await clock.advance(MINUTE)) {
    if (!setbacks.mayRetry('a')) continue;
    triedAt.push(clock.monotonic() / MINUTE);
    setbacks.note({ uri: 'a', showUri: 's', url: '', durationMs: 0 }, new Error());
  }
  expect(triedAt).toEqual([0, 1, 11, 71, 71 + 24 * 60]);
});

test('the next episodes are fetched within the cap, and play with no network, where the others look unavailable', async () => {
  const { app, audio, world, kept, after, uri, requested, absentParent, showUri, mp3, onDisk } =
    await withShow();
  const setCap = (megabytes: number) => audio.handlers['podcastAudio.setCap']({ megabytes }, absentParent);
  await app.call('favourites.toggle', { uri: uri(6) });
  audio.start();
  await after(0, kept, [1, 2, 3, 6]);
  expect(requested).toEqual(['6', '1', '2', '3']);
  expect(audio.bytesOf(showUri)).toBe(4 * mp3.length);

  await setCap(1);
  expect(kept()).toEqual([1, 2, 6]);

  world.online = false;
  await app.clock.advance(MINUTE);
  audio.stateOf(uri(4));
  await after(0, () => audio.stateOf(uri(4)), { available: false, whyUnavailable: 'Pas de connexion' });
  expect(audio.stateOf(uri(1))).toMatchObject({ available: true });
  await app.call('player.play', { uri: uri(1) });
  expect(app.speaker.sounding()).not.toBeNull();

  await setCap(0);
  expect(kept(), 'what is playing stays').toEqual([1]);
  world.online = true;
  await after(MINUTE, () => audio.stateOf(uri(4)), { available: true });
  await app.call('player.stop');
  await audio.forgetShow(showUri);
  await expect.poll(onDisk, SOON).toEqual([]);
});

test('a cut download is tried again, and holds up no other', async () => {
  const { audio, answers, kept, after, mp3, showUri } = await withShow();
  answers[3] = (response) => response.write(mp3.subarray(0, 5000), () => response.destroy());
  audio.start();
  await after(0, () => audio.problemOf(showUri) !== null, true);
  expect(kept()).toEqual([1, 2]);
  delete answers[3];
  await expect.poll(() => after(10_000, () => 0, 0).then(kept), SOON).toEqual([1, 2, 3]);
  expect(audio.problemOf(showUri)).toBeNull();
});

test('a listener’s episode takes the line from one that is fetched ahead', async () => {
  const { audio, answers, after, open, requested, showUri } = await withShow();
  let isClosed = false;
  answers[1] = (response) => response.on('close', () => (isClosed = true)).flushHeaders();
  audio.start();
  await after(0, () => requested, ['1']);
  await open(5);
  await expect.poll(() => isClosed, SOON).toBe(true);
  expect(audio.problemOf(showUri)).toBeNull();
});

test('a nearly full disk is left alone and named, and what is on it still plays', async () => {
  const { app, audio, world, open, kept, uri, showUri, asParent } = await withShow();
  await open(2);
  await expect.poll(kept, SOON).toEqual([2]);
  world.freeBytes = KEPT_FREE_BYTES + 1000;
  await app.call('player.play', { list: [uri(1), uri(2)] });
  expect(await app.call('player.state')).toMatchObject({ status: 'playing', item: { uri: uri(2) } });
  expect(audio.problemOf(showUri)).toMatch(/disque est plein/);
  expect(await asParent(() => app.call('notices.list'))).toContainEqual(
    expect.objectContaining({ key: 'podcasts-disk-full' }),
  );
});

import { expect, test } from 'vitest';
import { MINUTE } from '#shared/calendar.ts';
import { playlistUri } from '#shared/music.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';

const [a, b, c, guest, rude] = [
  track('A'),
  track('B'),
  track('C'),
  track('Invité'),
  track('Grossier', { explicit: true }),
];
const [album] = collection('album', 'Album', [a, b, c]);

async function start() {
  const { app } = await startFamily([album!, a, b, c, guest, rude]);
  return { app, queue: async () => (await app.call('player.queue')).map(({ title }) => title).join(' ') };
}

test('« lire ensuite » comes next without stopping what plays, and moves a track that was already queued', async () => {
  const { app, queue } = await start();
  await app.call('player.play', { list: [a.uri, b.uri, c.uri], uri: b.uri });
  await app.call('player.playNext', guest);
  await app.call('player.playNext', a);
  await app.call('player.playNext', b);
  expect(await queue()).toBe('B A Invité C');
  expect(await app.call('player.state')).toMatchObject({ status: 'playing', item: { title: 'B' } });
  await app.clock.advance(b.durationMs + MINUTE / 60);
  expect((await app.call('player.state')).item?.title).toBe('A');
});

test('with nothing in the player it plays, and the gate still decides', async () => {
  const { app, queue } = await start();
  await app.call('player.playNext', guest);
  await expect(app.call('player.playNext', rude)).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });
  expect(await queue()).toBe('Invité');
  expect((await app.call('player.state')).status).toBe('playing');
});

test('it survives an edit of the playlist that is playing', async () => {
  const { app, queue } = await start();
  const { id } = await app.call('playlists.createOwn', { name: 'À moi' });
  for (const { uri } of [a, b]) await app.call('playlists.add', { id, uri });
  await app.call('player.play', { from: playlistUri(id) });
  await app.call('player.playNext', guest);
  await app.call('playlists.add', { id, uri: c.uri });
  await expect.poll(queue).toBe('A Invité B C');
});

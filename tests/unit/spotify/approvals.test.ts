import { expect, test } from 'vitest';
import { DAY } from '#shared/calendar.ts';
import { addChild, signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { household } from './household.ts';

async function withApproved(kind: 'album' | 'show') {
  const home = await household();
  const { call, catalogue } = home;
  const release = (kind === 'album' ? catalogue.addAlbum : catalogue.addShow)({ name: 'Zigzag' });
  const add = (name: string) =>
    kind === 'album' ? catalogue.addTrack({ name, album: release }) : catalogue.addEpisode(release, { name });
  add('Premier');
  const child = await addChild(call, { overrides: { filterLevel: 'strict' } });
  await call('rules.approve', { childId: child.childId, uris: [release.uri] });

  /** Once what Spotify answered has left the cache. */
  async function addLater(...names: string[]) {
    names.forEach(add);
    await home.comeBack(10 * DAY);
  }
  async function listed() {
    await signInChild(call, child);
    const { entries } = await call('music.open', { uri: release.uri });
    await unlockToParentSpace(call);
    return entries.map(({ title }) => title);
  }
  return { ...home, childId: child.childId, release, addLater, listed };
}

test('a track that joins an approved album waits for a review', async () => {
  const { call, childId, release, addLater, listed, search } = await withApproved('album');
  await addLater('Bonus');
  expect(await listed()).toEqual(['Premier']);

  await search('zigzag', 'album');
  const waiting = await call('newItems.list', { childId });
  expect(waiting).toMatchObject([{ holder: { uri: release.uri }, item: { title: 'Bonus' } }]);
  await call('newItems.review', {
    childId,
    holder: release.uri,
    uris: [waiting[0]!.item.uri],
    approved: true,
  });
  expect(await listed()).toEqual(['Premier', 'Bonus']);
});

test('an album that was approved with no list of its tracks is given one at launch', async () => {
  const { app, release, addLater, listed } = await withApproved('album');
  const approval = app.services.db.selectFrom('approvals').select('items').where('uri', '=', release.uri);
  await app.services.db.updateTable('approvals').set({ items: null }).execute();
  app.services.rules.start?.();
  await expect.poll(async () => (await approval.executeTakeFirstOrThrow()).items).not.toBeNull();
  await addLater('Bonus');
  expect(await listed()).toEqual(['Premier']);
});

test('an approved show grows, less what the enhanced lists hold back', async () => {
  const { addLater, listed } = await withApproved('show');
  await addLater('Deuxième', 'Merde alors');
  expect(await listed()).toEqual(['Premier', 'Deuxième']);
});

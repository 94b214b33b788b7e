import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE } from '#shared/calendar.ts';
import { RECORDER } from '#shared/recorder.ts';
import { FILTER_LEVELS } from '#shared/rules.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { say, secondOf, tell, tonesOf } from './voice.ts';

/** A parent who came in from the kiosk, which locks again after five idle minutes. */
async function visit(rules = {}) {
  const family = await startFamily([], rules);
  await unlockToParentSpace(family.app.call);
  const parts = async () => (await family.app.call('recorder.stories'))[0]!.parts;
  return { ...family, parts };
}

test('the parts play end to end, and one is replaced only when its new take is kept', async () => {
  const { app, parts } = await visit();
  const { storyId, partIds, episode } = await tell(app, 'Le loup', [400, 600, 800]);
  await say(app, { storyId, replaces: partIds[1] }, 1000, 'dropped');
  const open = await say(app, { storyId, replaces: partIds[1] }, 1200, null);
  expect(await tonesOf(app, episode)).toEqual([400, 600, 800]);

  await app.call('recorder.stop', { partId: open, outcome: 'kept' });
  await app.call('recorder.deletePart', { partId: partIds[0]! });
  expect(await tonesOf(app, episode)).toEqual([1200, 800]);
  expect(await tonesOf(app, (await parts())[1]!.item.uri)).toEqual([800]);
  expect(await app.call('recorder.stories')).toMatchObject([{ durationMs: 2000 }]);
});

test('a crash in the middle of a take loses neither it nor the part that it was redoing', async () => {
  const { app, parts } = await visit();
  const { storyId, partIds, episode } = await tell(app, 'Le loup', [400, 800]);
  await say(app, { storyId, replaces: partIds[0] }, 600, null);
  await app.crash();
  await unlockToParentSpace(app.call);
  expect((await parts()).map(({ cutShort }) => cutShort)).toEqual([false, true, false]);
  expect(await tonesOf(app, episode)).toEqual([400, 600, 800]);
});

test.each(FILTER_LEVELS)(
  'at the %s level, it is a story of the children picked, and of no other',
  async (filterLevel) => {
    const { app, lea, hugo, parts } = await visit({ filterLevel });
    const { storyId, uri, episode } = await tell(app, 'Le loup dit merde', [400], [lea.childId]);
    await say(app, { storyId }, 600);
    const part = (await parts())[0]!.item.uri;
    expect((await app.call('shelf.list', { kind: 'book' })).cards).toMatchObject([
      { collection: { uri, artists: ['Camille'] }, marks: [{ state: 'allowed' }, { state: 'refused' }] },
    ]);
    expect(await app.call('shelf.waitingCount')).toBe(0);
    const found = async () => [
      ...(await app.call('music.shelf', { kind: 'show' })).entries,
      ...(await app.call('music.search', { text: 'le lou', kind: 'show' })).entries,
    ];

    await signInChild(app.call, lea);
    expect(await found()).toMatchObject([{ uri }, { uri }]);
    await app.call('player.play', { from: uri });
    expect((await app.call('player.state')).item).toMatchObject({ uri: episode, durationMs: 2000 });
    await expect(app.call('player.play', { uri: part })).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });

    await signInChild(app.call, hugo);
    expect(await found()).toEqual([]);
    await expect(app.call('player.play', { uri: episode })).rejects.toMatchObject({
      code: 'CONTENT_BLOCKED',
    });
  },
);

test('a voice holds off the lock, silence does not, and the microphone goes with the parent', async () => {
  const { app, lea, parts } = await visit();
  const { storyId } = await app.call('recorder.create');
  expect(app.services.recorder.mayRecord()).toBe(false);
  const { partId } = await app.call('recorder.start', { storyId });
  const packets = await secondOf(400);
  async function goOn(minutes: number, spoken: boolean) {
    for (let minute = 0; minute < minutes; minute++) {
      await app.call('recorder.append', { partId, packets, spoken });
      await app.clock.advance(MINUTE);
    }
  }
  await goOn(12, true);
  await goOn(3, false);
  expect(app.services.recorder.mayRecord()).toBe(true);
  await goOn(1, false);
  expect(await app.call('session.get')).toMatchObject({ locked: true });
  expect(app.services.recorder.mayRecord()).toBe(false);
  await signInChild(app.call, lea);
  expect(app.services.recorder.mayRecord()).toBe(false);

  await unlockToParentSpace(app.call);
  await expect(goOn(1, true)).rejects.toMatchObject({ code: 'CONFLICT' });
  expect(await parts()).toMatchObject([{ cutShort: true, item: { durationMs: 16_000 } }]);
});

test('a story stops at its greatest length, and a part of it can still be redone', async () => {
  const { app } = await visit();
  const { storyId, partIds } = await tell(app, 'Sans fin', [400]);
  const packets = RECORDER.longestStoryMs / RECORDER.packetMs - 10;
  await app.services.db.updateTable('recordedParts').set({ packets }).execute();
  const { partId } = await app.call('recorder.start', { storyId });
  const { full } = await app.call('recorder.append', { partId, packets: await secondOf(400), spoken: true });
  expect(full).toMatch(/60\sminutes au plus/);
  await app.call('recorder.stop', { partId, outcome: 'kept' });
  expect(await app.call('recorder.stories')).toMatchObject([{ durationMs: RECORDER.longestStoryMs }]);
  await expect(app.call('recorder.start', { storyId })).rejects.toMatchObject({ message: full });
  await say(app, { storyId, replaces: partIds[0] }, 600);
  expect(await app.call('recorder.stories')).toMatchObject([{ durationMs: 1200 }]);
});

test('an empty name, a picture that is none and one that is too heavy are refused', async () => {
  const { app } = await visit();
  const { storyId } = await app.call('recorder.create');
  for (const change of [{ title: '  ' }, { picture: btoa('<svg onload="x()"/>') }])
    await expect(app.call('recorder.describe', { storyId, ...change })).rejects.toMatchObject({
      code: 'INVALID_INPUT',
    });
  const heavy = join(scratchFolder(), 'photo.jpg');
  writeFileSync(heavy, Buffer.alloc(RECORDER.largestPictureMegabytes * 1e6 + 1));
  app.desktop.pickFiles = async () => [heavy];
  await expect(app.call('recorder.pickPicture')).rejects.toThrow('trop lourde');
  expect(await app.call('recorder.stories')).toMatchObject([
    { collection: { title: 'Histoire du 13 janvier', cover: null } },
  ]);
});

test('a deleted story leaves no sound, no file and no place in a list', async () => {
  const { app, lea, asParent } = await visit();
  const { storyId, episode } = await tell(app, 'Le loup', [400], [lea.childId]);
  await tonesOf(app, episode);
  await signInChild(app.call, lea);
  await app.call('favourites.toggle', { uri: episode });
  await asParent(() => app.call('recorder.delete', { storyId }));
  expect((await app.call('favourites.list')).items).toEqual([]);
  expect((await app.call('music.shelf', { kind: 'show' })).entries).toEqual([]);
  expect(await app.services.db.selectFrom('recordedSound').selectAll().execute()).toEqual([]);
  expect(readdirSync(join(app.dataDir, 'rebuildable', 'stories'))).toEqual([]);
});

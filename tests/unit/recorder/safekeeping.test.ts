import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, type TestApp } from '#tests/support/services.ts';
import { household, newComputer } from '../safekeeping/household.ts';
import { say, tell, tonesOf } from './voice.ts';

const titles = async (app: TestApp) =>
  (await app.call('recorder.stories')).map(({ collection }) => collection.title).toSorted();

test('an export, or the second folder’s copy, carries a story to a new computer', async () => {
  const home = await household();
  const { storyId, uri, episode } = await tell(home.app, 'Le loup', [400, 600], [home.lea.childId]);
  const picture = Buffer.from('ffd8ffe000104a464946', 'hex');
  await home.app.call('recorder.describe', { storyId, picture: picture.toString('base64') });
  const stick = scratchFolder();
  home.app.desktop.pickFolder = async () => stick;
  await home.app.call('backups.pickSecondFolder');

  for (const file of [await home.exported(), join(stick, readdirSync(stick)[0]!)]) {
    const { app, importFile } = await newComputer();
    await importFile(file);
    expect(await tonesOf(app, episode)).toEqual([400, 600]);
    expect(await app.call('rules.verdicts', { uris: [uri] })).toMatchObject([{ state: 'allowed' }]);
    const key = (await app.call('recorder.stories'))[0]!.collection.cover!.split('/').at(-1)!;
    expect((await app.services.catalogue.cover('recorded', key))?.bytes).toEqual(picture);
  }
});

test('a restore brings back a deleted story, and neither it nor its undo takes one away', async () => {
  const { app, lea, backUp, restore, undo } = await household();
  const deleted = await tell(app, 'Supprimée', [400], [lea.childId]);
  const redone = await tell(app, 'Refaite', [400, 600]);
  const number = await backUp();
  await app.call('recorder.delete', deleted);
  await say(app, { ...redone, replaces: redone.partIds[0] }, 800);
  const since = await tell(app, 'Depuis', [1000], [lea.childId]);

  await restore(number);
  expect(await titles(app)).toEqual(['Depuis', 'Refaite', 'Supprimée']);
  const heard = await Array.fromAsync([deleted, redone, since], ({ episode }) => tonesOf(app, episode));
  expect(heard).toEqual([[400], [800, 600], [1000]]);
  expect(await app.call('rules.verdicts', { uris: [deleted.uri, since.uri] })).toMatchObject([
    { state: 'refused' },
    { state: 'allowed' },
  ]);

  const after = await tell(app, 'Après', [1200]);
  await undo();
  expect(await tonesOf(app, after.episode)).toEqual([1200]);
});

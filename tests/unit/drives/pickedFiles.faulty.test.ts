import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE } from '#shared/calendar.ts';
import { track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { fail, newDisk, noticeOf, PATIENTLY, pickSecondFolder, useSharedThreads } from './disks.ts';

const song = track('La ronde');
const CHART = 'year,rank,title,artist\n1994,1,Air,Les Lutins\n';

async function parentWithDisk() {
  const family = await startFamily([song]);
  await unlockToParentSpace(family.app.call);
  return { ...family, disk: newDisk() };
}

test('a second folder that does not answer holds up no unlocking, listening or backup, and catches up on waking', async () => {
  const { app, lea, disk } = await parentWithDisk();
  await pickSecondFolder(app, disk);
  const wake = fail(disk, 'asleep');
  const backups = async () => (await app.call('backups.overview')).backups;

  const waiting = [app.services.safekeeping.daily(), app.dispatch('backups.takeNow')] as const;
  await expect.poll(backups, PATIENTLY).toHaveLength(3);
  await signInChild(app.call, lea);
  await app.call('player.play', { uri: song.uri });
  await app.clock.advance(10_000);
  expect(await app.call('allowance.get')).toMatchObject({ usedMs: 10_000 });
  await unlockToParentSpace(app.call);
  expect(await noticeOf(app, 'backup'), 'all of that came before the drive was given up').toBeUndefined();

  await Promise.all(waiting);
  expect((await noticeOf(app, 'backup'))?.message).toContain('Le second dossier ne répond pas');
  wake();
  await expect
    .poll(async () => {
      await app.clock.advance(MINUTE);
      await unlockToParentSpace(app.call);
      return noticeOf(app, 'backup');
    }, PATIENTLY)
    .toBeUndefined();
  expect(readdirSync(disk)).toEqual(readdirSync(join(app.dataDir, 'backups')));
});

test('exports and imports on a drive that does not answer say so, and the same jobs go on elsewhere', async () => {
  const { app, disk } = await parentWithDisk();
  const [cached, sound] = [newDisk(), newDisk()];
  for (const folder of [cached, sound]) writeFileSync(join(folder, 'top.csv'), CHART);
  fail(disk, 'asleep');
  fail(cached, 'half-asleep');
  let picks = 0;
  const pick = async () => join(disk, `fichier-${(picks += 1)}`);
  Object.assign(app.desktop, { pickSavePath: pick, pickFiles: async () => [await pick()] });

  const replies = Promise.all([
    app.dispatch('backups.export'),
    app.dispatch('backups.export'),
    app.dispatch('backups.import'),
    app.dispatch('history.export', { childId: null }),
    app.dispatch('history.export', { childId: null }),
  ]);
  const charts = app.call('charts.import', { provider: 'global', paths: [join(cached, 'top.csv')] });
  await expect.poll(() => picks).toBe(5);
  app.desktop.pickSavePath = async () => join(sound, 'famille.db');
  expect(await app.call('backups.export')).toBe(true);

  const noAnswer = { failure: { message: expect.stringContaining('disque ne répond pas') } };
  expect([...(await replies), await charts]).toMatchObject(Array.from({ length: 6 }, () => noAnswer));
  await useSharedThreads();
  expect(
    await app.call('charts.import', { provider: 'global', paths: [join(sound, 'top.csv')] }),
  ).toMatchObject({
    report: { added: 1 },
  });
});

test('the root of a stick, where no folder can be made, takes backups and exports', async () => {
  const { app, disk } = await parentWithDisk();
  fail(disk, 'root');
  await pickSecondFolder(app, disk);
  app.desktop.pickSavePath = async () => join(disk, 'export.db');
  await app.call('backups.export');
  expect(readdirSync(disk)).toEqual(['export.db', ...readdirSync(join(app.dataDir, 'backups'))]);
});

test('a full stick says so, and keeps the file that an export would have replaced', async () => {
  const { app, disk } = await parentWithDisk();
  const file = join(disk, 'export.db');
  writeFileSync(file, 'hier');
  fail(disk, 'full');
  app.desktop.pickSavePath = async () => file;
  await expect(app.call('backups.export')).rejects.toThrow('Le disque est plein');
  await expect(pickSecondFolder(app, disk)).rejects.toThrow('Le second dossier est plein');
  expect([readdirSync(disk), readFileSync(file, 'utf8')]).toEqual([['export.db'], 'hier']);
});

test('the data can still be exported when its own disk is full', async () => {
  const { app, disk } = await parentWithDisk();
  fail(app.dataDir, 'full');
  app.desktop.pickSavePath = async () => join(disk, 'export.db');
  expect([await app.call('backups.export'), readdirSync(disk)]).toEqual([true, ['export.db']]);
});

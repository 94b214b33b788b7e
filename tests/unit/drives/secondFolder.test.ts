import { hash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#shared/calendar.ts';
import { verifiedCopy } from '#electron/db/copy.ts';
import { signInParent, signUpParent } from '#tests/support/people.ts';
import { startApp, type TestApp } from '#tests/support/services.ts';
import { newDisk, noticeOf, PATIENTLY, pickSecondFolder } from './disks.ts';

const checksumOf = (file: string) => hash('sha256', readFileSync(file));
const contentsOf = (folder: string) =>
  readdirSync(folder)
    .map((name) => checksumOf(join(folder, name)))
    .toSorted();
const backupsIn = (app: TestApp) => join(app.dataDir, 'backups');

async function computerWith(folder: string) {
  const app = await startApp();
  await signUpParent(app.call);
  await pickSecondFolder(app, folder);
  return app;
}

async function nextDay(app: TestApp) {
  await app.restart(() => app.clock.jump(DAY));
  await app.services.safekeeping.daily();
  await signInParent(app.call);
}

test('two computers share a folder: each has all its backups there, and thins only its own', async () => {
  const folder = newDisk();
  const other = await computerWith(folder);
  await other.services.safekeeping.daily();
  writeFileSync(join(folder, 'impôts.pdf'), 'à garder');
  const before = contentsOf(folder);

  const app = await computerWith(folder);
  expect(readdirSync(backupsIn(other))).toContain(readdirSync(backupsIn(app))[0]);
  expect(contentsOf(folder)).toEqual([...before, ...contentsOf(backupsIn(app))].toSorted());

  const [first] = readdirSync(backupsIn(app));
  await app.services.safekeeping.daily();
  for (let more = 0; more < 3; more += 1) await app.call('backups.takeNow');
  await nextDay(app);
  expect(readdirSync(backupsIn(app))).not.toContain(first);
  await other.services.safekeeping.daily();
  expect(contentsOf(folder)).toEqual([...before, ...contentsOf(backupsIn(app))].toSorted());
});

test('a folder that was unplugged gets the days it missed and loses those thinned, a minute after it is back', async () => {
  const folder = newDisk();
  const app = await computerWith(folder);
  for (let more = 0; more < 3; more += 1) await app.call('backups.takeNow');
  const [first] = readdirSync(folder);
  renameSync(folder, `${folder} débranché`);
  await nextDay(app);
  await nextDay(app);
  expect((await noticeOf(app, 'backup'))?.message).toContain('introuvable');
  expect(readdirSync(backupsIn(app))).not.toContain(first);

  renameSync(`${folder} débranché`, folder);
  await app.clock.advance(MINUTE);
  await expect.poll(() => noticeOf(app, 'backup'), PATIENTLY).toBeUndefined();
  expect(readdirSync(folder)).toEqual(readdirSync(backupsIn(app)));
  expect(contentsOf(folder)).toEqual(contentsOf(backupsIn(app)));
});

test('backups that the computer has lost keep their copies', async () => {
  const folder = newDisk();
  const app = await computerWith(folder);
  await app.call('backups.takeNow');
  const before = contentsOf(folder);
  rmSync(backupsIn(app), { recursive: true });
  await nextDay(app);
  expect(contentsOf(folder)).toEqual([...before, ...contentsOf(backupsIn(app))].toSorted());
});

test('a copy that was damaged is made again, and one made through SQLite is known for ours', async () => {
  const folder = newDisk();
  const app = await computerWith(folder);
  await app.call('backups.takeNow');
  const [damaged = '', older = ''] = readdirSync(folder);
  truncateSync(join(folder, damaged), 5000);
  await verifiedCopy(join(backupsIn(app), older), join(folder, older));
  expect(readFileSync(join(folder, older)).equals(readFileSync(join(backupsIn(app), older)))).toBe(false);

  await app.services.safekeeping.daily();
  expect(readdirSync(folder)).toHaveLength(4);
  expect(contentsOf(folder)).toContain(checksumOf(join(backupsIn(app), damaged)));
});

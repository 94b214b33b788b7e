import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { credentialFileIn, glanceAtCredentials } from '#electron/accounts/credentialStore/location.ts';
import { addChild, signInChild, signUpParent } from '#tests/support/people.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';
import { fail, PATIENTLY } from './disks.ts';

async function lockedOnAFullDisk() {
  const app = await startApp();
  const parent = await signUpParent(app.call);
  const lea = await addChild(app.call);
  const free = fail(app.dataDir, 'full');
  await signInChild(app.call, lea);
  const isSaved = () => JSON.parse(readFileSync(credentialFileIn(app.dataDir), 'utf8')).locked;
  expect([(await app.call('session.get')).locked, isSaved()]).toEqual([true, false]);
  return { app, parent, free, isSaved };
}

test('a lock that the disk refused is written as soon as there is room', async () => {
  const { free, isSaved } = await lockedOnAFullDisk();
  free();
  await expect.poll(isSaved, PATIENTLY).toBe(true);
});

test('it is written on quitting, if the room came only then', async () => {
  const { app, free, isSaved } = await lockedOnAFullDisk();
  free();
  await app.close();
  expect(isSaved()).toBe(true);
});

test('a power cut while the disk is still full starts locked, until a parent gives the computer back', async () => {
  const { app, parent } = await lockedOnAFullDisk();
  const dataDir = scratchFolder();
  cpSync(app.dataDir, dataDir, { recursive: true, preserveTimestamps: true });
  expect(glanceAtCredentials(dataDir).locked).toBe(true);

  const next = await startApp({ dataDir });
  expect(await next.call('session.get')).toMatchObject({ locked: true, who: { role: 'nobody' } });
  await next.call('lock.release', { to: 'quit', password: parent.password });
  await next.restart();
  expect([glanceAtCredentials(dataDir).locked, (await next.call('session.get')).locked]).toEqual([
    false,
    false,
  ]);
});

test('the window opens locked on a credential file that is damaged or gone, and unlocked on a first start', async () => {
  const app = await startApp();
  expect(glanceAtCredentials(app.dataDir).locked).toBe(false);
  await signUpParent(app.call);
  await app.call('backups.takeNow');
  expect(glanceAtCredentials(app.dataDir).locked).toBe(false);
  writeFileSync(credentialFileIn(app.dataDir), '{"locked": fal');
  expect(glanceAtCredentials(app.dataDir).locked).toBe(true);
  rmSync(credentialFileIn(app.dataDir));
  expect(glanceAtCredentials(app.dataDir).locked).toBe(true);
});

import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { credentialFileIn } from '#electron/accounts/credentialStore/location.ts';
import { problemOf } from '#electron/db/inspection.ts';
import { createDispatcher } from '#electron/platform/dispatcher.ts';
import { createRescue } from '#electron/safekeeping/rescue.ts';
import type { DatabaseProblem } from '#shared/contract/safekeeping.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';

type Family = Awaited<ReturnType<typeof startFamily>>;
type Spoil = (file: string) => void;
const patch =
  (change: (bytes: Buffer) => Buffer): Spoil =>
  (file) =>
    writeFileSync(file, change(readFileSync(file)));
const contentOf = (file: string) => (existsSync(file) ? readFileSync(file).toString('base64') : null);

async function spoilt(spoil: Spoil, since?: (family: Family) => Promise<unknown>) {
  const family = await startFamily([]);
  const { app } = family;
  await app.services.safekeeping.daily();
  await since?.(family);
  const file = join(app.dataDir, 'family.db');
  let before: string | null = null;
  const failure = await app
    .restart(() => {
      spoil(file);
      before = contentOf(file);
    })
    .then(
      () => expect.unreachable('the app started'),
      (error: unknown) => error,
    );
  const rescue = createRescue(app.services, problemOf(failure));
  return { ...family, file, before, dispatch: createDispatcher(rescue.handlers, rescue, app.services.log) };
}

test.each<[string, DatabaseProblem, Spoil]>([
  ['overwritten', 'damaged', (file) => writeFileSync(file, 'pas une base de données'.repeat(500))],
  ['damaged in its last pages', 'damaged', patch((bytes) => bytes.fill(0xa5, bytes.length - 8192))],
  ['deleted', 'missing', (file) => rmSync(file)],
  ['emptied', 'missing', (file) => writeFileSync(file, '')],
  ['from a newer version', 'newer', patch((bytes) => bytes.fill(1, 62, 63))],
])(
  'a database that is %s is kept as it is, and only a parent’s password leads to a restore',
  async (_, problem, spoil) => {
    const { app, lea, parent, file, before, dispatch } = await spoilt(spoil);
    expect(contentOf(file)).toBe(before);
    expect(await dispatch('rescue.status', undefined)).toMatchObject({
      value: { problem, backups: [{ number: 1 }] },
    });
    expect(await dispatch('session.get', undefined)).toMatchObject({
      value: { locked: true, hasParents: true },
    });
    for (const [name, input] of [
      ['parents.signUp', {}],
      ['backups.restore', { number: 1 }],
      ['rescue.quit'],
      ['rescue.unlock', { password: 'pas-le-bon' }],
    ]) {
      expect(await dispatch(name, input)).toMatchObject({ ok: false });
    }

    await dispatch('rescue.unlock', { password: parent.password });
    await dispatch('rescue.quit', undefined);
    await dispatch('backups.restore', { number: 1 });
    expect(app.asked).toEqual(['quit', 'relaunch']);
    await app.restart();
    await signInChild(app.call, lea);
    expect(globSync(join(app.dataDir, 'set-aside-*', 'family.db')).map(contentOf)).toEqual(
      before === null ? [] : [before],
    );
  },
);

test('with no backup wanted, starting afresh keeps the parents’ accounts', async () => {
  const { app, parent, dispatch } = await spoilt((file) => rmSync(file));
  await dispatch('rescue.unlock', { password: parent.password });
  await dispatch('rescue.startAfresh', undefined);
  await app.restart();
  await unlockToParentSpace(app.call);
  expect(await app.call('children.list')).toEqual([]);
});

const withTheCredentials: Spoil = (file) =>
  [file, credentialFileIn(dirname(file))].forEach((lost) => rmSync(lost));

test('with the credential file lost too, the last backup’s password is asked for, and the kiosk comes back locked', async () => {
  const password = 'tout-nouveau-secret';
  const { app, parent, dispatch } = await spoilt(withTheCredentials, (family) =>
    family.asParent(async () => {
      await family.app.call('parents.setPassword', { ...family.parent, newPassword: password });
      await family.app.call('backups.takeNow');
    }),
  );
  expect(await dispatch('rescue.status', undefined)).toMatchObject({
    value: { passwordsFromBackup: true, backups: [{ contents: null }, { contents: null }] },
  });
  for (const [name, input] of [
    ['backups.restore', { number: 1 }],
    ['backups.import'],
    ['rescue.startAfresh'],
    ['rescue.unlock', { password: parent.password }],
  ]) {
    expect(await dispatch(name, input)).toMatchObject({ ok: false });
  }
  expect(await dispatch('rescue.quit', undefined)).toMatchObject({ ok: true });

  await dispatch('rescue.unlock', { password });
  await dispatch('backups.restore', { number: 1 });
  await app.restart();
  expect(app.services.accounts.view().locked).toBe(true);
  await unlockToParentSpace(app.call, { password });
});

test.each([
  [1, 'nobody'],
  [2, 'parent'],
])(
  'with the credential file lost and the last %i of 2 backups damaged, the rescue admits %s',
  async (damaged, role) => {
    const { dispatch } = await spoilt(
      (file) => {
        withTheCredentials(file);
        const backups = globSync('*.db', { cwd: join(dirname(file), 'backups') }).toSorted();
        for (const name of backups.slice(-damaged))
          writeFileSync(join(dirname(file), 'backups', name), 'abîmé'.repeat(999));
      },
      ({ app, asParent }) => asParent(() => app.call('backups.takeNow')),
    );
    expect(await dispatch('session.get', undefined)).toMatchObject({ value: { who: { role } } });
  },
);

test('a rescue from an old backup keeps the rules of the last one, and the sign-in of the credential file', async () => {
  const { app, lea, hugo, parent, dispatch } = await spoilt(rmSync, (family) =>
    family.asParent(async () => {
      const { call } = family.app;
      await call('rules.block', { childId: null, kind: 'artist', name: 'Les Casseroles' });
      await call('backups.takeNow');
      await call('children.update', { ...family.hugo, emoji: '🦊', signInMode: 'open', pin: '' });
    }),
  );
  await dispatch('rescue.unlock', { password: parent.password });
  await dispatch('backups.restore', { number: 1 });
  await app.restart();
  await app.call('picker.signIn', { childId: hugo.childId });
  await signInChild(app.call, lea);
  await unlockToParentSpace(app.call);
  expect(await app.call('rules.blocks')).toMatchObject([{ name: 'Les Casseroles' }]);
});

test.each([
  ['SQLITE_IOERR_READ', 'damaged'],
  ['SQLITE_IOERR_WRITE', 'unwritable'],
  ['SQLITE_FULL', 'unwritable'],
  ['EROFS', 'unwritable'],
])('%s at start says that the database is %s', (code, problem) => {
  expect(problemOf(Object.assign(new Error(code), { code }))).toBe(problem);
});

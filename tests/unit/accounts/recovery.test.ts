import { chownSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { credentialFileIn } from '#electron/accounts/credentialStore/location.ts';
import type { Computer } from '#electron/accounts/computer.ts';
import { resetPasswordCommand } from '#electron/accounts/resetCommand.ts';
import { MINUTE } from '#shared/calendar.ts';
import {
  confirmRecoveryKey,
  SIGN_UP,
  signInChild,
  signInParent,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { emptyHome, familyHome } from './home.ts';

const newPassword = 'au-clair-de-la-lune';
const WRONG_KEY = 'AAAA-AAAA-AAAA-AAAA-AAAA';

test('a key is shown until its last group is typed back, and never again', async () => {
  const home = await emptyHome();
  await home.call('parents.signUp', SIGN_UP);
  const key = await home.call('recovery.draft');
  expect(key).toMatch(/^(\w{4}-){4}\w{4}$/);
  expect(await home.refusal('recovery.confirm', { lastGroup: 'UUUU' })).toMatchObject({
    message: 'Ce n’est pas le dernier groupe de la clé',
  });

  const file = join(home.dataDir, 'clé.txt');
  home.desktop.pickSavePath = async () => file;
  await home.call('recovery.saveToFile');
  expect(readFileSync(file, 'utf8')).toContain(key);

  expect(await confirmRecoveryKey(home.call)).toBe(key);
  expect(await home.call('recovery.draft')).toBeNull();
});

test('a forgotten password does not say whether the address or the key was wrong, even by its waits', async () => {
  const { home, parent } = await familyHome();
  for (let tries = 0; tries < 6; tries += 1) {
    expect(await home.refusal('recovery.start', { ...parent, email: 'autre@exemple.fr' })).toEqual(
      await home.refusal('recovery.start', { ...parent, recoveryKey: WRONG_KEY }),
    );
  }
});

test('the token works once, and the used key is replaced', async () => {
  const { home, parent, child } = await familyHome();
  await signInChild(home.call, child);
  const copied = parent.recoveryKey.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
  const { token } = await home.call('recovery.start', { ...parent, recoveryKey: copied });
  expect(await home.refusal('recovery.finish', { token, newPassword: '1234567' })).toMatchObject({
    message: 'Le mot de passe doit contenir au moins 8 caractères',
  });
  await home.call('recovery.finish', { token, newPassword });
  expect(home.view()).toMatchObject({ visiting: true, who: { recoveryKeyConfirmed: false } });

  expect(await home.refusal('recovery.finish', { token, newPassword })).toMatchObject({
    message: 'Ce lien de réinitialisation est invalide ou a expiré.',
  });
  expect(await home.refusal('recovery.start', parent)).toMatchObject({ code: 'WRONG_SECRET' });
  expect(await home.refusal('session.signIn', parent)).toMatchObject({ code: 'WRONG_SECRET' });
  await home.call('recovery.start', { ...parent, recoveryKey: await confirmRecoveryKey(home.call) });
});

test('the token lasts 15 minutes', async () => {
  const { home, parent } = await familyHome();
  const token = await home.call('recovery.start', parent);
  await home.clock.advance(15 * MINUTE - 1);
  expect(await home.call('recovery.isTokenValid', token)).toBe(true);
  expect(await home.call('recovery.isTokenValid', { token: 'autre' })).toBe(false);
  await home.clock.advance(1);
  expect(await home.refusal('recovery.finish', { ...token, newPassword })).toMatchObject({
    code: 'NOT_FOUND',
  });
});

describe('from the kiosk, the token dies', () => {
  type Scene = Awaited<ReturnType<typeof familyHome>> & { token: string };
  test.each<[string, (scene: Scene) => unknown]>([
    ['when the page is left', ({ home, token }) => home.call('recovery.cancel', { token })],
    ['when the same child signs in again', ({ home, child }) => signInChild(home.call, child)],
    ['when the child signs out', ({ home }) => home.call('session.signOut')],
    ['when a parent comes in', ({ home }) => unlockToParentSpace(home.call)],
    ['when the screen locks', ({ home }) => home.power.emit('screenLocked')],
    ['when the computer sleeps', ({ home }) => home.sleep(1)],
    ['after 2 minutes', ({ home }) => home.clock.advance(2 * MINUTE)],
  ])('%s', async (_, happen) => {
    const family = await familyHome();
    const { home, parent, child } = family;
    await signInChild(home.call, child);
    const { token } = await home.call('recovery.start', parent);
    expect(await home.call('recovery.isTokenValid', { token })).toBe(true);
    await happen({ ...family, token });
    expect(await home.refusal('recovery.finish', { token, newPassword })).toMatchObject({
      code: 'NOT_FOUND',
    });
    await home.call('recovery.start', parent);
  });
});

test('the token dies when the kiosk locks, even while the key is being checked', async () => {
  const { home, parent } = await familyHome();
  const starting = home.call('recovery.start', parent);
  await home.call('lock.engage');
  expect(await home.call('recovery.isTokenValid', await starting)).toBe(false);
});

test('a renewed key takes over only once it is confirmed', async () => {
  const { home, parent } = await familyHome();
  await home.call('recovery.renew', parent);
  await home.call('recovery.start', parent);
  await confirmRecoveryKey(home.call);
  expect(await home.refusal('recovery.start', parent)).toMatchObject({ code: 'WRONG_SECRET' });
});

describe('the last-resort command', () => {
  const administrator: Computer = {
    isAdministrator: () => true,
    dataFolders: (usual) => ({ own: [usual], all: [usual] }),
    now: () => 1,
  };
  const passwordIn = (message: string): string => /(\w{4}-){4}\w{4}/.exec(message)?.[0] ?? '';

  test('needs the computer’s admin rights', async () => {
    const { home } = await familyHome();
    const result = await resetPasswordCommand([], home.dataDir, {
      ...administrator,
      isAdministrator: () => false,
    });
    expect(result).toEqual({
      exitCode: 1,
      message: 'Cette commande demande les droits d’administrateur de l’ordinateur.',
    });
    await home.restart();
    await signInParent(home.call);
  });

  test('unlocks a running kiosk, keeps the data and the file’s owner, and leaves a notice', async () => {
    const { home, child } = await familyHome();
    await signInChild(home.call, child);
    const file = credentialFileIn(home.dataDir);
    if (process.getuid?.() === 0) chownSync(file, 1234, 1234);
    const { uid } = statSync(file);

    const underSudo = { ...administrator, dataFolders: () => ({ own: [home.dataDir], all: [home.dataDir] }) };
    const { message } = await resetPasswordCommand([], join(home.dataDir, 'root'), underSudo);
    expect(statSync(file).uid).toBe(uid);
    expect(await home.refusal('lock.checkPassword', SIGN_UP)).toMatchObject({ code: 'WRONG_SECRET' });
    await home.restart();
    await unlockToParentSpace(home.call, { password: passwordIn(message) });
    expect(await home.call('children.list')).toHaveLength(1);
    expect(await home.call('notices.list')).toContainEqual(
      expect.objectContaining({ title: 'Mot de passe réinitialisé' }),
    );
  });

  test('finds the family in another account, prefers the caller’s own, and does not guess between others', async () => {
    const [first, second] = [await familyHome(), await familyHome()];
    const [one, two] = [first.home.dataDir, second.home.dataDir];
    const run = (own: string[], all: string[], ...args: string[]) =>
      resetPasswordCommand(args, 'root', { ...administrator, dataFolders: () => ({ own, all }) });
    const changed = (folder: string) => ({ exitCode: 0, message: expect.stringContaining(folder) });

    expect(await run(['root'], ['root', one, two])).toMatchObject({
      exitCode: 1,
      message: expect.stringContaining(`${one}, ${two}`),
    });
    expect(await run([two], [one, two])).toEqual(changed(two));
    await signInParent(first.home.call, first.parent);
    const { email } = await signUpParent(first.home.call, { email: 'papa@exemple.fr' });
    expect(await run([two], [one, two], '--email', email)).toEqual(changed(one));
    expect(await run(['root'], ['root', two])).toEqual(changed(two));
  });

  test('asks which parent when there are several', async () => {
    const { home, parent } = await familyHome();
    const other = await signUpParent(home.call, { email: 'papa@exemple.fr' });
    const run = (...args: string[]) =>
      resetPasswordCommand(
        ['--reset-password', '--data-dir', home.dataDir, ...args],
        'ailleurs',
        administrator,
      );
    expect(await run()).toMatchObject({ exitCode: 1, message: expect.stringContaining(other.email) });

    const { message } = await run('--email', 'Papa@exemple.fr');
    await signInParent(home.call, { ...other, password: passwordIn(message) });
    await signInParent(home.call, parent);
  });
});

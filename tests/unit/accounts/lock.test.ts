import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { credentialFileIn } from '#electron/accounts/credentialStore/location.ts';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import {
  addChild,
  confirmRecoveryKey,
  SIGN_UP,
  signInChild,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { emptyHome, familyHome } from './home.ts';

const { password } = SIGN_UP;

async function lockedHome() {
  const family = await familyHome();
  await signInChild(family.home.call, family.child);
  return family;
}

test('nothing locks before a recovery key is confirmed', async () => {
  const home = await emptyHome();
  await home.call('parents.signUp', SIGN_UP);
  const child = await addChild(home.call);
  home.services.accounts.lockNow();
  expect(await home.refusal('lock.engage')).toMatchObject({ code: 'CONFLICT' });
  expect(await home.refusal('picker.signIn', child)).toMatchObject({ code: 'CONFLICT' });
  expect(home.view().locked).toBe(false);

  await confirmRecoveryKey(home.call);
  expect(await home.call('lock.isFirst')).toBe(true);
  await home.call('lock.engage');
  expect(home.view()).toMatchObject({ locked: true, who: { role: 'nobody' } });
  await unlockToParentSpace(home.call);
  expect(await home.call('lock.isFirst')).toBe(false);
});

test('the lock outlasts a sign-out and a restart, until the computer is handed back', async () => {
  const { home } = await lockedHome();
  await home.call('session.signOut');
  await home.restart();
  expect(await home.refusal('lock.release', { password: 'pas-le-bon-mot', to: 'quit' })).toMatchObject({
    message: 'Mot de passe incorrect.',
  });
  expect(home.view().locked).toBe(true);

  await home.call('lock.release', { password, to: 'quit' });
  expect(home.asked).toContain('quit');
  await home.restart();
  expect(home.view().locked).toBe(false);
});

test('the parent space locks again after five minutes without input, music or not', async () => {
  const { home } = await lockedHome();
  await unlockToParentSpace(home.call);
  await home.clock.advance(4 * MINUTE);
  home.services.accounts.noteInput();
  await home.clock.advance(5 * MINUTE - SECOND);
  home.services.accounts.noteListening();
  expect(home.view()).toMatchObject({ locked: false, visiting: true });
  await home.clock.advance(SECOND);
  expect(home.view()).toMatchObject({ locked: true, who: { role: 'child' }, expired: null });
});

test('background play keeps the child signed in, and reopening or restarting locks again', async () => {
  const { home } = await lockedHome();
  await home.call('lock.release', { password, to: 'background' });
  expect(home.view()).toMatchObject({ locked: false, background: true, who: { role: 'child' } });
  home.services.accounts.leaveBackground();
  expect(home.view()).toMatchObject({ locked: true, background: false, who: { role: 'child' } });

  await home.call('lock.release', { password, to: 'background' });
  await home.restart();
  expect(home.view()).toMatchObject({ locked: true, background: false });
  expect(await home.refusal('lock.release', { password, to: 'background' })).toMatchObject({
    code: 'NO_CHILD_SESSION',
  });
});

test('any parent’s password unlocks, into that parent’s own space', async () => {
  const { home, child } = await familyHome();
  const other = await signUpParent(home.call, { email: 'papa@exemple.fr', password: 'frere-jacques' });
  await signInChild(home.call, child);
  await unlockToParentSpace(home.call, other);
  expect(home.view().who).toMatchObject({ parentId: other.parentId, admin: false });
});

test('a child gains nothing from sign-up or from a parent’s calls', async () => {
  const { home, child } = await lockedHome();
  const signUp = { ...SIGN_UP, email: 'lea@exemple.fr' };
  expect(await home.refusal('parents.signUp', signUp)).toMatchObject({ field: 'householdPassword' });
  expect(await home.refusal('parents.signUp', { ...signUp, householdPassword: 'je-devine-1' })).toMatchObject(
    {
      code: 'WRONG_SECRET',
    },
  );
  expect(await home.refusal('session.confirm', { password })).toMatchObject({ code: 'NO_PARENT_SESSION' });
  expect(await home.refusal('children.resetPin', child)).toMatchObject({ code: 'UNAUTHORIZED_PARENT' });
  expect(home.view()).toMatchObject({ locked: true, who: { childId: child.childId } });
});

describe('a parent is never trapped', () => {
  test.each(['read-only', 'gone'])('with a database that is %s', async (fault) => {
    const { home } = await lockedHome();
    if (fault === 'gone') home.services.connection.close();
    else home.services.connection.pragma('query_only = ON');
    await unlockToParentSpace(home.call);
    expect(home.view()).toMatchObject({ locked: false, who: { firstName: SIGN_UP.firstName } });
    await home.call('lock.release', { password, to: 'quit' });
    expect(home.asked).toContain('quit');
  });

  test('with a credential file that cannot be written, though nothing else claims to be saved', async () => {
    const { home } = await lockedHome();
    rmSync(credentialFileIn(home.dataDir));
    mkdirSync(credentialFileIn(home.dataDir));
    await unlockToParentSpace(home.call);
    await home.refusal('children.add', { name: 'Hugo', emoji: '🐻', pin: '5678' });
    expect(await home.call('children.list')).toHaveLength(1);
    await home.call('lock.release', { password, to: 'quit' });
    expect(home.view().locked).toBe(false);
  });

  test('with a damaged credential file, which is rebuilt and still locks', async () => {
    const { home, child } = await lockedHome();
    writeFileSync(credentialFileIn(home.dataDir), '{"locked":fal');
    await home.restart();
    expect(home.view().locked).toBe(true);
    await signInChild(home.call, child);
    await unlockToParentSpace(home.call);
  });
});

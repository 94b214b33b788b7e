import { expect, test } from 'vitest';
import { waitAfter } from '#electron/accounts/credentialStore/waits.ts';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import {
  addChild,
  type Child,
  signInChild,
  signInParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { familyHome, type Home } from './home.ts';

const wrongPin = (home: Home, { childId }: Child) => home.refusal('picker.signIn', { childId, pin: '0000' });

/** Sits out each wait, and stops at the start of the longest. */
async function failTwentyTimes(home: Home, fail: () => Promise<unknown>): Promise<void> {
  for (let failures = 0; failures < 20; failures += 1) {
    await home.clock.advance(waitAfter(failures));
    await fail();
  }
}

test('the wait starts at the fifth wrong try, doubles, and stops at five minutes', () => {
  const seconds = [1, 4, 5, 6, 7, 8, 9, 10, 5000].map((failures) => waitAfter(failures) / SECOND);
  expect(seconds).toEqual([0, 0, 15, 30, 60, 120, 240, 300, 300]);
});

test('a wait survives a restart, is not extended by tries, and holds for that PIN only', async () => {
  const { home, child } = await familyHome();
  const sibling = await addChild(home.call, { name: 'Hugo', pin: '5678' });
  await failTwentyTimes(home, () => wrongPin(home, child));
  await home.restart();

  expect(await home.refusal('picker.signIn', child)).toMatchObject({
    code: 'TOO_MANY_TRIES',
    message: 'Trop d’essais. Réessaie dans 5\u00a0minutes.',
  });
  await signInChild(home.call, sibling);
  await home.call('lock.checkPassword', { password: 'une-souris-verte' });

  await home.clock.advance(5 * MINUTE - SECOND);
  expect(await wrongPin(home, child)).toMatchObject({
    message: 'Trop d’essais. Réessaie dans 1\u00a0seconde.',
    retryInMs: SECOND,
  });
  await home.clock.advance(SECOND);
  await signInChild(home.call, child);
  expect(await wrongPin(home, child)).toMatchObject({ code: 'WRONG_SECRET' });
});

test('a parent is told of wrong PINs, and a new PIN ends the wait', async () => {
  const { home, child } = await familyHome();
  await failTwentyTimes(home, () => wrongPin(home, child));
  await signInParent(home.call);
  const titles = async () => (await home.call('notices.list')).map(({ title }) => title);
  expect(await titles()).toContain('Codes PIN incorrects pour Léa');
  expect(await home.call('children.list')).toMatchObject([{ waiting: true }]);

  await home.call('children.resetPin', { childId: child.childId, pin: '4321' });
  expect(await titles()).not.toContain('Codes PIN incorrects pour Léa');
  expect(await home.refusal('picker.signIn', child)).toMatchObject({ code: 'WRONG_SECRET' });
  await signInChild(home.call, { ...child, pin: '4321' });
});

test('wrong passwords make every password prompt wait, but the recovery key still works', async () => {
  const { home, parent, child } = await familyHome();
  await signInChild(home.call, child);
  await failTwentyTimes(home, () => home.refusal('lock.checkPassword', { password: 'azertyuiop' }));
  await home.restart();

  const waiting = { code: 'TOO_MANY_TRIES', message: 'Trop d’essais. Réessayez dans 5\u00a0minutes.' };
  expect(await home.refusal('lock.release', { ...parent, to: 'quit' })).toMatchObject(waiting);
  expect(await home.refusal('session.signIn', parent)).toMatchObject(waiting);

  const { token } = await home.call('recovery.start', parent);
  await home.call('recovery.finish', { token, newPassword: 'au-clair-de-la-lune' });
  await home.call('lock.checkPassword', { password: 'au-clair-de-la-lune' });
});

test('entries too short to be right do not count', async () => {
  const { home, child } = await familyHome();
  await signInChild(home.call, child);
  for (let tries = 0; tries < 20; tries += 1) {
    expect(await home.refusal('lock.checkPassword', { password: 'aaaa' })).toMatchObject({
      code: 'WRONG_SECRET',
    });
  }
  await unlockToParentSpace(home.call);
});

test('tries sent all at once are counted one by one', async () => {
  const { home, child } = await familyHome();
  const pins = ['0001', '0002', '0003', '0004', '0005', child.pin];
  const refusals = await Promise.all(pins.map((pin) => home.refusal('picker.signIn', { ...child, pin })));
  expect(refusals.at(-1)).toMatchObject({ code: 'TOO_MANY_TRIES' });
});

test.each(['2099', '2010'])('a wait begun in %s lasts five real minutes at most', async (year) => {
  const { home, child } = await familyHome();
  await home.restart(() => home.clock.set(`${year}-06-01T10:00:00Z`));
  await failTwentyTimes(home, () => wrongPin(home, child));
  await home.clock.advance(4 * MINUTE);
  await home.restart(() => home.clock.set('2027-06-01T10:00:00Z'));
  await home.clock.advance(MINUTE);
  await signInChild(home.call, child);
  expect(home.view().who.role).toBe('child');
});

test('changing the clock does not end a wait, but sleeping through it does', async () => {
  const { home, child } = await familyHome();
  await failTwentyTimes(home, () => wrongPin(home, child));
  home.clock.jump(HOUR);
  expect(await home.refusal('picker.signIn', child)).toMatchObject({ code: 'TOO_MANY_TRIES' });
  home.clock.jump(-HOUR);
  home.sleep(HOUR);
  await signInChild(home.call, child);
});

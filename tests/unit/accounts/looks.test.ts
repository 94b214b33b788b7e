import { expect, test } from 'vitest';
import { fakeClock } from '#tests/support/fakeClock.ts';
import { addChild, signInChild, signUpParent, unlockToParentSpace } from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';

async function withChild(form: Parameters<typeof addChild>[1]) {
  const app = await startApp({ clock: fakeClock('2027-01-13T10:00') });
  await signUpParent(app.call);
  const child = await addChild(app.call, form);
  const update = (changes: object) =>
    app.call('children.update', { childId: child.childId, name: 'Léa', emoji: '🦊', ...changes });
  async function signedIn() {
    await signInChild(app.call, child);
    const { who } = await app.call('session.get');
    await unlockToParentSpace(app.call);
    return who;
  }
  return { app, child, update, signedIn };
}

test.each([
  ['2020-01-14', 'little', true],
  ['2020-01-13', 'middle', false],
  ['2016-01-14', 'middle', false],
  ['2016-01-13', 'big', false],
  [null, 'middle', false],
])('born on %s, a child gets the look %s', async (birthDate, look, speaks) => {
  expect(await (await withChild({ birthDate })).signedIn()).toMatchObject({ look, speaks });
});

test('a parent’s choices beat the age, and outlast an edit that does not name them', async () => {
  const birthDate = '2022-05-03';
  const { update, signedIn } = await withChild({ birthDate, look: 'big', speaks: true });
  await update({ birthDate });
  expect(await signedIn()).toMatchObject({ look: 'big', speaks: true });
  await update({ birthDate, look: null, speaks: false });
  expect(await signedIn()).toMatchObject({ look: 'little', speaks: false });
});

test('a change between digits and pictures needs a new code', async () => {
  const { app, child, update } = await withChild({});
  await expect(update({ pictureCode: true })).rejects.toMatchObject({ field: 'pin' });
  await update({ pictureCode: true, pin: '1176' });
  await update({});
  expect(await app.call('picker.profiles')).toMatchObject([{ pictureCode: true, needsPin: true }]);
  await expect(update({ pictureCode: false })).rejects.toMatchObject({ field: 'pin' });
  await expect(signInChild(app.call, child)).rejects.toMatchObject({ code: 'WRONG_SECRET' });
  await signInChild(app.call, { ...child, pin: '1176' });
});

test('a child’s colours apply at once, and are kept', async () => {
  const { app, child, signedIn } = await withChild({ look: 'big' });
  const style = { dark: false, colour: 'teal' } as const;
  await signInChild(app.call, child);
  await app.call('children.setStyle', style);
  expect(app.eventsNamed('session.changed').at(-1)?.who).toMatchObject({ style });
  await app.restart();
  expect(await signedIn()).toMatchObject({ style });
});

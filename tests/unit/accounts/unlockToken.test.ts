import { expect, test } from 'vitest';
import { SECOND } from '#shared/calendar.ts';
import { signInChild } from '#tests/support/people.ts';
import { familyHome } from './home.ts';

const TOO_LATE = { message: 'Le délai est passé. Saisissez de nouveau votre mot de passe.' };

async function choicesOpen() {
  const { home, parent, child } = await familyHome();
  await signInChild(home.call, child);
  const { token } = await home.call('lock.checkPassword', parent);
  return { home, parent, child, password: token };
}

test('the choices close 30 s after the password, whatever is done meanwhile', async () => {
  const { home, child, password } = await choicesOpen();
  const grant = { childId: child.childId, minutes: 5, password };
  await home.clock.advance(30 * SECOND - 1);
  home.services.accounts.noteInput();
  await home.call('rules.grantTimeAtKiosk', grant);
  await home.clock.advance(1);
  expect(await home.refusal('rules.grantTimeAtKiosk', grant)).toMatchObject(TOO_LATE);
  expect(await home.refusal('lock.release', { password, to: 'quit' })).toMatchObject(TOO_LATE);
  expect(home.view().locked).toBe(true);
});

test('a token buys no other, and is no password to sign in with', async () => {
  const { home, parent, password } = await choicesOpen();
  expect(await home.refusal('lock.checkPassword', { password })).toMatchObject(TOO_LATE);
  expect(await home.refusal('session.signIn', { ...parent, password })).toMatchObject({
    code: 'WRONG_SECRET',
  });
});

test.each(['parentSpace', 'background'] as const)('a token releases to %s once', async (to) => {
  const { home, password } = await choicesOpen();
  await home.call('lock.release', { password, to });
  expect(home.view().locked).toBe(false);
  expect(await home.refusal('lock.release', { password, to: 'quit' })).toMatchObject(TOO_LATE);
});

test('clicks that come too late bring no wait on the password', async () => {
  const { home, parent, password } = await choicesOpen();
  home.sleep(SECOND);
  for (let click = 0; click < 10; click += 1)
    expect(await home.refusal('lock.release', { password, to: 'quit' })).toMatchObject(TOO_LATE);
  await home.call('lock.release', { password: parent.password, to: 'parentSpace' });
});

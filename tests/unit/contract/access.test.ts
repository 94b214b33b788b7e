import { describe, expect, test } from 'vitest';
import { createDispatcher } from '#electron/platform/dispatcher.ts';
import { contract } from '#shared/contract/index.ts';
import { rescueCalls } from '#shared/contract/safekeeping.ts';
import { shellCalls } from '#shared/contract/shell.ts';
import { updatesCalls } from '#shared/contract/updates.ts';
import { fakeSource, track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild, signInParent, signUpParent, unlockToParentSpace } from '#tests/support/people.ts';

const REFUSALS = [
  'NO_PARENT_SESSION',
  'UNAUTHORIZED_PARENT',
  'NO_CHILD_SESSION',
  'PASSWORD_REQUIRED',
  'FORBIDDEN',
];
const calls = Object.entries(contract);

/** The real authenticator before handlers that only note that they were reached. */
async function guardedStore() {
  const family = await startFamily([]);
  const { accounts, log } = family.app.services;
  const reached: string[] = [];
  const handlers = Object.fromEntries(calls.map(([name]) => [name, () => void reached.push(name)]));
  const dispatch = createDispatcher(handlers, accounts, log);

  async function expectAdmittedOnly(...admitted: string[]) {
    for (const [name, { access }] of calls) {
      const reply = await dispatch(name, undefined);
      const refused = !reply.ok && REFUSALS.includes(reply.failure.code);
      expect(refused, name).toBe(!['anyone', 'parentPassword', ...admitted].includes(access));
      if (refused || access === 'parentPassword') expect(reached).not.toContain(name);
    }
  }
  return { ...family, dispatch, reached, expectAdmittedOnly };
}

describe('every call of the contract is refused, unless it allows', () => {
  test('nobody', async () => {
    const { app, expectAdmittedOnly } = await guardedStore();
    await app.call('session.signOut');
    await expectAdmittedOnly();
  });

  test('a child', async () => {
    await (await guardedStore()).expectAdmittedOnly('child', 'listener');
  });

  test('a parent who is not an admin', async () => {
    const { app, expectAdmittedOnly } = await guardedStore();
    await unlockToParentSpace(app.call);
    await signInParent(app.call, await signUpParent(app.call, { email: 'autre@exemple.fr' }));
    await expectAdmittedOnly('parent', 'listener');
  });

  test('an admin', async () => {
    const { app, expectAdmittedOnly } = await guardedStore();
    await unlockToParentSpace(app.call);
    await expectAdmittedOnly('parent', 'listener', 'admin');
  });
});

test('a call that carries a password needs the right one, and leaves the child signed in', async () => {
  const { app, lea, parent, dispatch, reached } = await guardedStore();
  const grant = (password: string) =>
    dispatch('rules.grantTimeAtKiosk', { childId: lea.childId, minutes: 15, password });
  expect(await grant('pas-le-bon-du-tout')).toMatchObject({ failure: { code: 'WRONG_SECRET' } });
  expect(reached).toEqual([]);
  expect(await grant(parent.password)).toMatchObject({ ok: true });
  expect(app.services.accounts.who().role).toBe('child');
});

test('no call that a child makes names a child or a parent', () => {
  for (const [name, { access, input }] of calls) {
    if (access !== 'child' && access !== 'listener') continue;
    const fields = 'shape' in input ? Object.keys(input.shape as object) : [];
    expect(
      fields.filter((field) => /^(child|parent)Ids?$/.test(field)),
      name,
    ).toEqual([]);
  }
});

test('every call has one handler, and every handler a call', async () => {
  const { app } = await startFamily([]);
  const handled = [app.services.handlers, shellCalls, updatesCalls, rescueCalls].flatMap((group) =>
    Object.keys(group),
  );
  expect(handled.toSorted()).toEqual(Object.keys(contract).toSorted());
});

test.each([
  ['constructor', undefined, 'NOT_FOUND'],
  [{ name: 'music.search' }, undefined, 'NOT_FOUND'],
  ['music.search', { text: 12 }, 'INVALID_INPUT'],
  ['music.search', { text: 'ok', padding: 'x'.repeat(2_000_000) }, 'INVALID_INPUT'],
  ['player.seek', { positionMs: 10n }, 'INVALID_INPUT'],
  ['player.setVolume', { volume: 2 }, 'INVALID_INPUT'],
])('bad input %# gets a coded failure', async (name, input, code) => {
  const { app } = await startFamily([]);
  expect(await app.dispatch(name, input)).toMatchObject({ ok: false, failure: { code } });
});

test('a parent’s slow search is not delivered to the child who has signed in since', async () => {
  const { app, lea } = await startFamily([]);
  const slow = Promise.withResolvers<void>();
  app.services.catalogue.register({
    ...fakeSource([]),
    search: () => slow.promise.then(() => ({ entries: [track('Rude', { explicit: true })], more: false })),
  });
  await unlockToParentSpace(app.call);
  const searching = app.dispatch('music.search', { text: 'rude' });
  await signInChild(app.call, lea);
  slow.resolve();
  expect(await searching).toMatchObject({ ok: false, failure: { code: 'CANCELLED' } });
});

import { expect, test } from 'vitest';
import {
  readCredentialFile,
  withParent,
  writeCredentialFile,
} from '#electron/accounts/credentialStore/format.ts';
import type { ParentCard } from '#electron/accounts/credentialStore/format.ts';
import { credentialFileIn } from '#electron/accounts/credentialStore/location.ts';
import { signInParent, signUpParent } from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';

async function twoAdmins() {
  const app = await startApp();
  const first = await signUpParent(app.call);
  const second = await signUpParent(app.call, { email: 'papa@exemple.fr' });
  await signInParent(app.call, first);
  await app.call('parents.setAdmin', { ...second, admin: true });

  async function startWith(changes: Record<string, Partial<ParentCard>>) {
    await app.restart(() => {
      const file = credentialFileIn(app.dataDir);
      const credentialStore = readCredentialFile(file)!;
      for (const [id, change] of Object.entries(changes))
        Object.assign(credentialStore, withParent(credentialStore, id, change));
      writeCredentialFile(file, credentialStore);
    });
    await signInParent(app.call, first);
  }
  const admins = async () =>
    (await app.call('parents.list')).filter(({ admin }) => admin).map(({ id }) => id);
  return { app, first, second, startWith, admins };
}

test('an admin with no password does not count as the one who stays', async () => {
  const { app, first, second, startWith } = await twoAdmins();
  await startWith({ [second.parentId]: { password: null } });
  await expect(app.call('parents.remove', first)).rejects.toThrow('garder un administrateur');
  await expect(app.call('parents.setAdmin', { ...first, admin: false })).rejects.toThrow(
    'garder un administrateur',
  );
});

test('a household whose only admin has no password gets one who has', async () => {
  const { first, second, startWith, admins } = await twoAdmins();
  await startWith({ [first.parentId]: { admin: false }, [second.parentId]: { password: null } });
  expect(await admins()).toContain(first.parentId);
});

test('leaving while taking the other’s role away leaves an admin', async () => {
  const { app, first, second } = await twoAdmins();
  await Promise.allSettled([
    app.call('parents.remove', first),
    app.call('parents.setAdmin', { ...second, admin: false }),
  ]);
  expect(readCredentialFile(credentialFileIn(app.dataDir))?.parents).toMatchObject([
    { id: second.parentId, admin: true },
  ]);
});

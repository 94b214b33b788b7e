import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { credentialFileIn } from '#electron/accounts/credentialStore/location.ts';
import { hashSecret, matchesHash } from '#electron/accounts/credentialStore/scrypt.ts';
import { pathsIn } from '#electron/platform/paths.ts';
import {
  addChild,
  confirmRecoveryKey,
  signInChild,
  signInParent,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { emptyHome, familyHome, type Home } from './home.ts';

function putBack(home: Home, backup: Buffer): Promise<void> {
  return home.restart(() => writeFileSync(pathsIn(home.dataDir).familyDb, backup));
}

test('a hash is salted, and matches its secret in either Unicode form', async () => {
  const hash = await hashSecret('été-à-la-mer', 16);
  expect(await hashSecret('été-à-la-mer', 16)).not.toBe(hash);
  expect(await matchesHash('été-à-la-mer'.normalize('NFD'), hash)).toBe(true);
  expect(await matchesHash('ete-a-la-mer', hash)).toBe(false);
  expect(await matchesHash('', 'scrypt$16$$')).toBe(false);
});

test('no secret is in the clear, or merely encoded, anywhere in the data folder', async () => {
  const { home, parent } = await familyHome();
  const child = await addChild(home.call, {
    name: 'Zoé',
    pin: '7391',
    secretQuestion: 'Ton chien ?',
    secretAnswer: 'pistache',
  });
  const { token } = await home.call('recovery.start', parent);
  await home.refusal('session.signIn', { ...parent, password: 'presque-le-bon' });
  await signInChild(home.call, child);

  const files = readdirSync(home.dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join('');
  expect(stored).toContain('Ton chien ?');
  const key = parent.recoveryKey;
  for (const secret of [parent.password, 'presque-le-bon', 'pistache', key, key.replaceAll('-', ''), token]) {
    expect(stored).not.toContain(secret);
    expect(stored).not.toContain(btoa(secret));
  }
  // Four digits can occur by chance in an id or a date, so the PIN is looked for where it is kept.
  expect(home.services.connection.prepare('select pin from child_secrets').pluck().all()).toEqual([
    expect.stringMatching(/^scrypt\$/),
    expect.stringMatching(/^scrypt\$/),
  ]);
  expect(stored).not.toContain(`"${child.pin}"`);
});

test.each(['rule_overrides', 'approvals'])(
  'a new child is kept whole, or not at all when %s cannot be written',
  async (table) => {
    const { home, child } = await familyHome();
    const { connection } = home.services;
    const form = { name: 'Zoé', emoji: '🐻', pin: '7391', overrides: { filterLevel: 'strict' } } as const;
    connection.exec(
      `CREATE TEMP TRIGGER fault BEFORE INSERT ON ${table} BEGIN SELECT RAISE(FAIL, 'fault'); END`,
    );
    await home.refusal('children.add', form);
    expect(await home.call('children.list')).toMatchObject([{ id: child.childId }]);

    connection.exec('DROP TRIGGER fault');
    const { childId } = await home.call('children.add', form);
    expect((await home.call('rules.get')).children).toContainEqual(
      expect.objectContaining({ childId, overrides: { filterLevel: 'strict' } }),
    );
  },
);

test('deleting a child leaves no row and no secret of theirs, and spares a sibling', async () => {
  const { home, child } = await familyHome();
  const sibling = await addChild(home.call, { name: 'Hugo' });
  for (let tries = 0; tries < 5; tries += 1) await home.refusal('picker.signIn', { ...child, pin: '0000' });
  await home.call('rules.grantTime', { childId: child.childId, minutes: 15 });
  await home.call('children.remove', child);

  const tables = home.services.connection
    .prepare("select name from sqlite_schema where type = 'table'")
    .pluck()
    .all();
  const rows = tables.map((table) =>
    home.services.connection.prepare(`select * from ${String(table)}`).all(),
  );
  const stored = JSON.stringify(rows) + readFileSync(credentialFileIn(home.dataDir), 'utf8');
  expect(stored).not.toContain(child.childId);
  expect(stored).not.toContain(child.name);
  expect(stored).toContain(sibling.childId);
});

test('an old database opens with today’s parents, passwords, keys and PINs', async () => {
  const { home, parent, child } = await familyHome();
  const gone = await signUpParent(home.call, { email: 'parti@exemple.fr', password: 'il-etait-un-navire' });
  const backup = home.services.connection.serialize();

  const newcomer = await signUpParent(home.call, { email: 'papa@exemple.fr', password: 'frere-jacques' });
  await signInParent(home.call);
  await home.call('parents.remove', { ...gone, password: parent.password });
  await home.call('children.resetPin', { ...child, pin: '4321' });
  await home.call('recovery.renew', parent);
  await confirmRecoveryKey(home.call);
  await home.call('parents.setPassword', { ...parent, newPassword: 'au-clair-de-la-lune' });
  await putBack(home, backup);

  const wrong = { code: 'WRONG_SECRET' };
  expect(await home.refusal('session.signIn', parent)).toMatchObject(wrong);
  expect(await home.refusal('session.signIn', gone)).toMatchObject(wrong);
  expect(await home.refusal('recovery.start', parent)).toMatchObject(wrong);
  expect(await home.refusal('picker.signIn', child)).toMatchObject(wrong);
  await signInChild(home.call, { ...child, pin: '4321' });
  await unlockToParentSpace(home.call, { password: 'au-clair-de-la-lune' });
  await unlockToParentSpace(home.call, newcomer);
  await addChild(home.call, { name: 'Hugo' });
});

test('another computer’s database brings its children, and the password typed on this one still opens it', async () => {
  const { home: old, child } = await familyHome();
  const home = await emptyHome();
  const parent = await signUpParent(home.call, { password: 'nouvel-ordinateur' });
  await putBack(home, old.services.connection.serialize());
  await signInChild(home.call, child);
  await unlockToParentSpace(home.call, parent);
  expect(await home.call('parents.list')).toHaveLength(1);
  expect(await home.call('profile.get')).toMatchObject({ birthDate: '1988-04-12' });
});

test('deleting the credential file is no way out of the kiosk', async () => {
  const { home, child } = await familyHome();
  await signInChild(home.call, child);
  await home.restart(() => rmSync(credentialFileIn(home.dataDir)));
  expect(home.view()).toMatchObject({ locked: true, hasParents: true });
});

import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { credentialFileIn } from '#electron/accounts/credentialStore/location.ts';
import { DAY, MINUTE } from '#shared/calendar.ts';
import { UNDO_DAYS } from '#shared/contract/safekeeping.ts';
import { DEFAULT_RULES } from '#shared/rules.ts';
import {
  addChild,
  signInChild,
  signInParent,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { type Household, household, NEIGHBOUR, newComputer, PAPA, uris, WRONG } from './household.ts';

vi.setConfig({ testTimeout: 240_000 });

/** The credential file and every row, but for the app's own word on the undo and the clock's last reading. */
async function everything({ app }: Pick<Household, 'app'>) {
  await app.services.library.scanned();
  // It waits its turn behind the event log's writes.
  await app.services.db.selectFrom('eventLog').select('id').execute();
  const { connection } = app.services;
  const but: Record<string, string> = {
    event_log: `kind = 'data_change'`,
    notices: `key = 'restore'`,
    preferences: `key = 'clockDoubt'`,
  };
  const tables = connection
    .prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`)
    .pluck()
    .all();
  const rowsOf = (table: string) =>
    connection
      .prepare(`SELECT * FROM ${table} WHERE NOT (${but[table] ?? 'false'})`)
      .all()
      .map((row) => JSON.stringify(row))
      .toSorted();
  return {
    credentialStore: JSON.parse(readFileSync(credentialFileIn(app.dataDir), 'utf8')) as unknown,
    ...Object.fromEntries(tables.map((table) => [table, rowsOf(table)])),
  };
}

type Deed = (home: Household, n: number) => Promise<unknown>;

const withChild =
  (
    deed: (
      home: Household,
      child: { childId: string; name: string; emoji: string },
      n: number,
    ) => Promise<unknown>,
  ): Deed =>
  async (home, n) => {
    const children = await home.app.call('children.list');
    const child = children[n % children.length];
    if (child) await deed(home, { childId: child.id, name: child.name, emoji: child.emoji }, n);
  };

const DEEDS: Record<string, Deed> = {
  addChild: ({ app }, n) => addChild(app.call, { name: `Enfant ${n}` }),
  removeChild: withChild(({ app }, child) => app.call('children.remove', child)),
  waivePin: withChild(({ app }, child) => app.call('children.update', { ...child, signInMode: 'open' })),
  givePin: withChild(({ app }, child, n) => app.call('children.update', { ...child, pin: `${1000 + n}` })),
  tighten: withChild(({ app }, child) =>
    app.call('rules.setOverrides', { ...child, overrides: { filterLevel: 'strict' } }),
  ),
  approve: withChild(({ app }, child, n) => app.call('rules.approve', { ...child, uris: [uris[n % 3]!] })),
  share: withChild((home, { childId }, n) => home.addPlaylist(`Liste ${n}`, [childId], [uris[n % 3]!])),
  grant: withChild(({ app }, child) => app.call('rules.grantTime', { ...child, minutes: 15 })),
  setRules: ({ app }, n) => app.call('rules.setDefaults', { ...DEFAULT_RULES, volumeCeiling: 10 + n }),
  block: (home, n) => home.block(`Artiste ${n}`),
  addFolder: (home, n) => home.addFolder(`Dossier ${n}`, n % 2 ? 'parents' : 'children'),
  keepHistory: ({ app }) => app.call('history.keep', { days: 90 }),
  connectSpotify: (home) => home.connectSpotify(home.parent.parentId),
  async addParent(home, n) {
    const { parentId } = await signUpParent(home.app.call, { email: `parent${n}@exemple.fr` });
    await home.connectSpotify(parentId);
    await signInParent(home.app.call);
  },
  async removeParent({ app, parent }) {
    const other = (await app.call('parents.list')).find(({ id }) => id !== parent.parentId);
    if (other) await app.call('parents.remove', { parentId: other.id, password: parent.password });
  },
};

const deeds = fc.array(fc.constantFrom(...Object.keys(DEEDS)), { minLength: 2, maxLength: 8 });
const sources = fc.array(fc.constantFrom('backup', 'looserBackup', 'neighbour', 'sameAddress'), {
  minLength: 1,
  maxLength: 2,
});

test('whatever was restored, once or twice, an undo gives back every row and the credential file', async () => {
  const neighbour = await household(NEIGHBOUR, 'Tom');
  const twin = await household({ password: 'autre-ordinateur' });
  await signUpParent(twin.app.call, { ...PAPA, householdPassword: twin.parent.password });
  const files = { neighbour: await neighbour.exported(), sameAddress: await twin.exported() };

  await fc.assert(
    fc.asyncProperty(fc.boolean(), deeds, deeds, sources, async (inUse, early, late, restored) => {
      const home = (await (inUse ? household() : newComputer())) as Household;
      const { app } = home;
      let n = 0;
      for (const deed of early) await DEEDS[deed]!(home, (n += 1));
      const number = await home.backUp();
      for (const deed of late) await DEEDS[deed]!(home, (n += 1));
      const before = await everything(home);

      for (const source of restored) {
        if (source === 'backup' || source === 'looserBackup') {
          const { ticket } = await app.call('backups.preview', { number });
          await app.call('backups.restorePreviewed', { ticket, loosen: source === 'looserBackup' });
          await home.comeBack();
        } else {
          await home.importFile(files[source]);
        }
        await DEEDS.block!(home, (n += 1));
      }
      const { undo } = await app.call('backups.overview');
      await app.call('backups.restore', { number: undo!.number });
      await app.restart();
      expect(await everything(home)).toEqual(before);
      await app.close();
    }),
    { numRuns: 6, endOnFailure: true },
  );
});

test('the parents whom an import let in leave with its undo', async () => {
  const theirs = await household(NEIGHBOUR, 'Tom');
  const home = await newComputer();
  await home.importFile(await theirs.exported());
  await signInParent(home.app.call, NEIGHBOUR);
  await home.undo();
  await expect(signInParent(home.app.call, NEIGHBOUR)).rejects.toMatchObject(WRONG);
  expect(await home.app.call('parents.list')).toMatchObject([{ id: home.parent.parentId, admin: true }]);
});

test('an undo brings back no password that was changed since, no parent who was removed, and no minutes', async () => {
  const home = await household();
  const { app, lea, parent } = home;
  const papa = await signUpParent(app.call, PAPA);
  await signInParent(app.call);
  await home.restore(await home.backUp());
  await app.call('parents.remove', { ...papa, password: parent.password });
  await app.call('parents.setPassword', { ...parent, newPassword: 'tout-nouveau-secret' });
  const old = { ...parent };
  parent.password = 'tout-nouveau-secret';
  await signInChild(app.call, lea);
  await app.call('player.play', { uri: uris[0] });
  await app.clock.advance(MINUTE);
  await unlockToParentSpace(app.call, parent);
  await home.undo();

  await signInChild(app.call, lea);
  expect(await app.call('allowance.get')).toMatchObject({ usedMs: MINUTE });
  for (const who of [old, papa])
    await expect(unlockToParentSpace(app.call, who)).rejects.toMatchObject(WRONG);
});

test('after two restores, undoing once or twice gives the data from before the first', async () => {
  const home = await household();
  await home.addPlaylist('A');
  const a = await home.backUp();
  await home.addPlaylist('B');
  const b = await home.backUp();
  await home.addPlaylist('Vraie');
  await home.restore(a);
  await home.restore(b);
  expect(await home.playlists()).toEqual(['A', 'B']);
  for (const _ of ['once', 'twice']) {
    await home.undo();
    expect(await home.playlists()).toEqual(['A', 'B', 'Vraie']);
  }
});

test('restoring one’s own backup after another household’s file leaves none of its children, and loosens nothing', async () => {
  const theirs = await household(NEIGHBOUR, 'Tom');
  const home = await household();
  const { app, lea } = home;
  const number = await home.backUp();
  await app.call('rules.setOverrides', { ...lea, overrides: { volumeCeiling: 20 } });
  await app.call('rules.pauseToday', { ...lea, paused: true });
  await home.importFile(await theirs.exported());
  await home.restore(number);
  expect(await home.children()).toEqual(['Léa']);
  expect((await app.call('rules.get')).children).toMatchObject([
    { rules: { volumeCeiling: 20 }, allowance: { closed: 'paused' } },
  ]);
});

test('the data from before the first restore outlasts more restores, an absence and 30 days of use', async () => {
  const home = await household();
  const { app } = home;
  const number = await home.backUp();
  await home.addPlaylist('Vraie');
  for (let restores = 0; restores < 4; restores += 1) await home.restore(number);
  const { undo } = await app.call('backups.overview');

  async function useAfter(days: number) {
    await app.restart(() => app.clock.jump(days * DAY));
    await app.services.safekeeping.daily();
    await signInParent(app.call);
    return (await app.call('backups.overview')).undo;
  }
  expect(await useAfter(40)).toEqual({ ...undo, daysLeft: UNDO_DAYS - 1 });
  for (let day = 2; day < UNDO_DAYS; day += 1) await useAfter(1);
  expect(await useAfter(1)).toEqual({ ...undo, daysLeft: 0 });
  expect(await app.call('backups.preview', undo!)).toMatchObject({
    isUndo: true,
    contents: { playlists: 1 },
  });
  expect(await useAfter(1)).toBeNull();
});

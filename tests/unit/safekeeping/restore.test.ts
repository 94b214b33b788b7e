import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { preference } from '#electron/household/preference.ts';
import { tablesWith } from '#electron/safekeeping/restore/fates.ts';
import { MINUTE } from '#shared/calendar.ts';
import { DEFAULT_RULES, type Rules } from '#shared/rules.ts';
import { between } from '#tests/support/family.ts';
import {
  addChild,
  signInChild,
  signInParent,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';
import { type Household, household, NEIGHBOUR, newComputer, PAPA, uris, WRONG } from './household.ts';

vi.setConfig({ testTimeout: 90_000 });

const LOOSE: Rules = { ...DEFAULT_RULES, dailyMinutes: [120], blockExplicit: false };
const TIGHT: Rules = {
  dailyMinutes: [30],
  hours: between('09:00', '19:00'),
  filterLevel: 'enhanced',
  blockExplicit: true,
  volumeCeiling: 50,
};
const plain = (lines: string[]) => lines.map((line) => line.replaceAll('\u00a0', ' '));
const stored = ({ app }: Pick<Household, 'app'>, key: string) =>
  preference(app.services.db, key, z.unknown(), null);
const audiences = async ({ app }: Pick<Household, 'app'>) =>
  Object.fromEntries(
    (await app.call('library.overview')).folders.map(({ name, audience }) => [name, audience]),
  );

async function canHear({ app, parent }: Household, childId: string, uri: string) {
  const gate = await app.services.rules.gateFor({ role: 'child', childId, parentId: parent.parentId });
  const [entry] = await app.services.catalogue.describe([uri], { role: 'parent', parentId: parent.parentId });
  return gate.refusal(entry!) === null;
}

describe('rules that were tightened since the backup', () => {
  async function tightened() {
    const home = await household();
    const { app, lea } = home;
    await app.call('rules.setDefaults', LOOSE);
    await app.call('rules.approve', { ...lea, uris: [uris[0]] });
    await home.block('Avant');
    const maman = await home.addFolder('Maman');
    const rap = await home.addFolder('Rap');
    const id = await home.addPlaylist('Voiture');
    const number = await home.backUp();

    await app.call('playlists.delete', { id });
    await app.call('rules.setDefaults', TIGHT);
    await app.call('rules.setOverrides', { ...lea, overrides: { filterLevel: 'strict', volumeCeiling: 20 } });
    await app.call('rules.withdrawApproval', { ...lea, uris: [uris[0]] });
    const { current } = await app.call('rules.lists');
    await app.call('rules.setLists', { ...current, words: [...current.words, 'croque-mitaine'] });
    await home.block('Après', lea.childId);
    await app.call('library.changeFolder', { id: maman.id, kind: 'music', audience: 'parents' });
    await app.call('library.removeFolder', rap);
    await home.addFolder('Papa', 'parents');
    return { ...home, number };
  }

  test('stay so, while what the family made comes back, and the app says what it did', async () => {
    const home = await tightened();
    const { app, lea } = home;
    const before = await app.call('rules.get');
    await home.restore(home.number);

    expect(await home.playlists()).toEqual(['Voiture']);
    expect(await app.call('rules.get')).toEqual(before);
    expect(await home.blocked()).toEqual(['Après', 'Avant']);
    expect((await app.call('rules.lists')).current.words).toContain('croque-mitaine');
    expect(await canHear(home, lea.childId, uris[0])).toBe(false);
    expect(await audiences(home)).toEqual({ Maman: 'parents', Rap: 'parents', Papa: 'parents' });

    const notice = (await app.call('notices.list')).find(({ key }) => key === 'restore');
    expect(plain([notice!.title, notice!.message])).toEqual([
      'Une sauvegarde a été restaurée',
      '1 playlist en plus : « Voiture ». Aucune règle n’a été assouplie : 12 réglages plus souples ont été écartés.',
    ]);
    expect((await app.call('backups.overview')).lastRestore?.loosenings).toHaveLength(12);
  });

  test('are loosened only for a parent who was shown them, and asks', async () => {
    const home = await tightened();
    const { app, lea, number } = home;
    const stale = await app.call('backups.preview', { number });
    const { ticket, loosenings } = await app.call('backups.preview', { number });
    expect(plain(loosenings).toSorted()).toEqual(
      [
        'Toute la famille : durée par jour 120 min au lieu de 30 min',
        'Toute la famille : horaires libres au lieu de 09:00–19:00',
        'Toute la famille : niveau Basique au lieu de Renforcé',
        'Toute la famille : titres explicites permis au lieu de bloqués',
        'Toute la famille : volume maximal 100 % au lieu de 50 %',
        'Léa : niveau Basique au lieu de Strict',
        'Léa : volume maximal 100 % au lieu de 20 %',
        '« croque-mitaine » n’est plus dans les listes du niveau renforcé',
        'Léa : « Après » n’est plus bloqué',
        'Léa : « La ronde » est de nouveau approuvé',
        'Le dossier « Maman » est ouvert aux enfants',
        'Le dossier « Rap » est ouvert aux enfants',
      ].toSorted(),
    );
    await expect(
      app.call('backups.restorePreviewed', { ticket: stale.ticket, loosen: true }),
    ).rejects.toThrow('n’est plus à jour');
    expect(app.asked).toEqual([]);

    await app.call('backups.restorePreviewed', { ticket, loosen: true });
    await home.comeBack();
    expect(await app.services.rules.rulesOf(lea.childId)).toEqual(LOOSE);
    expect(await home.blocked()).toEqual(['Avant']);
    expect(await audiences(home)).toEqual({ Maman: 'children', Rap: 'children', Papa: 'parents' });
  });
});

test('a preview that is not followed up changes nothing, and leaves nothing', async () => {
  const home = await household();
  const number = await home.backUp();
  await home.addPlaylist('Depuis');
  await home.app.call('backups.preview', { number });
  await home.comeBack();
  expect(await home.playlists()).toEqual(['Depuis']);
  expect(readdirSync(home.app.dataDir).filter((name) => /^family\.(?!db)/.test(name))).toEqual([]);
});

test('a playlist comes back whole, but opens nothing to a strict child', async () => {
  const home = await household();
  const { app, lea } = home;
  await app.call('rules.setOverrides', { ...lea, overrides: { filterLevel: 'strict' } });
  const trimmed = await home.addPlaylist('Dodo', [lea.childId], [uris[0], uris[1]]);
  const unshared = await home.addPlaylist('Fête', [lea.childId], [uris[2]]);
  const number = await home.backUp();
  await app.call('playlists.remove', { id: trimmed, uri: uris[1] });
  await app.call('playlists.update', { id: unshared, title: 'Fête', childIds: [] });
  await home.restore(number);

  const heard = () => Promise.all(uris.map((uri) => canHear(home, lea.childId, uri)));
  expect(await heard()).toEqual([true, false, false]);
  await app.call('playlists.approve', { id: trimmed, uris: [uris[1]] });
  expect(await heard()).toEqual([true, true, false]);
});

test('this computer stays set up as it is', async () => {
  const home = await household();
  const { app, parent } = home;
  const choices = app.services.db.selectFrom('spotifyChoices').selectAll();
  const choose = (childSpace: 0 | 1) =>
    app.services.db.replaceInto('spotifyChoices').values({ parentId: parent.parentId, childSpace }).execute();
  await choose(1);
  await app.call('history.keep', { days: 90 });
  await app.call('rules.setHoliday', { until: '2027-02-01' });
  await stored(home, 'spotify.windowed').set(true);
  const number = await home.backUp();

  const second = scratchFolder();
  const options = { openAtLogin: true, alwaysStartLocked: true };
  app.desktop.pickFolder = async () => second;
  await app.call('backups.pickSecondFolder');
  await app.call('history.keep', { days: null });
  await app.call('rules.setHoliday', { until: null });
  await stored(home, 'spotify.windowed').set(false);
  await stored(home, 'kioskOptions').set(options);
  await choose(0);
  await home.connectSpotify(parent.parentId);
  const query = choices.compile();
  await home.restore(number);

  expect(await app.call('backups.overview')).toMatchObject({ secondFolder: second, historyDays: null });
  expect(await app.call('rules.get')).toMatchObject({ holidayUntil: null });
  expect([await stored(home, 'kioskOptions').get(), await stored(home, 'spotify.windowed').get()]).toEqual([
    options,
    false,
  ]);
  expect((await app.services.db.executeQuery(query)).rows).toMatchObject([{ childSpace: 0 }]);
  expect(await app.services.db.selectFrom('spotifyLogins').selectAll().execute()).toHaveLength(1);
});

describe('who may enter', () => {
  test('each child signs in as they do today', async () => {
    const home = await household();
    const { app, lea } = home;
    const hugo = await addChild(app.call, { name: 'Hugo', signInMode: 'open', pin: '' });
    const zoe = await addChild(app.call, { name: 'Zoé' });
    const number = await home.backUp();
    await app.call('children.update', { ...lea, emoji: '🦊', signInMode: 'open', pin: '' });
    await app.call('children.update', { ...hugo, emoji: '🦊', signInMode: 'pin', pin: '5678' });
    const twoStep = { signInMode: 'twoStep', secretQuestion: 'Ton doudou ?', secretAnswer: 'Lapin' } as const;
    await app.call('children.update', { ...zoe, emoji: '🦊', ...twoStep });
    const before = await app.call('picker.profiles');
    await home.restore(number);

    expect(await app.call('picker.profiles')).toEqual(before);
    await expect(app.call('picker.signIn', { childId: hugo.childId })).rejects.toMatchObject(WRONG);
    await signInChild(app.call, { ...hugo, pin: '5678' });
    await app.call('picker.signIn', { childId: lea.childId });
  });

  test('a child added since stays, with all that is theirs, and one deleted since comes back', async () => {
    const home = await household();
    const { app, lea } = home;
    const number = await home.backUp();
    await app.call('children.remove', lea);
    const namesake = await addChild(app.call, { pin: '4321', overrides: { volumeCeiling: 30 } });
    await home.block('Les Casseroles', namesake.childId);
    await signInChild(app.call, namesake);
    const { id } = await app.call('playlists.createOwn', { name: 'À moi' });
    await app.call('playlists.add', { id, uri: uris[1] });
    await app.call('favourites.toggle', { uri: uris[0] });
    await app.call('player.play', { uri: uris[0] });
    await app.clock.advance(MINUTE);
    await unlockToParentSpace(app.call);
    await home.restore(number);

    expect([await home.children(), await home.blocked()]).toEqual([['Léa', 'Léa 2'], ['Les Casseroles']]);
    expect(await app.services.rules.rulesOf(namesake.childId)).toMatchObject({ volumeCeiling: 30 });
    await signInChild(app.call, namesake);
    expect(await app.call('favourites.uris')).toEqual([uris[0]]);
    expect((await app.call('playlists.open', { id })).tracks).toHaveLength(1);
    expect(await app.call('history.recent')).toHaveLength(1);
    expect(await app.call('allowance.get')).toMatchObject({ usedMs: MINUTE });
    await signInChild(app.call, lea);
  });

  test('a parent removed since does not come back, and one who joined since stays, with Spotify', async () => {
    const home = await household();
    const { app, parent } = home;
    const gone = await signUpParent(app.call, NEIGHBOUR);
    await addChild(app.call, { name: 'Hugo' });
    const number = await home.backUp();
    const papa = await signUpParent(app.call, PAPA);
    await home.connectSpotify(papa.parentId);
    await signInParent(app.call);
    await app.call('parents.remove', { ...gone, password: parent.password });
    const before = [await app.call('parents.list'), await app.call('children.list')];
    await home.restore(number);

    expect([await app.call('parents.list'), await app.call('children.list')]).toEqual(before);
    await expect(unlockToParentSpace(app.call, gone)).rejects.toMatchObject(WRONG);
    await signInParent(app.call, papa);
    expect(await app.call('spotify.status')).toMatchObject({ connection: 'connected' });
  });

  test('another household’s parent has no password here, and cannot be the last admin', async () => {
    const theirs = await household(NEIGHBOUR, 'Tom');
    const home = await household();
    const { app, parent } = home;
    await home.importFile(await theirs.exported());
    expect(await home.children()).toEqual(['Tom']);
    await expect(unlockToParentSpace(app.call, NEIGHBOUR)).rejects.toMatchObject(WRONG);
    await expect(app.call('recovery.start', theirs.parent)).rejects.toMatchObject(WRONG);

    const { parentId } = theirs.parent;
    expect(await app.call('parents.list')).toMatchObject([
      { canSignIn: true },
      { id: parentId, admin: false, canSignIn: false },
    ]);
    await expect(app.call('parents.setAdmin', { parentId, admin: true })).rejects.toThrow(
      'ne peut pas se connecter',
    );
    await expect(app.call('parents.remove', parent)).rejects.toThrow('garder un administrateur');
    await app.call('parents.setPassword', {
      parentId,
      password: parent.password,
      newPassword: 'bienvenue-ici',
    });
    await app.call('parents.setAdmin', { parentId, admin: true });
    await app.call('parents.remove', parent);
    await signInParent(app.call, { ...NEIGHBOUR, password: 'bienvenue-ici' });
  });
});

describe('a family moves to a new computer', () => {
  test.each([
    ['under another address', NEIGHBOUR, false],
    [
      'under the same address, with a first child made while setting up',
      { password: 'autre-ordinateur' },
      true,
    ],
  ])(
    '%s: its rules, folders and other parent come along, but not the old set-up',
    async (_, signUp, withChild) => {
      const old = await household();
      await old.app.call('rules.setDefaults', LOOSE);
      await old.app.call('history.keep', { days: 365 });
      await old.addFolder('Musique');
      old.app.desktop.pickFolder = async () => scratchFolder();
      await old.app.call('backups.pickSecondFolder');
      await old.connectSpotify(old.parent.parentId);
      await signUpParent(old.app.call, PAPA);

      const home = await newComputer(signUp);
      const { app } = home;
      if (withChild) await addChild(app.call, { pin: '0000' });
      await home.connectSpotify(home.parent.parentId);
      await home.importFile(await old.exported());

      expect(await app.services.rules.rulesOf(old.lea.childId)).toEqual(
        await old.app.services.rules.rulesOf(old.lea.childId),
      );
      expect([await home.children(), await audiences(home)]).toEqual([['Léa'], { Musique: 'children' }]);
      expect(await app.call('backups.overview')).toMatchObject({ secondFolder: null, historyDays: 365 });
      expect(await app.services.db.selectFrom('spotifyLogins').select('parentId').execute()).toEqual([
        { parentId: home.parent.parentId },
      ]);
      await signInChild(app.call, old.lea);
      await unlockToParentSpace(app.call, PAPA);
    },
  );
});

describe.each(readdirSync(join(import.meta.dirname, '../../fixtures/released')))(
  'a backup of %s',
  (version) => {
    const fixture = join(import.meta.dirname, '../../fixtures/released', version);

    function copyOfFixture() {
      const file = join(scratchFolder(), 'family.db');
      cpSync(join(fixture, 'family.db'), file);
      return file;
    }

    test('is imported whole on a new computer', async () => {
      const home = await newComputer(NEIGHBOUR);
      await home.importFile(copyOfFixture());
      const released = new Sqlite(copyOfFixture());
      onTestFinished(() => void released.close());
      const made = tablesWith('access', 'broughtBack', 'stricter', 'reference', 'derived');
      const tables = released
        .prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`)
        .pluck()
        .all();
      for (const table of tables.filter((name) => made.includes(name))) {
        const columns = released
          .prepare(`SELECT * FROM ${table}`)
          .columns()
          .map(({ name }) => `"${name}"`);
        const rowsIn = (database: Sqlite.Database) =>
          database.prepare(`SELECT json_array(${columns.join()}) FROM ${table}`).pluck().all();
        const kept = new Set(rowsIn(home.app.services.connection));
        expect(
          rowsIn(released).filter((row) => !kept.has(row)),
          table,
        ).toEqual([]);
      }
      await signInParent(home.app.call, { email: 'parent@exemple.fr', password: 'ritournelle-demo' });
    });

    test('that lies in the backups folder is listed, and restored', async () => {
      const dataDir = scratchFolder();
      cpSync(fixture, dataDir, { recursive: true });
      cpSync(copyOfFixture(), join(dataDir, 'backups', 'ritournelle-00001-2026-12-20-manual.db'));
      const app = await startApp({ dataDir });
      const signIn = () =>
        signInParent(app.call, { email: 'parent@exemple.fr', password: 'ritournelle-demo' });
      const playlists = async () => (await app.call('playlists.list')).map(({ id }) => id);
      await signIn();
      const before = await playlists();
      await app.call('playlists.delete', { id: before[0]! });
      expect((await app.call('backups.overview')).backups.at(-1)).toMatchObject({
        number: 1,
        contents: { children: ['Léa', 'Hugo'] },
      });
      await app.call('backups.restore', { number: 1 });
      await app.restart().then(signIn);
      expect(await playlists()).toEqual(before);
    });

    test('that was staged just before an update is still restored', async () => {
      const home = await newComputer(NEIGHBOUR);
      cpSync(copyOfFixture(), join(home.app.dataDir, 'family.next.db'));
      await home.comeBack();
      expect(await home.children()).toEqual(['Hugo', 'Léa']);
    });
  },
);

test('a staged file that has since been damaged is dropped, and the parent is told', async () => {
  const home = await household();
  await home.app.call('backups.restore', { number: await home.backUp() });
  writeFileSync(join(home.app.dataDir, 'family.next.db'), 'abîmé'.repeat(2000));
  await home.comeBack();
  expect(await home.children()).toEqual(['Léa']);
  expect(await home.app.call('notices.list')).toContainEqual(
    expect.objectContaining({ title: 'La restauration a échoué' }),
  );
});

test('each backup shows its time and what it holds', async () => {
  const home = await household();
  const started = Date.now();
  await home.backUp();
  await home.addPlaylist('Voiture');
  await addChild(home.app.call, { name: 'Zoé' });
  await home.backUp();
  const [second, first] = await home.backups();
  expect([first!.contents, second!.contents]).toEqual([
    { children: ['Léa'], playlists: 0, favourites: 0, plays: 0 },
    { children: ['Léa', 'Zoé'], playlists: 1, favourites: 0, plays: 0 },
  ]);
  expect(first!.takenAt).toBeGreaterThan(started - MINUTE);
  expect(second!.takenAt).toBeGreaterThanOrEqual(first!.takenAt);
});

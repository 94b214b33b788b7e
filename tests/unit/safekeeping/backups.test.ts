import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { surplusOf } from '#electron/safekeeping/thinning.ts';
import { addDays, DAY, MINUTE, SECOND } from '#shared/calendar.ts';
import type { Backup } from '#shared/contract/safekeeping.ts';
import { track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild, signInParent, signUpParent, unlockToParentSpace } from '#tests/support/people.ts';
import { scratchFolder, startApp, type TestApp } from '#tests/support/services.ts';

const song = track('La ronde');
const block = (app: TestApp, name: string) =>
  app.call('rules.block', { childId: null, kind: 'artist', name });
const blocked = async (app: TestApp) => (await app.call('rules.blocks')).map(({ name }) => name);
const backupsOf = async (app: TestApp) => (await app.call('backups.overview')).backups;
const count = (app: TestApp, table: string) =>
  app.services.connection.prepare(`SELECT count(*) FROM ${table}`).pluck().get();

async function inParentSpace() {
  const family = await startFamily([song]);
  await unlockToParentSpace(family.app.call);
  return family;
}

/** One play on each of so many days up to yesterday. */
function addPastDays(app: TestApp, childId: string, days: number) {
  const { connection } = app.services;
  connection.transaction(() => {
    for (let ago = days; ago > 0; ago -= 1) {
      const date = addDays('2027-01-13', -ago);
      connection
        .prepare('INSERT INTO child_days (child_id, date, used_ms) VALUES (?, ?, 60000)')
        .run(childId, date);
      connection
        .prepare(
          'INSERT INTO plays (child_id, uri, date, hour, started_at, ended_at, listened_ms) VALUES (?, ?, ?, 10, 0, 1, 60000)',
        )
        .run(childId, song.uri, date);
    }
  })();
}

test('a backup is taken once a day, and copied to the second folder', async () => {
  const { app } = await inParentSpace();
  const second = scratchFolder();
  app.desktop.pickFolder = async () => second;
  await app.call('backups.pickSecondFolder');
  await app.services.safekeeping.daily();
  await app.services.safekeeping.daily();
  expect((await backupsOf(app)).map(({ reason, date }) => `${reason} ${date}`)).toEqual([
    'daily 2027-01-13',
    'manual 2027-01-13',
  ]);
  expect(readdirSync(second)).toEqual(readdirSync(join(app.dataDir, 'backups')));
});

test('an unplugged second folder brings a notice until it is back, and the first still gets its backup', async () => {
  const { app } = await inParentSpace();
  const second = scratchFolder();
  app.desktop.pickFolder = async () => second;
  await app.call('backups.pickSecondFolder');
  const notice = async () => (await app.call('notices.list')).find(({ key }) => key === 'backup')?.message;
  rmSync(second, { recursive: true });
  await app.services.safekeeping.daily();
  expect(await notice()).toContain('Le second dossier est introuvable');
  expect(await backupsOf(app)).toHaveLength(2);
  mkdirSync(second);
  await app.services.safekeeping.daily();
  expect([await notice(), readdirSync(second).length]).toEqual([undefined, 2]);
});

test('a year of daily backups thins to a week of days, a month of weeks and half a year of months', () => {
  let kept: Backup[] = [];
  for (let day = 0; day < 365; day += 1) {
    kept = [{ number: day, date: addDays('2027-01-01', day), reason: 'daily', bytes: 1 }, ...kept];
    const surplus = surplusOf(kept);
    kept = kept.filter((backup) => !surplus.includes(backup));
  }
  expect(kept.map(({ date }) => date.slice(5))).toEqual([
    '12-31',
    '12-30',
    '12-29',
    '12-28',
    '12-27',
    '12-26',
    '12-25',
    '12-20',
    '12-13',
    '12-06',
    '12-01',
    '11-01',
    '10-01',
    '09-01',
    '08-01',
    '07-01',
  ]);
});

describe('history', () => {
  async function withOldHistory() {
    const family = await inParentSpace();
    addPastDays(family.app, family.lea.childId, 100);
    await family.app.call('history.keep', { days: 90 });
    await family.app.services.safekeeping.daily();
    return family;
  }

  test('is cut to the days that the parent chose to keep, after the next day’s backup', async () => {
    const { app } = await withOldHistory();
    expect(count(app, 'plays')).toBe(100);
    await app.restart(() => app.clock.jump(DAY));
    await app.services.safekeeping.daily();
    expect([count(app, 'plays'), count(app, 'child_days')]).toEqual([90, 90]);
  });

  // 2010 is never believed, so the 14th is an ordinary next day, with its ordinary thinning.
  test.each([
    ['2099', [100, 6], [100, 7]],
    ['2010', [100, 5], [90, 5]],
  ])(
    'loses nothing, nor do the backups, to a start in %s that is then put right',
    async (year, whileWrong, oncePutRight) => {
      const { app } = await withOldHistory();
      const kept = () => [count(app, 'plays'), readdirSync(join(app.dataDir, 'backups')).length];
      for (let manual = 0; manual < 4; manual += 1) await app.call('backups.takeNow');
      await app.restart(() => app.clock.set(`${year}-06-01T10:00Z`));
      await app.services.safekeeping.daily();
      expect(kept()).toEqual(whileWrong);
      app.clock.set('2027-01-14T10:00Z');
      await app.services.safekeeping.daily();
      await app.services.clock.accept();
      await app.services.safekeeping.daily();
      expect(kept()).toEqual(oncePutRight);
    },
  );

  test('is erased for one child, whose minutes today stay spent', async () => {
    const { app, lea, hugo, asParent } = await startFamily([song]);
    addPastDays(app, hugo.childId, 3);
    addPastDays(app, lea.childId, 700);
    await app.call('player.play', { uri: song.uri });
    await app.clock.advance(10 * SECOND);
    await asParent(() => app.call('history.erase', { childId: lea.childId }));
    expect([count(app, 'plays'), count(app, `event_log WHERE kind = 'song_play_allowed'`)]).toEqual([3, 0]);
    expect(await app.call('allowance.get')).toMatchObject({ usedMs: 10 * SECOND });
  });
});

test('a restore brings the old data back, keeps today’s password and minutes, and can be undone', async () => {
  const { app, lea, parent } = await inParentSpace();
  const addPlaylist = (title: string) => app.call('playlists.create', { title, childIds: [lea.childId] });
  await addPlaylist('Avant');
  await app.call('backups.takeNow');
  await addPlaylist('Après');
  const today = { ...parent, password: 'tout-nouveau-secret' };
  await app.call('parents.setPassword', {
    parentId: parent.parentId,
    password: parent.password,
    newPassword: today.password,
  });
  await signInChild(app.call, lea);
  await app.call('player.play', { uri: song.uri });
  await app.clock.advance(MINUTE);
  await unlockToParentSpace(app.call, today);

  for (const [reason, expected] of [
    ['manual', ['Avant']],
    ['restore', ['Après', 'Avant']],
  ] as const) {
    const { number } = (await backupsOf(app)).find((backup) => backup.reason === reason)!;
    await app.call('backups.restore', { number });
    expect(app.asked.pop()).toBe('relaunch');
    await app.restart();
    await signInChild(app.call, lea);
    expect(await app.call('allowance.get')).toMatchObject({ usedMs: MINUTE });
    await expect(unlockToParentSpace(app.call, parent)).rejects.toMatchObject({ code: 'WRONG_SECRET' });
    await unlockToParentSpace(app.call, today);
    expect((await app.call('playlists.list')).map(({ collection }) => collection.title)).toEqual(expected);
  }
});

describe('a file', () => {
  test('carries the family to another computer', async () => {
    const { app, lea } = await inParentSpace();
    const file = join(scratchFolder(), 'famille.db');
    await block(app, 'Les Casseroles');
    app.desktop.pickSavePath = async () => file;
    expect(await app.call('backups.export')).toBe(true);

    const other = await startApp({ desktop: { pickFiles: async () => [file] } });
    const parent = await signUpParent(other.call, { password: 'autre-ordinateur' });
    await other.call('backups.import');
    await other.restart();
    await signInParent(other.call, parent);
    expect(await blocked(other)).toEqual(['Les Casseroles']);
    await signInChild(other.call, lea);
  });

  test('is never exported over the family’s own data', async () => {
    const { app } = await inParentSpace();
    app.desktop.pickSavePath = async () => join(app.dataDir, 'family.db');
    await expect(app.call('backups.export')).rejects.toThrow('hors du dossier des données');
  });

  test.each<[string, (good: Buffer) => Buffer, string]>([
    ['empty', () => Buffer.alloc(0), 'Ce fichier est vide'],
    ['of another kind', () => Buffer.from('rang;titre\n'.repeat(99)), 'n’est pas une sauvegarde'],
    ['cut short', (good) => good.subarray(0, good.length / 2), 'endommagé'],
    ['from a newer version', (good) => good.fill(1, 62, 63), 'version plus récente'],
  ])('that is %s is refused, and nothing changes', async (_, spoil, message) => {
    const { app } = await inParentSpace();
    const file = join(scratchFolder(), 'famille.db');
    Object.assign(app.desktop, { pickSavePath: async () => file, pickFiles: async () => [file] });
    await app.call('backups.export');
    writeFileSync(file, spoil(readFileSync(file)));
    await block(app, 'Depuis');
    await expect(app.call('backups.import')).rejects.toThrow(message);
    await app.restart();
    await unlockToParentSpace(app.call);
    expect([await blocked(app), app.asked]).toEqual([['Depuis'], []]);
  });
});

test('on a full disk, nothing claims to be saved, and a parent can still unlock and quit', async () => {
  const { app, parent } = await inParentSpace();
  const { connection } = app.services;
  connection.pragma(`max_page_count = ${String(connection.pragma('page_count', { simple: true }))}`);
  const words = Array.from({ length: 5000 }, (_, index) => `mot numéro ${index}`);
  await expect(app.call('rules.setLists', { words, genres: [], artists: [] })).rejects.toThrow(
    'Le disque est plein',
  );
  expect((await app.call('rules.lists')).current.words).not.toContain(words[0]);
  await app.call('lock.engage');
  await app.call('lock.release', { password: parent.password, to: 'quit' });
  expect(app.asked).toContain('quit');
});

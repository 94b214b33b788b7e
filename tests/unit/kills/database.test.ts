import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importedCharts } from '#electron/charts/imported.ts';
import { backupFile, listBackups } from '#electron/db/backups.ts';
import { MIGRATIONS } from '#migrations/index.ts';
import { addChild, signInParent, signUpParent } from '#tests/support/people.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';
import { killWhile, query, rounds, timeout } from './kill.ts';

const ROWS = 2000;
const RELEASED = join(import.meta.dirname, '../../fixtures/released/version-9');

const backupsIn = (dataDir: string) =>
  listBackups(join(dataDir, 'backups')).map((backup) => backupFile(join(dataDir, 'backups'), backup));

async function closedFamily() {
  const app = await startApp();
  await signUpParent(app.call);
  await app.call('rules.block', { childId: null, kind: 'artist', name: 'Témoin' });
  await app.close();
  return app;
}

test('killed while writing, the database is sound and holds every confirmed write', timeout, async () => {
  const { dataDir } = await closedFamily();
  const confirmed: string[] = [];
  for (const round of rounds)
    confirmed.push(...(await killWhile('writing', dataDir, { round, withinMs: 300 })));
  const stored = new Set(query(join(dataDir, 'family.db'), 'SELECT name FROM blocks'));
  expect(confirmed.length).toBeGreaterThan(0);
  expect(confirmed.filter((name) => !stored.has(name))).toEqual([]);
});

test('killed while importing, each import is whole or absent', timeout, async () => {
  const dataDir = scratchFolder();
  for (const round of rounds) {
    const outcomes = await killWhile('importing', dataDir, { round, withinMs: 600, given: `${ROWS}` });
    const file = join(dataDir, `charts-${round}.db`);
    if (existsSync(file)) query(file, 'SELECT 1');
    const rows = importedCharts(file)
      .totals()
      .reduce((sum, total) => sum + total.rows, 0);
    expect(outcomes.filter((status) => status !== 'done')).toEqual([]);
    expect([outcomes.length * ROWS, (outcomes.length + 1) * ROWS]).toContain(rows);
  }
});

test(
  'killed while migrating, the database is at the old version or the new, and any backup is whole',
  timeout,
  async () => {
    const family = await closedFamily();
    for (const round of rounds) {
      const dataDir = scratchFolder();
      cpSync(family.dataDir, dataDir, { recursive: true });
      const migrated = await killWhile('migrating', dataDir, { round, withinMs: 900, given: `${ROWS}` });
      const file = join(dataDir, 'family.db');
      const [version] = query(file, 'PRAGMA user_version');
      const grown = query(file, `SELECT name FROM sqlite_schema WHERE name = 'grown'`).length > 0;
      expect(version).toBe(MIGRATIONS.length + (grown ? 2 : 0));
      expect(grown || migrated.length === 0).toBe(true);
      const backups = backupsIn(dataDir);
      expect(backups.length).toBeGreaterThanOrEqual(Number(grown));
      for (const copy of [file, ...backups])
        expect(query(copy, 'SELECT name FROM blocks')).toEqual(['Témoin']);
    }
  },
);

test('killed while upgrading the family of version 0.1, it opens as if never killed', timeout, async () => {
  async function opened(dataDir: string) {
    const app = await startApp({ dataDir });
    await signInParent(app.call, { email: 'parent@exemple.fr', password: 'ritournelle-demo' });
    const { children, defaults } = await app.call('rules.get');
    await app.close();
    const counts = ['plays', 'approvals', 'favourites', 'playlist_items', 'resume_points']
      .map((table) => `SELECT count(*) FROM ${table}`)
      .join(' UNION ALL ');
    return [defaults, children.map(({ rules }) => rules), query(join(dataDir, 'family.db'), counts)];
  }
  const witness = scratchFolder();
  cpSync(RELEASED, witness, { recursive: true });
  const expected = await opened(witness);

  for (const round of rounds) {
    const copies = scratchFolder();
    await killWhile('upgrading', copies, { round, withinMs: 400, given: RELEASED });
    const last = Math.max(...readdirSync(copies).map(Number).filter(Number.isInteger));
    const dataDir = join(copies, `${last}`);
    const [version] = query(join(dataDir, 'family.db'), 'PRAGMA user_version');
    expect([9, MIGRATIONS.length]).toContain(version);
    const backups = backupsIn(dataDir).flatMap((backup) => query(backup, 'PRAGMA user_version'));
    expect(version === 9 ? [[], [9]] : [[9]]).toContainEqual(backups);
    expect(await opened(dataDir)).toEqual(expected);
    rmSync(copies, { recursive: true });
  }
});

test(
  'killed while restoring a looser backup, the app starts on whole data and no looser',
  timeout,
  async () => {
    const app = await startApp();
    await signUpParent(app.call);
    const { childId } = await addChild(app.call);
    await app.call('playlists.create', { title: 'Voiture', childIds: [childId] });
    const looser = join(scratchFolder(), 'famille.db');
    app.desktop.pickSavePath = async () => looser;
    await app.call('backups.export');
    await app.call('rules.block', { childId: null, kind: 'artist', name: 'Témoin' });
    const overrides = { filterLevel: 'strict', volumeCeiling: 40, dailyMinutes: [15] } as const;
    await app.call('rules.setOverrides', { childId, overrides: { ...overrides, dailyMinutes: [15] } });

    for (const round of rounds) {
      await app.restart(() => killWhile('restoring', app.dataDir, { round, withinMs: 800, given: looser }));
      await signInParent(app.call);
      expect(await app.call('rules.blocks')).toMatchObject([{ name: 'Témoin' }]);
      expect((await app.call('rules.get')).children).toMatchObject([{ rules: overrides }]);
      expect(await app.call('playlists.list')).toMatchObject([{ collection: { title: 'Voiture' } }]);
    }
  },
);

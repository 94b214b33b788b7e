import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { importedCharts } from '#electron/charts/imported.ts';
import { backupFile, listBackups } from '#electron/db/backups.ts';
import { MIGRATIONS } from '#migrations/index.ts';
import { stableHash } from '#shared/text.ts';
import { signInParent, signUpParent } from '#tests/support/people.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';

const KILLS_EACH = Number(process.env.RITOURNELLE_KILLS ?? 12) / 4;
const ROWS = 2000;
const rounds = Array.from({ length: KILLS_EACH }, (_, round) => round);
const timeout = { timeout: KILLS_EACH * 30_000 };

/** Kills a process at work, at a moment drawn from the round's number, and answers what it had confirmed. */
async function killWhile(task: string, dataDir: string, round: number, withinMs: number) {
  const victim = spawn(
    process.execPath,
    [join(import.meta.dirname, 'victim.ts'), task, dataDir, `${round}`, `${ROWS}`],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const lines: string[] = [];
  createInterface(victim.stdout).on('line', (line) => {
    if (line === 'ready') setTimeout(() => victim.kill('SIGKILL'), stableHash(`${round} ${task}`) % withinMs);
    else lines.push(line);
  });
  await once(victim, 'close');
  expect(victim.killed, 'it lived until it was killed').toBe(true);
  return lines;
}

function query(file: string, sql: string) {
  const connection = new Sqlite(file, { fileMustExist: true });
  try {
    expect(connection.pragma('integrity_check', { simple: true })).toBe('ok');
    return connection.prepare(sql).pluck().all();
  } finally {
    connection.close();
  }
}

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
  for (const round of rounds) confirmed.push(...(await killWhile('writing', dataDir, round, 300)));
  const stored = new Set(query(join(dataDir, 'family.db'), 'SELECT name FROM blocks'));
  expect(confirmed.length).toBeGreaterThan(0);
  expect(confirmed.filter((name) => !stored.has(name))).toEqual([]);
});

test('killed while importing, each import is whole or absent', timeout, async () => {
  const dataDir = scratchFolder();
  for (const round of rounds) {
    const outcomes = await killWhile('importing', dataDir, round, 600);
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
      const migrated = await killWhile('migrating', dataDir, round, 900);
      const file = join(dataDir, 'family.db');
      const [version] = query(file, 'PRAGMA user_version');
      const grown = query(file, `SELECT name FROM sqlite_schema WHERE name = 'grown'`).length > 0;
      expect(version).toBe(MIGRATIONS.length + (grown ? 2 : 0));
      expect(grown || migrated.length === 0).toBe(true);
      const backups = listBackups(join(dataDir, 'backups')).map((backup) =>
        backupFile(join(dataDir, 'backups'), backup),
      );
      expect(backups.length).toBeGreaterThanOrEqual(Number(grown));
      for (const copy of [file, ...backups])
        expect(query(copy, 'SELECT name FROM blocks')).toEqual(['Témoin']);
    }
  },
);

test('killed while restoring, the app starts again on whole data', timeout, async () => {
  const app = await closedFamily();
  for (const round of rounds) {
    await app.restart(() => killWhile('restoring', app.dataDir, round, 1200));
    await signInParent(app.call);
    expect(await app.call('rules.blocks')).toMatchObject([{ name: 'Témoin' }]);
  }
});

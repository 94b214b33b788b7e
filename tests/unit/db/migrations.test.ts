import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backupFile, listBackups } from '#electron/db/backups.ts';
import { connect } from '#electron/db/connection.ts';
import { openFamilyDatabase } from '#electron/db/family.ts';
import { migrate, versionOf } from '#electron/db/migrator.ts';
import { pathsIn } from '#electron/platform/paths.ts';
import { MIGRATIONS } from '#migrations/index.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';
import { scratchFolder } from '#tests/support/services.ts';

function databaseAt(version: number) {
  const paths = pathsIn(join(scratchFolder(), 'data'));
  const connection = connect(paths.familyDb, 'NORMAL');
  migrate(connection, MIGRATIONS.slice(0, version));
  connection.exec(`
    INSERT INTO parents (id, email, first_name, last_name, created_at) VALUES ('p', 'parent@exemple.fr', 'Camille', 'Martin', 0);
    INSERT INTO children (id, parent_id, name, emoji, created_at) VALUES ('c', 'p', 'Léa', '🦊', 0)`);
  connection.close();
  return { paths, system: fakeClock(), hasFamily: true };
}

function read(file: string) {
  const connection = new Sqlite(file, { readonly: true });
  const found = {
    version: versionOf(connection),
    children: connection.prepare('SELECT name FROM children').pluck().all(),
    hasScratchTable:
      connection.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'scratch'`).get() !== undefined,
  };
  connection.close();
  return found;
}

test.each(MIGRATIONS.slice(1).map((_, index) => index + 1))(
  'a database at version %d is backed up, then brought up to date',
  async (version) => {
    const deps = databaseAt(version);
    (await openFamilyDatabase(deps)).connection.close();
    const [backup] = listBackups(deps.paths.backups);
    expect(read(deps.paths.familyDb)).toMatchObject({ version: MIGRATIONS.length, children: ['Léa'] });
    expect(backup?.reason).toBe('upgrade');
    expect(read(backupFile(deps.paths.backups, backup!))).toMatchObject({ version, children: ['Léa'] });
  },
);

test('when one migration fails, none is applied', async () => {
  const deps = databaseAt(MIGRATIONS.length);
  const migrations = [...MIGRATIONS, 'CREATE TABLE scratch (id); DELETE FROM children', 'NOT SQL'];
  await expect(openFamilyDatabase({ ...deps, migrations })).rejects.toThrow('syntax error');
  expect(read(deps.paths.familyDb)).toEqual({
    version: MIGRATIONS.length,
    children: ['Léa'],
    hasScratchTable: false,
  });
});

test('plays from before the moments are told apart as stories or music, and all their time was counted', () => {
  const connection = connect(databaseAt(12).paths.familyDb, 'NORMAL');
  connection.exec(`
    INSERT INTO saved_entries VALUES ('a', '{"kind":"episode"}'), ('b', '{"kind":"track"}'), ('damaged', '{');
    INSERT INTO plays (child_id, uri, date, hour, started_at)
    SELECT 'c', value, '2027-01-13', 9, 0 FROM json_each('["a", "b", "unknown"]');
    INSERT INTO child_days (child_id, date, used_ms) VALUES ('c', '2027-01-13', 5000)`);
  migrate(connection, MIGRATIONS);
  const stories = connection.prepare('SELECT story FROM plays ORDER BY id').pluck().all();
  const days = connection.prepare('SELECT used_ms, free_ms FROM child_days').all();
  connection.close();
  expect(stories).toEqual([1, 0, 0]);
  expect(days).toEqual([{ used_ms: 5000, free_ms: 0 }]);
});

test('plays from before skips were told apart all count, and leave the rollups as they entered them', () => {
  const connection = connect(databaseAt(14).paths.familyDb, 'NORMAL');
  const play = (uri: string) =>
    `INSERT INTO plays (child_id, uri, date, hour, started_at, listened_ms) VALUES ('c', '${uri}', '2027-01-13', 9, 0, 2000)`;
  const rollups = () =>
    ['plays, listened_ms FROM play_hours', '* FROM play_totals', 'DISTINCT name, plays FROM play_counts'].map(
      (what) => connection.prepare(`SELECT ${what}`).raw().all(),
    );
  connection.exec(play('a'));
  migrate(connection, MIGRATIONS);
  connection.exec(`INSERT INTO plays (child_id, uri, date, hour, started_at, listened_ms, skipped)
    VALUES ('c', 'a', '2027-01-13', 9, 0, 500, 1), ('c', 'b', '2027-01-13', 9, 0, 300, 1)`);
  const seen = [rollups()];
  for (const id of [2, 1, 3]) {
    connection.exec(`DELETE FROM plays WHERE id = ${id}`);
    seen.push(rollups());
  }
  connection.close();
  expect(seen).toEqual([
    [[[1, 2800]], [['a', 1]], [['a', 1]]],
    [[[1, 2300]], [['a', 1]], [['a', 1]]],
    [[[0, 300]], [], []],
    [[], [], []],
  ]);
});

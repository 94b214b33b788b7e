import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { migrate } from '#electron/db/migrator.ts';
import { MIGRATIONS } from '#migrations/index.ts';

test('requests come whole through the migration that lets a child ask for a story', () => {
  const version = MIGRATIONS.findIndex((migration) => migration.includes('wider_requests'));
  const connection = new Sqlite(':memory:');
  migrate(connection, MIGRATIONS.slice(0, version));
  connection.pragma('foreign_keys = OFF');
  connection.exec(
    `INSERT INTO requests VALUES (4, 'lea', 'song', 'pirate', 7, '2027-01-13', 60, 'yes', 'local:track:a')`,
  );
  const rows = () => connection.prepare<[], object>('SELECT * FROM requests').all();
  const [before] = rows();

  connection.exec(MIGRATIONS[version]!);
  connection.exec(`INSERT INTO requests (child_id, kind, text, asked_at, date, budget_ms, answer)
                   VALUES ('lea', 'story', '', 8, '2027-01-13', 60, 'later')`);
  expect(rows()).toMatchObject([{ ...before, seen: 0 }, { id: 5 }]);
  connection.close();
});

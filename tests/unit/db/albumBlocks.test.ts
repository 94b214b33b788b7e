import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { migrate } from '#electron/db/migrator.ts';
import { MIGRATIONS } from '#migrations/index.ts';

test('blocks come whole through the migration that lets an album be blocked', () => {
  const version = MIGRATIONS.findIndex((migration) => migration.includes('wider_blocks'));
  const connection = new Sqlite(':memory:');
  migrate(connection, MIGRATIONS.slice(0, version));
  connection.exec(`INSERT INTO blocks (id, kind, name, artist, uri, created_at, follows) VALUES
    (4, 'track', 'Bruit', 'Zoé', 'local:track:a', 7, '["local:sound:b"]'), (9, 'artist', 'Max', NULL, NULL, 8, NULL)`);
  const rows = () => connection.prepare('SELECT * FROM blocks').all();
  const before = rows();

  migrate(connection, MIGRATIONS);
  expect(rows()).toEqual(before);
  connection.exec(`INSERT INTO blocks (kind, name, created_at) VALUES ('album', 'Vacarme', 9)`);
  expect(rows()).toHaveLength(3);
  connection.close();
});

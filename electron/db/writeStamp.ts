import type { Connection } from './connection.ts';

/**
 * A stamp that differs after any write to these tables, whoever makes it, so that no writer has to remember to say
 * so. Temporary triggers see this connection's writes, cascades included, and SQLite counts those of the others.
 */
export function writeStamp(connection: Connection, name: string, tables: string[]): () => string {
  let writes = 0;
  connection.function(`note_${name}`, () => ++writes);
  for (const table of tables) {
    for (const write of ['insert', 'update', 'delete']) {
      connection.exec(
        `CREATE TEMP TRIGGER ${name}_${table}_${write} AFTER ${write} ON main.${table} BEGIN SELECT note_${name}(); END`,
      );
    }
  }
  const versions = ['data_version', 'schema_version'].map((pragma) =>
    connection.prepare(`PRAGMA ${pragma}`).pluck(),
  );
  return () => [writes, ...versions.map((version) => Number(version.get()))].join();
}

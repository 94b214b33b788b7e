import type { Connection } from '../../db/connection.ts';

/** Two databases of the same version on one connection: `main` is the backup, being changed, and `present` is today's. */
export interface Pair {
  connection: Connection;
  run: (sql: string, ...values: unknown[]) => void;
  all: <Row>(sql: string, ...values: unknown[]) => Row[];
  /** The first column of each row. */
  texts: (sql: string, ...values: unknown[]) => string[];
  /** The columns of a table that name a row of another. */
  referencesOf: (table: string) => { column: string; target: string }[];
  /** A table's columns, less a row number, which means nothing in another database. */
  columnsOf: (table: string) => string[];
  /** Copies rows of today's, over any with the same key. One whose owner is not in the backup is left out. */
  keep: (table: string, where?: string, ...values: unknown[]) => void;
  /** Gives a row of the backup another id, wherever it is named. */
  changeId: (table: string, from: string, to: string) => void;
}

/** The right side of an `IN`, for a list bound as JSON. */
export const LIST = '(SELECT value FROM json_each(?))';

export function pairOn(connection: Connection): Pair {
  const run: Pair['run'] = (sql, ...values) => void connection.prepare(sql).run(...values);
  const all: Pair['all'] = <Row>(sql: string, ...values: unknown[]) =>
    connection.prepare<unknown[], Row>(sql).all(...values);
  const texts: Pair['texts'] = (sql, ...values) =>
    connection
      .prepare<unknown[], string>(sql)
      .pluck()
      .all(...values);
  const referencesOf: Pair['referencesOf'] = (table) =>
    all('SELECT "from" AS "column", "table" AS target FROM pragma_foreign_key_list(?)', table);
  const columnsOf: Pair['columnsOf'] = (table) =>
    texts(`SELECT name FROM pragma_table_info(?) WHERE NOT (name = 'id' AND type = 'INTEGER')`, table);

  return {
    connection,
    run,
    all,
    texts,
    referencesOf,
    columnsOf,
    keep(table, where = 'true', ...values) {
      const columns = columnsOf(table).join();
      const owned = referencesOf(table).map(
        ({ column, target }) => `(${column} IS NULL OR ${column} IN (SELECT id FROM main.${target}))`,
      );
      run(
        `INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM present.${table}
         WHERE ${[`(${where})`, ...owned].join(' AND ')}
         ON CONFLICT DO UPDATE SET (${columns}) = (${columns.replace(/\w+/g, 'excluded.$&')})`,
        ...values,
      );
    },
    changeId(table, from, to) {
      run(`UPDATE main.${table} SET id = ? WHERE id = ?`, to, from);
      for (const other of texts(`SELECT name FROM main.sqlite_schema WHERE type = 'table'`)) {
        for (const { column } of referencesOf(other).filter(({ target }) => target === table))
          run(`UPDATE main.${other} SET ${column} = ? WHERE ${column} = ?`, to, from);
      }
    },
  };
}

import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from '#migrations/index.ts';
import type { DatabaseProblem } from '#shared/contract/safekeeping.ts';
import { systemCodeOf } from '../platform/failures.ts';
import type { Connection } from './connection.ts';
import { versionOf } from './migrator.ts';

export class UnusableDatabase extends Error {
  readonly problem: DatabaseProblem;

  constructor(problem: DatabaseProblem, options?: ErrorOptions) {
    super(`The family's database is ${problem}`, options);
    this.problem = problem;
  }
}

/** What an error met while opening the family's data says of it. */
export function problemOf(error: unknown): DatabaseProblem {
  if (error instanceof UnusableDatabase) return error.problem;
  // A bad sector calls for a backup, not for free space.
  if (/^(SQLITE_IOERR_(SHORT_)?READ|EIO)$/.test(systemCodeOf(error))) return 'damaged';
  return /^(SQLITE_(FULL|READONLY|CANTOPEN|IOERR|BUSY)|E[A-Z]+$)/.test(systemCodeOf(error))
    ? 'unwritable'
    : 'damaged';
}

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** Reads a family database without changing it, and answers its version. A `thorough` look reads every page. */
export function inspect(file: string, thorough: boolean): number {
  if (sizeOf(file) === 0) throw new UnusableDatabase('missing');
  const connection = new Sqlite(file, { readonly: true });
  try {
    const version = versionOf(connection);
    if (version === 0) throw new UnusableDatabase('missing');
    if (version > MIGRATIONS.length) throw new UnusableDatabase('newer');
    connection.prepare('SELECT id FROM parents').all();
    if (thorough && connection.pragma('integrity_check(1)', { simple: true }) !== 'ok')
      throw new UnusableDatabase('damaged');
    return version;
  } finally {
    connection.close();
  }
}

/** Reads what it can of a database that may be damaged, or of another version. Null when it cannot. */
export function readFrom<T>(file: string, read: (connection: Connection) => T): T | null {
  let connection: Connection | undefined;
  try {
    connection = new Sqlite(file, { readonly: true });
    return read(connection);
  } catch {
    return null;
  } finally {
    connection?.close();
  }
}

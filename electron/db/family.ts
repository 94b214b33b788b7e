import { MIGRATIONS } from '#migrations/index.ts';
import { localTime } from '#shared/calendar.ts';
import type { SystemClock } from '../platform/clock.ts';
import type { Paths } from '../platform/paths.ts';
import { listBackups, takeBackup } from './backups.ts';
import { connect, type Connection, queriesOn } from './connection.ts';
import { inspect, problemOf, sizeOf } from './inspection.ts';
import { migrate } from './migrator.ts';
import type { FamilyDb, FamilyTables } from './schema.ts';

/** A larger database would slow the start; the daily backup reads it whole instead. */
const CHECKED_WHOLE_UP_TO = 2 * 1024 * 1024;

export interface FamilyDatabase {
  db: FamilyDb;
  connection: Connection;
}

interface Deps {
  paths: Paths;
  system: Pick<SystemClock, 'wall' | 'timeZone'>;
  /** Something outside the database says that a family lives here. */
  hasFamily: boolean;
  migrations?: readonly string[];
}

/** Zero for a first start, which a family's lost database must never be taken for. */
function versionFound({ paths, hasFamily }: Deps): number {
  try {
    return inspect(paths.familyDb, sizeOf(paths.familyDb) <= CHECKED_WHOLE_UP_TO);
  } catch (error) {
    if (problemOf(error) === 'missing' && !hasFamily && listBackups(paths.backups).length === 0) return 0;
    throw error;
  }
}

/** Throws, having changed nothing, when the database is damaged, missing or from a newer version. */
export async function openFamilyDatabase(deps: Deps): Promise<FamilyDatabase> {
  const { paths, system, migrations = MIGRATIONS } = deps;
  const today = localTime(system.wall(), system.timeZone()).date;
  const version = versionFound(deps);
  if (version > 0 && version < migrations.length) await takeBackup(paths, 'upgrade', today);

  const connection = connect(paths.familyDb, 'FULL');
  try {
    // What a parent erases is not left in free pages.
    connection.pragma('secure_delete = ON');
    migrate(connection, migrations);
  } catch (error) {
    connection.close();
    throw error;
  }
  return { connection, db: queriesOn<FamilyTables>(connection) };
}

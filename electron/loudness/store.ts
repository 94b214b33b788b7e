import { existsSync, rmSync } from 'node:fs';
import type { Loudness } from '#shared/player.ts';
import { connect, type Connection } from '../db/connection.ts';
import type { Log } from '../platform/log.ts';

const SCHEMA = `CREATE TABLE IF NOT EXISTS loudness (
  key TEXT PRIMARY KEY, lufs REAL NOT NULL, albumLufs REAL
) STRICT, WITHOUT ROWID`;

export interface LoudnessStore {
  get: (key: string) => Loudness | null;
  set: (key: string, loudness: Loudness) => void;
  /** Until the app closes. */
  assume: (key: string, loudness: Loudness) => void;
  close: () => void;
}

/** Never fails: a file that cannot be used is dropped, and its measures are taken again. */
export function createLoudnessStore(file: string, log: Log): LoudnessStore {
  const thisRun = new Map<string, Loudness>();
  let connection: Connection | null = null;

  function close(): void {
    connection?.close();
    connection = null;
  }

  function attempt<T>(work: (open: Connection) => T): T | undefined {
    try {
      if (!connection) (connection = connect(file, 'NORMAL')).exec(SCHEMA);
      return work(connection);
    } catch (error) {
      log.warn('Could not use the loudness measures', error);
      close();
      try {
        rmSync(file, { force: true });
      } catch {
        // It is tried again at the next use.
      }
      return undefined;
    }
  }

  function read(key: string): Loudness | undefined {
    if (!connection && !existsSync(file)) return undefined;
    const query = 'SELECT lufs, albumLufs FROM loudness WHERE key = ?';
    return attempt((open) => open.prepare<[string], Loudness>(query).get(key));
  }

  return {
    get: (key) => thisRun.get(key) ?? read(key) ?? null,
    set(key, loudness) {
      thisRun.set(key, loudness);
      const query = 'INSERT OR REPLACE INTO loudness VALUES (@key, @lufs, @albumLufs)';
      attempt((open) => open.prepare(query).run({ key, ...loudness }));
    },
    assume: (key, loudness) => void thisRun.set(key, loudness),
    close,
  };
}

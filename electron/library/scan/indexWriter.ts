import type { BadFileReason } from '#shared/contract/library.ts';
import { fold } from '#shared/text.ts';
import { chaptersOf } from '../chapters/chapters.ts';
import { artistIdOf, directoryWord, linesOf } from '../identity.ts';
import type { FileRow, Index } from '../indexFile.ts';
import { naturalKey } from '../naturalOrder.ts';
import { ancestry } from '../nesting.ts';
import type { KnownFile } from './memory.ts';
import type { DirPicture } from './walk.ts';

interface Stamped {
  n: number;
  stamp: string;
}

export interface BadRow {
  path: string;
  /** Null when the file should be tried again at each scan. */
  stamp: string | null;
  reason: BadFileReason;
}

export interface IndexWriter {
  files: () => KnownFile[];
  rowAt: (path: string) => Stamped | undefined;
  pathsExcept: (rows: Set<number>) => string[];
  badFiles: () => BadRow[];
  put: (rows: FileRow[]) => void;
  remove: (paths: string[]) => void;
  rename: (column: 'id' | 'albumId', formerOf: Map<string, string>) => void;
  putBad: (rows: BadRow[]) => void;
  removeBad: (paths: string[]) => void;
  /** Replaces the directories' pictures, sparing those that `keep` names. */
  setPictures: (pictures: DirPicture[], keep: (path: string) => boolean) => void;
  hasWritten: () => boolean;
}

const COLUMNS =
  'path dir stamp id sound mime title artists genres explicit durationMs access chapters albumId album albumKey albumArtist albumDir position nameKey picture'.split(
    ' ',
  );

export function createIndexWriter(index: Index): IndexWriter {
  let written = false;
  const rowAt = index.prepare<[string], Stamped>('SELECT n, stamp FROM files WHERE path = ?');
  const remove = index.prepare('DELETE FROM files WHERE path = ?');
  const insert = index.prepare(`INSERT INTO files (${COLUMNS.join()}) VALUES (@${COLUMNS.join(',@')})`);
  const credit = index.prepare('INSERT OR IGNORE INTO credits VALUES (?, ?, ?, ?)');
  const insertWords = index.prepare(
    'INSERT INTO words (rowid, title, album, artists, genres, directories) VALUES (?, ?, ?, ?, ?, ?)',
  );

  function each<T>(values: T[], write: (value: T) => unknown): void {
    if (values.length === 0) return;
    index.transaction(() => values.forEach(write))();
    written = true;
  }

  function runEach(sql: string, rows: unknown[][]): void {
    const statement = index.prepare(sql);
    each(rows, (row) => statement.run(...row));
  }

  return {
    files: () => index.prepare<[], KnownFile>('SELECT path, sound, id, albumId FROM files').all(),
    rowAt: (path) => rowAt.get(path),
    pathsExcept: (rows) =>
      index
        .prepare<[string], string>('SELECT path FROM files WHERE n NOT IN (SELECT value FROM json_each(?))')
        .pluck()
        .all(JSON.stringify([...rows])),
    badFiles: () => index.prepare<[], BadRow>('SELECT * FROM badFiles').all(),
    put: (rows) =>
      each(rows, (row) => {
        remove.run(row.path);
        const n = insert.run(row).lastInsertRowid;
        const artists = `${row.artists} ${row.albumArtist ?? ''}`;
        const titles = [row, ...chaptersOf(row)].map(({ title }) => title).join(' ');
        insertWords.run(
          n,
          ...[titles, row.album, artists, row.genres].map(fold),
          ancestry(row.dir).map(directoryWord).join(' '),
        );
        for (const name of linesOf(row.artists)) credit.run(n, artistIdOf(name), naturalKey(name), row.dir);
      }),
    remove: (paths) => each(paths, (path) => remove.run(path)),
    rename: (column, formerOf) =>
      runEach(
        `UPDATE files SET ${column} = ? WHERE ${column} = ?`,
        Array.from(formerOf, ([id, former]) => [former, id]),
      ),
    putBad: (rows) =>
      runEach(
        'REPLACE INTO badFiles VALUES (?, ?, ?)',
        rows.map(({ path, stamp, reason }) => [path, stamp, reason]),
      ),
    removeBad: (paths) =>
      runEach(
        'DELETE FROM badFiles WHERE path = ?',
        paths.map((path) => [path]),
      ),
    setPictures(pictures, keep) {
      const known = index
        .prepare<[], { path: string; key: string }>('SELECT path, key FROM dirPictures')
        .all();
      const knownKeys = new Set(known.map(({ key }) => key));
      const keys = new Set(pictures.map(({ key }) => key));
      const gone = known.filter(({ path, key }) => !keys.has(key) && !keep(path));
      const fresh = pictures.filter(({ key }) => !knownKeys.has(key));
      runEach(
        'DELETE FROM dirPictures WHERE key = ?',
        gone.map(({ key }) => [key]),
      );
      runEach(
        'REPLACE INTO dirPictures VALUES (?, ?, ?)',
        fresh.map(({ dir, path, key }) => [dir, path, key]),
      );
    },
    hasWritten: () => written,
  };
}

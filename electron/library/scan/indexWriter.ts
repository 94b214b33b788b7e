import type { BadFileReason } from '#shared/contract/library.ts';
import { fold } from '#shared/text.ts';
import { chaptersOf } from '../chapters/chapters.ts';
import { artistIdOf, directoryWord, linesOf } from '../identity.ts';
import type { FileRow, Index } from '../indexFile.ts';
import { naturalKey } from '../naturalOrder.ts';
import { ancestry } from '../nesting.ts';
import { refreshPlaylistFiles } from '../playlistFiles/refresh.ts';
import { type Shelved, SHELVING } from './shelving.ts';
import type { IndexedFile } from './succession.ts';
import type { DirPicture, FoundPlaylist } from './walk.ts';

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
  files: () => IndexedFile[];
  rowAt: (path: string) => Stamped | undefined;
  pathsExcept: (rows: Set<number>) => string[];
  badFiles: () => BadRow[];
  put: (rows: FileRow[]) => void;
  remove: (paths: string[]) => void;
  shelved: () => Shelved[];
  reshelve: (rows: Shelved[]) => void;
  /** The folders' settings at the end of the last whole scan, unless a file has been put in since. */
  settledFor: () => string | undefined;
  markSettled: (settings: string) => void;
  putBad: (rows: BadRow[]) => void;
  removeBad: (paths: string[]) => void;
  /** Replaces the directories' pictures, sparing those that `keep` names. */
  setPictures: (pictures: DirPicture[], keep: (path: string) => boolean) => void;
  setPlaylistFiles: (found: FoundPlaylist[], filesChanged: boolean) => Promise<void>;
  hasWritten: () => boolean;
}

const COLUMNS =
  'path dir stamp id sound mime title artists genres explicit durationMs access chapters albumId album albumKey albumArtist albumDir position nameKey picture ownId formerAlbumId formerTitle formerAlbum formerArtists clues'.split(
    ' ',
  );

export function createIndexWriter(index: Index): IndexWriter {
  let written = false;
  const rowAt = index.prepare<[string], Stamped>('SELECT n, stamp FROM files WHERE path = ?');
  const remove = index.prepare('DELETE FROM files WHERE path = ?');
  const insert = index.prepare(`INSERT INTO files (${COLUMNS.join()}) VALUES (@${COLUMNS.join(',@')})`);
  const credit = index.prepare('INSERT OR IGNORE INTO credits VALUES (?, ?, ?, ?)');
  const insertWords = index.prepare(
    'REPLACE INTO words (rowid, title, album, artists, genres, directories) VALUES (?, ?, ?, ?, ?, ?)',
  );
  const reshelve = index.prepare<[Shelved], FileRow & { n: number }>(
    `UPDATE files SET ${SHELVING.map((column) => `${column} = @${column}`).join()} WHERE path = @path RETURNING *`,
  );
  const unsettle = index.prepare('DELETE FROM settled');

  function putWords(n: number | bigint, row: FileRow): void {
    const artists = `${row.artists} ${row.albumArtist ?? ''}`;
    const titles = [row, ...chaptersOf(row)].map(({ title }) => title).join(' ');
    insertWords.run(
      BigInt(n),
      ...[titles, row.album, artists, row.genres].map(fold),
      ancestry(row.dir).map(directoryWord).join(' '),
    );
  }

  /** The words go in last and together: the full-text index writes itself out whenever a file is removed. */
  function putAll(rows: FileRow[]): void {
    unsettle.run();
    const numbered = rows.map((row) => {
      if (rowAt.get(row.path)) remove.run(row.path);
      const n = insert.run(row).lastInsertRowid;
      for (const name of linesOf(row.artists)) credit.run(n, artistIdOf(name), naturalKey(name), row.dir);
      return { n, row };
    });
    for (const { n, row } of numbered) putWords(n, row);
  }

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
    files: () =>
      index.prepare<[], IndexedFile>('SELECT path, sound, id, albumId, formerAlbumId FROM files').all(),
    rowAt: (path) => rowAt.get(path),
    pathsExcept: (rows) =>
      index
        .prepare<[string], string>('SELECT path FROM files WHERE n NOT IN (SELECT value FROM json_each(?))')
        .pluck()
        .all(JSON.stringify([...rows])),
    badFiles: () => index.prepare<[], BadRow>('SELECT * FROM badFiles').all(),
    put: (rows) => each(rows.length > 0 ? [rows] : [], putAll),
    remove: (paths) => each(paths, (path) => remove.run(path)),
    shelved: () =>
      index.prepare<[], Shelved>(`SELECT path, sound, clues, ${SHELVING.join()} FROM files`).all(),
    reshelve: (rows) =>
      each(rows, (row) => {
        for (const updated of reshelve.all(row)) putWords(updated.n, updated);
      }),
    settledFor: () => index.prepare<[], string>('SELECT settings FROM settled').pluck().get(),
    markSettled: (settings) =>
      void index.prepare('REPLACE INTO settled (rowid, settings) VALUES (1, ?)').run(settings),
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
    async setPlaylistFiles(found, filesChanged) {
      if (await refreshPlaylistFiles(index, found, filesChanged)) written = true;
    },
    hasWritten: () => written,
  };
}

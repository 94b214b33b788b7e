import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { systemCodeOf } from '../platform/failures.ts';
import type { Access } from './formats/access.ts';

export type Index = Sqlite.Database;

/** One audio file. It says where the file is, never who may hear it: that follows the folders' settings. */
export interface FileRow {
  path: string;
  dir: string;
  /** Changes when the file must be read again. */
  stamp: string;
  /** Shared by copies of one file. It is the item's id, unless there is an `ownId`. */
  id: string;
  ownId: string | null;
  /** A fingerprint of the audio, whatever the tags. */
  sound: string;
  mime: string;
  title: string;
  /** One a line, as are the genres. */
  artists: string;
  genres: string;
  explicit: number;
  durationMs: number;
  access: Access;
  /** The titles and starts of its chapters, in JSON. */
  chapters: string | null;
  albumId: string;
  album: string;
  albumKey: string;
  albumArtist: string | null;
  /** The album's directory: that of the file, or the one above a disc's. */
  albumDir: string;
  /** Disc and track in one number. */
  position: number | null;
  nameKey: string;
  /** The key of its embedded cover. */
  picture: string | null;
  /** What version 0.1 made of it: see `scan/formerNames.ts`. Null, as are the clues, in a row that it wrote. */
  formerAlbumId: string | null;
  formerTitle: string | null;
  formerAlbum: string | null;
  formerArtists: string | null;
  /** What the grouping reads, in JSON. */
  clues: string | null;
}

const VERSION = 3;

/** The index as version 0.1 made it. */
const FIRST_SCHEMA = `
CREATE TABLE files (
  n INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, dir TEXT NOT NULL, stamp TEXT NOT NULL,
  id TEXT NOT NULL, sound TEXT NOT NULL, mime TEXT NOT NULL,
  title TEXT NOT NULL, artists TEXT NOT NULL, genres TEXT NOT NULL,
  explicit INTEGER NOT NULL, durationMs INTEGER NOT NULL,
  albumId TEXT NOT NULL, album TEXT NOT NULL, albumKey TEXT NOT NULL, albumArtist TEXT, albumDir TEXT NOT NULL,
  position INTEGER, nameKey TEXT NOT NULL, picture TEXT
) STRICT;
CREATE INDEX files_by_id ON files (id);
CREATE INDEX files_by_album ON files (albumId);
CREATE INDEX albums_in_order ON files (albumKey, albumId, dir);
CREATE INDEX files_by_picture ON files (picture) WHERE picture IS NOT NULL;

CREATE TABLE credits (
  n INTEGER NOT NULL, artistId TEXT NOT NULL, artistKey TEXT NOT NULL, dir TEXT NOT NULL, PRIMARY KEY (n, artistId)
) STRICT, WITHOUT ROWID;
CREATE INDEX credits_by_artist ON credits (artistId);
CREATE INDEX artists_in_order ON credits (artistKey, artistId, dir);

CREATE VIRTUAL TABLE words USING fts5 (
  title, album, artists, genres, directories, content='', contentless_delete=1, prefix='1 2 3'
);

CREATE TRIGGER forget_file AFTER DELETE ON files BEGIN
  DELETE FROM credits WHERE n = old.n;
  DELETE FROM words WHERE rowid = old.n;
END;

CREATE TABLE dirPictures (dir TEXT PRIMARY KEY, path TEXT NOT NULL, key TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE badFiles (path TEXT PRIMARY KEY, stamp TEXT, reason TEXT NOT NULL) STRICT;
`;

/** Made in place, so that the library is whole while it is read again, an unplugged drive's files included. */
const ADDITIONS = `
ALTER TABLE files ADD COLUMN access TEXT NOT NULL DEFAULT 'direct';
ALTER TABLE files ADD COLUMN chapters TEXT;
CREATE INDEX files_with_chapters ON files (id) WHERE chapters IS NOT NULL;

ALTER TABLE files ADD COLUMN ownId TEXT;
ALTER TABLE files ADD COLUMN formerAlbumId TEXT;
ALTER TABLE files ADD COLUMN formerTitle TEXT;
ALTER TABLE files ADD COLUMN formerAlbum TEXT;
ALTER TABLE files ADD COLUMN formerArtists TEXT;
ALTER TABLE files ADD COLUMN clues TEXT;
CREATE INDEX files_by_former_album ON files (formerAlbumId) WHERE formerAlbumId IS NOT NULL;
CREATE TABLE settled (settings TEXT NOT NULL) STRICT;

CREATE TABLE playlistFiles (path TEXT PRIMARY KEY, id TEXT NOT NULL, stamp TEXT NOT NULL, contents TEXT) STRICT;

PRAGMA user_version = ${VERSION};
`;

/** The index is damaged or of a newer version, and only a new one will do. */
export function needsRebuilding(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(systemCodeOf(error));
}

/** Opens the index, creating it if need be. It does without Kysely, which a rescan would mostly spend loading. */
export function openIndex(file: string): Index {
  mkdirSync(dirname(file), { recursive: true });
  const index = new Sqlite(file);
  try {
    index.pragma('journal_mode = WAL');
    index.pragma('synchronous = NORMAL');
    const version = Number(index.pragma('user_version', { simple: true }));
    if (version > VERSION) throw new Sqlite.SqliteError('Index of a newer version', 'SQLITE_NOTADB');
    if (version < VERSION)
      index.transaction(() => index.exec((version === 0 ? FIRST_SCHEMA : '') + ADDITIONS))();
    index.exec('CREATE VIRTUAL TABLE temp.vocabulary USING fts5vocab (main, words, col)');
    return index;
  } catch (error) {
    index.close();
    throw error;
  }
}

import { basename, dirname, parse, relative, sep } from 'node:path';
import type { ICommonTagsResult } from 'music-metadata';
import { digest, spelling } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { naturalKey } from '../naturalOrder.ts';
import type { Root } from './job.ts';

const MAX_TEXT_LENGTH = 300;
const MAX_NAMES = 30;
const DISC_DIRECTORY = /^(cd|dis[ck]|disque)[ _.-]*(\d{1,3})$/i;

type Names = Omit<
  FileRow,
  'path' | 'stamp' | 'sound' | 'mime' | 'explicit' | 'durationMs' | 'access' | 'chapters' | 'picture'
>;

export function tidy(text = ''): string {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

function lines(values: string[]): string {
  const names = values.flatMap((value) => value.split(';')).map((name) => tidy(name));
  return [...new Set(names.filter(Boolean))].slice(0, MAX_NAMES).join('\n');
}

/** What a file is called and where it is shelved: by its tags, or else by its own name and its directory's. */
export function nameFile(path: string, root: Root, sound: string, tags: ICommonTagsResult): Names {
  const { dir, name } = parse(path);
  const disc = dir === root.path ? undefined : DISC_DIRECTORY.exec(basename(dir))?.[2];
  const albumDir = disc ? dirname(dir) : dir;
  const title = tidy(tags.title) || tidy(name.replaceAll('_', ' ')) || name;
  const taggedAlbum = tidy(tags.album);
  const album = taggedAlbum || tidy(basename(albumDir)) || albumDir;
  const albumArtist = tidy(tags.albumartist) || null;
  // Without an album artist, only the directory tells one "Best of" from another.
  const owner =
    taggedAlbum && albumArtist
      ? [spelling(albumArtist)]
      : [root.id, ...relative(root.path, albumDir).normalize('NFC').split(sep)];
  return {
    dir,
    id: digest('track', sound, title),
    title,
    artists: lines([...(tags.artists ?? []), tags.artist ?? '']) || (albumArtist ?? ''),
    genres: lines(tags.genre ?? []),
    albumId: digest('album', spelling(taggedAlbum), ...owner),
    album,
    albumKey: naturalKey(album),
    albumArtist,
    albumDir,
    position: tags.track.no
      ? Math.trunc((tags.disk.no ?? Number(disc ?? 1)) * 100_000 + tags.track.no) % 2 ** 31
      : null,
    nameKey: naturalKey(`${basename(dir)} ${name}`),
  };
}

import { basename, dirname, parse, relative, sep } from 'node:path';
import type { IAudioMetadata } from 'music-metadata';
import { unmarked } from '../../platform/drives/names.ts';
import { digest, spelling } from '../identity.ts';
import type { Root } from './job.ts';

// How version 0.1 named a file. Families' lists and rules hold these ids and names, so nothing here may change.

const DISC_DIRECTORY = /^(cd|dis[ck]|disque)[ _.-]*(\d{1,3})$/i;
const EXTENSION = /\.(mp3|m4[ab]|flac|og[ga]|opus|wav)$/i;
const UNREAD = /alac|speex|adpcm|drms|aavd|enca|e?[ac]c-3|asf|aiff|ebml/i;

export interface FormerNames {
  id: string;
  /** Null for a file that it could not read. */
  albumId: string | null;
  title: string;
  album: string;
  artists: string;
}

function tidy(text = ''): string {
  return text
    .slice(0, 300)
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

function couldRead(inFolder: string, { container, codec, duration }: IAudioMetadata['format']): boolean {
  return (
    EXTENSION.test(inFolder) &&
    inFolder === unmarked(inFolder) &&
    !inFolder.split(sep).some((name) => name.startsWith('.')) &&
    !UNREAD.test(`${container} ${codec}`) &&
    (container !== 'FLAC' || Boolean(duration))
  );
}

export function formerNames(path: string, root: Root, sound: string, metadata: IAudioMetadata): FormerNames {
  const tags = metadata.common;
  const { dir, name } = parse(path);
  const albumDir = dir !== root.path && DISC_DIRECTORY.test(basename(dir)) ? dirname(dir) : dir;
  const title = tidy(tags.title) || tidy(name.replaceAll('_', ' ')) || name;
  const [album, albumArtist] = [tidy(tags.album), tidy(tags.albumartist)];
  const owner =
    album && albumArtist
      ? [spelling(albumArtist)]
      : [root.id, ...relative(root.path, albumDir).normalize('NFC').split(sep)];
  const artists = [...(tags.artists ?? []), tags.artist ?? ''].flatMap((value) => value.split(';'));
  return {
    id: digest('track', sound, title),
    albumId: couldRead(relative(root.path, path), metadata.format)
      ? digest('album', spelling(album), ...owner)
      : null,
    title,
    album: album || tidy(basename(albumDir)) || albumDir,
    artists:
      [...new Set(artists.map((artist) => tidy(artist)).filter(Boolean))].slice(0, 30).join('\n') ||
      albumArtist,
  };
}

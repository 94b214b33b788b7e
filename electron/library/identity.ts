import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';
import type { Uri } from '#shared/music.ts';
import { fold, stableHash } from '#shared/text.ts';

export const FILES_SCHEME = 'local';

/** An episode is named `track` too, so that its URI holds when its folder is changed from music to stories. */
export function filesUri(
  kind: 'track' | 'album' | 'show' | 'artist' | 'folder' | 'playlist',
  id: string,
): Uri {
  return `${FILES_SCHEME}:${kind}:${id}`;
}

/** Names a file's audio, whatever the file is called. Nothing can be looked up by it. */
export const recordingUri = (sound: string): Uri => `${FILES_SCHEME}:recording:${sound}`;

export function partsOf(uri: Uri): { kind: string; id: string } {
  const [scheme, kind = '', ...id] = uri.split(':');
  return { kind: scheme === FILES_SCHEME ? kind : '', id: id.join(':') };
}

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, 24);
}

/** The id of a file at one of its places, when it comes twice in an album or in two books. */
export const ownIdOf = (id: string, place: string): string => `${id}-${digest(place).slice(0, 8)}`;

/** The id that all the copies of a file share. */
export const baseIdOf = (id: string): string => id.replace(/-.*/, '');

export const itemIdOf = (row: { id: string; ownId: string | null }): string => row.ownId ?? row.id;

/** A name made only of signs, such as "!!!", folds to nothing and must stay itself. */
export const spelling = (name: string): string => fold(name) || name;

export const artistIdOf = (name: string): string => digest('artist', spelling(name));

/** Stands for a directory in the full-text index. */
export const directoryWord = (dir: string): string => stableHash(dir).toString(36);

/** Begins a file's stamp, and changes when its bytes do. */
export const versionOf = (file: Pick<Stats, 'size' | 'mtimeMs'>): string => `${file.size}:${file.mtimeMs}:`;

export const linesOf = (text: string): string[] => (text === '' ? [] : text.split('\n'));

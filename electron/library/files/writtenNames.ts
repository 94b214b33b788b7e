import { basename, parse } from 'node:path';
import { isNamedExplicit } from '../../catalogue/explicitNames.ts';
import type { Folder } from '../folders/folder.ts';
import type { FileRow } from '../indexFile.ts';
import { ancestry, isInside } from '../nesting.ts';

// What the names of a file and its directories say, where its tags do not. It is read with each list rather than by the
// scan, so it holds for an index of any age.

/** What a ripper writes when it knows nobody. */
const NOBODY =
  /^(?:unknown(?: artist)?|(?:artiste |interprète )?inconnu|various(?: artists)?|artistes (?:divers|variés)|divers|va)?$/i;

export function isExplicit(file: Pick<FileRow, 'path' | 'title' | 'album' | 'explicit'>): boolean {
  return file.explicit === 1 || [file.title, file.album, parse(file.path).name].some(isNamedExplicit);
}

/** Directories speak only for a file with no artist, and only from the family's folder down: "Max" may be a child's. */
export function otherCreditsOf(
  file: Pick<FileRow, 'path' | 'dir' | 'title' | 'artists' | 'albumArtist'>,
  folders: Folder[],
): string[] {
  const { name } = parse(file.path);
  const albumArtist =
    file.albumArtist === null || file.albumArtist === file.artists ? [] : [file.albumArtist];
  if (!NOBODY.test(file.artists)) {
    const besideTitle = name.normalize().replace(file.title, '');
    return /\p{L}.*[-–—]|[-–—].*\p{L}/u.test(besideTitle) ? [...albumArtist, besideTitle] : albumArtist;
  }
  const directories = ancestry(file.dir).filter((dir) => folders.some(({ path }) => isInside(dir, path)));
  return [...albumArtist, name, ...directories.map((dir) => basename(dir))];
}

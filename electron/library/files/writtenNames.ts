import { basename, parse } from 'node:path';
import type { Item } from '#shared/music.ts';
import { isNamedExplicit } from '../../catalogue/explicitNames.ts';
import type { Folder } from '../folders/folder.ts';
import { linesOf } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { ancestry, isInside } from '../nesting.ts';

// What the names of a file and its directories say, where its tags do not. It is read with each list rather than by the
// scan, so it holds for an index of any age.

/** What a ripper writes when it knows nobody. */
const NOBODY =
  /^(?:unknown(?: artist)?|(?:artiste |interprète )?inconnu|various(?: artists)?|artistes (?:divers|variés)|divers|va)?$/i;

type Named = Pick<FileRow, 'title' | 'album' | 'formerTitle' | 'formerAlbum'>;

export function isExplicit(file: Named & Pick<FileRow, 'path' | 'explicit'>): boolean {
  const names = new Set([file.title, file.album, file.formerTitle, file.formerAlbum, parse(file.path).name]);
  return file.explicit === 1 || names.values().some((name) => name !== null && isNamedExplicit(name));
}

/** Its names before they were mended or grouped, if that changed any. */
export function formerNamesOf(
  file: Named & Pick<FileRow, 'artists' | 'formerArtists'>,
): Pick<Item, 'title' | 'album' | 'artists'> | null {
  const [title, album] = [file.formerTitle ?? file.title, file.formerAlbum ?? file.album];
  const artists = file.formerArtists ?? file.artists;
  const isSame = title === file.title && album === file.album && artists === file.artists;
  return isSame ? null : { title, album, artists: linesOf(artists) };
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

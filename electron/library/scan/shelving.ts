import type { StoredFolder } from '../folders/folder.ts';
import type { Clues, FileToGroup } from '../grouping/clues.ts';
import { type Album, groupFiles } from '../grouping/index.ts';
import { digest, baseIdOf, ownIdOf } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { naturalKey } from '../naturalOrder.ts';
import { isInside } from '../nesting.ts';
import type { Aliases, ScanJob } from './job.ts';

/** A row's `clues`. Its former album's id is as derived, before any alias. */
export type StoredClues = Clues & { formerAlbumId: string | null };

export const SHELVING = [
  'id',
  'title',
  'album',
  'albumKey',
  'position',
  'nameKey',
  'albumId',
  'formerAlbumId',
  'ownId',
] as const;

/** A row, with the columns that depend on the other files. */
export type Shelved = Pick<FileRow, 'path' | 'sound' | 'clues' | (typeof SHELVING)[number]>;

type File = FileToGroup & StoredClues & { row: Shelved; isOpen: boolean };

/** A file as the grouping places it. Its albums' ids are as derived. */
export interface Grouped extends Shelved {
  repeats: number;
  /** It is a chapter of a children's book that is no mere copy of another. */
  isInBook: boolean;
}

export const albumIdOf = ({ key }: { key: string }): string => digest('collection', key);

/** All that the grouping takes from the parent's settings. */
export const settingsOf = ({ folders, names }: Pick<ScanJob, 'folders' | 'names'>): string =>
  JSON.stringify([...folders.map(({ path, kind, audience }) => [path, kind, audience]), ...names]);

function filesOf(rows: Shelved[], folders: StoredFolder[]): File[] {
  const innermostFirst = folders.toSorted((a, b) => b.path.length - a.path.length);
  return rows.flatMap((row) => {
    if (row.clues === null) return [];
    const holders = innermostFirst.filter(({ path }) => isInside(row.path, path));
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by `nameFile`
    const clues = JSON.parse(row.clues) as StoredClues;
    const isOpen = holders.every(({ audience }) => audience === 'children');
    return [Object.assign(clues, { id: row.id, stories: holders[0]?.kind === 'stories', row, isOpen })];
  });
}

/** Groups the rows that have clues. An album keeps its former id if it holds exactly the files that had it. */
export function grouped(rows: Shelved[], folders: StoredFolder[]): Grouped[] {
  const files = filesOf(rows, folders);
  const albums = groupFiles(files);
  const formerAlbums = Map.groupBy(files, ({ formerAlbumId }) => formerAlbumId);
  const holders = new Map<string, Album<File> | 'several'>();
  for (const album of albums) {
    for (const { file } of album.tracks.filter((track) => track.file.isOpen))
      holders.set(file.id, (holders.get(file.id) ?? album) === album ? album : 'several');
  }

  return albums.flatMap((album) => {
    const formers = album.tracks.flatMap(({ file }) => file.formerAlbumId ?? []);
    const [former] = formers;
    const isAsBefore =
      former && formers.every((id) => id === former) && formerAlbums.get(former)?.length === formers.length;
    const albumId = isAsBefore ? former : albumIdOf(album);
    const isOriginal = album.tracks.some(({ file }) => holders.get(file.id) === album);
    const albumKey = naturalKey(album.name);
    return album.tracks.map(({ file, title, position, nameKey, repeats }) => ({
      ...file.row,
      title,
      album: album.name,
      albumKey,
      position,
      nameKey,
      albumId,
      formerAlbumId: file.formerAlbumId,
      repeats,
      isInBook: file.stories && file.isOpen && isOriginal,
    }));
  });
}

export function withAliases<Row extends Pick<FileRow, 'albumId' | 'formerAlbumId'>>(
  row: Row,
  aliases: Aliases,
): Row {
  const alias = (id: string): string => aliases.get(id) ?? id;
  return {
    ...row,
    albumId: alias(row.albumId),
    formerAlbumId: row.formerAlbumId && alias(row.formerAlbumId),
  };
}

export function withName(file: Grouped, names: ScanJob['names']): Grouped {
  const album = names.get(file.albumId);
  return album ? { ...file, album, albumKey: naturalKey(album) } : file;
}

/**
 * Gives an id of its own to a file that comes twice in an album, or that two books share. The book that had it first
 * keeps the file's id, which an alias remembers.
 */
export function withOwnIds(
  files: Grouped[],
  aliases: Aliases,
  knownPaths: Set<string>,
): { files: Grouped[]; newAliases: Aliases } {
  const derived = ({ id, albumId, repeats }: Grouped): string => ownIdOf(id, `${albumId} ${repeats}`);
  const split = new Set(
    aliases
      .keys()
      .filter((id) => id !== baseIdOf(id))
      .map(baseIdOf),
  );
  const newAliases: Aliases = new Map();
  const chapters = files.filter(({ isInBook, repeats }) => isInBook && repeats === 0);
  for (const [id, copies] of Map.groupBy(chapters, (file) => file.id)) {
    const first = copies.find(({ path }) => knownPaths.has(path)) ?? copies[0];
    if (!first || split.has(id) || copies.every(({ albumId }) => albumId === first.albumId)) continue;
    newAliases.set(derived(first), id);
    split.add(id);
  }

  function ownId(file: Grouped): string | null {
    if (file.repeats === 0 && !(file.isInBook && split.has(file.id))) return null;
    const id = derived(file);
    return aliases.has(id) || newAliases.has(id) ? null : id;
  }
  return { files: files.map((file) => ({ ...file, ownId: ownId(file) })), newAliases };
}

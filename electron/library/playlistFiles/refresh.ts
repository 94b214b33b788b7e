import { fold } from '#shared/text.ts';
import { digest } from '../identity.ts';
import type { FileRow, Index } from '../indexFile.ts';
import type { FoundPlaylist } from '../scan/walk.ts';
import type { PlaylistContents } from './read.ts';

export interface PlaylistFileRow {
  path: string;
  id: string;
  stamp: string;
  /** Its `PlaylistContents` in JSON. Null when it is not worth offering. */
  contents: string | null;
}

type Indexed = Pick<FileRow, 'path' | 'id' | 'albumId' | 'album'>;

/** CD rippers leave one beside each album, named after it. The album is on the shelves already. */
function albumCopyCheck(files: Indexed[]): (playlist: PlaylistContents) => boolean {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const albums = Map.groupBy(files, ({ albumId }) => albumId);
  return ({ title, paths, missingCount }) => {
    const first = byPath.get(paths[0] ?? '');
    return (
      first !== undefined &&
      missingCount === 0 &&
      paths.length === albums.get(first.albumId)?.length &&
      paths.every((path) => byPath.get(path)?.albumId === first.albumId) &&
      fold(title).includes(fold(first.album))
    );
  };
}

async function rowsFor(index: Index, found: FoundPlaylist[]): Promise<PlaylistFileRow[]> {
  if (found.length === 0) return [];
  const [{ readPlaylistFile }, { finderAmong }] = await Promise.all([
    import('./read.ts'),
    import('./finder.ts'),
  ]);
  const files = index.prepare<[], Indexed>('SELECT path, id, albumId, album FROM files').all();
  const finder = finderAmong(files);
  const copiesAnAlbum = albumCopyCheck(files);
  return found.map(({ path, stamp }) => {
    const contents = readPlaylistFile(path, finder);
    return {
      path,
      id: digest('playlist', path),
      stamp: contents.problem === 'unreadable' ? '' : stamp,
      contents: copiesAnAlbum(contents) ? null : JSON.stringify(contents),
    };
  });
}

/** Reads the playlist files again if one of them has changed, or the files that they may name. True if it wrote. */
export async function refreshPlaylistFiles(
  index: Index,
  found: FoundPlaylist[],
  filesChanged: boolean,
): Promise<boolean> {
  const rows = index.prepare<[], PlaylistFileRow>('SELECT * FROM playlistFiles').all();
  const known = new Map(rows.map((row) => [row.path, row]));
  const areKnown = (
    all: (FoundPlaylist & Partial<PlaylistFileRow>)[],
    ...keys: (keyof PlaylistFileRow)[]
  ): boolean =>
    all.length === known.size &&
    all.every((one) => keys.every((key) => known.get(one.path)?.[key] === one[key]));
  if (!filesChanged && areKnown(found, 'stamp')) return false;

  const fresh = await rowsFor(index, found);
  if (areKnown(fresh, 'stamp', 'contents')) return false;
  const insert = index.prepare('INSERT INTO playlistFiles VALUES (@path, @id, @stamp, @contents)');
  index.transaction(() => {
    index.exec('DELETE FROM playlistFiles');
    for (const row of fresh) insert.run(row);
  })();
  return true;
}

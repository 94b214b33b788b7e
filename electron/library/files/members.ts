import type { Uri } from '#shared/music.ts';
import { inPlayingOrder } from '../grouping/tracks.ts';
import { itemIdOf, partsOf } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { byKey } from '../naturalOrder.ts';
import { boundsOf } from '../nesting.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import { type Location, located, type View } from './view.ts';

const BATCH_SIZE = 1000;
const ALBUMS_AT_A_TIME = 100;

/** An album that was split or merged can still be asked for by its former id. */
const IN_ALBUM = `WITH album (id) AS (VALUES (?))
  SELECT n FROM files WHERE albumId IN album UNION SELECT n FROM files WHERE formerAlbumId IN album`;

type Ordered = Pick<FileRow, 'id' | 'ownId' | 'albumId' | 'albumKey' | 'position' | 'nameKey'>;

/** Which files a collection holds, and a unique column by which to read them in batches. */
function selection(
  view: View,
  uri: Uri,
): { from: string; cursor: string; start: string | number; value: string } | null {
  const { kind, id } = partsOf(uri);
  if (kind === 'album' || kind === 'show')
    return { from: `files WHERE n IN (${IN_ALBUM})`, cursor: 'n', start: 0, value: id };
  if (kind === 'artist') {
    return { from: 'credits JOIN files USING (n, dir) WHERE artistId = ?', cursor: 'n', start: 0, value: id };
  }
  const folder = kind === 'folder' && view.folders.find((candidate) => candidate.id === id);
  if (!folder) return null;
  const [start, value] = boundsOf(folder.path);
  return { from: 'files WHERE path < ?', cursor: 'path', start, value };
}

/** The files of a collection with the given columns, a batch at a time and in no useful order. */
export async function* membersOf<Row>(
  view: View,
  uri: Uri,
  columns: string,
): AsyncGenerator<(Row & { id: string; location: Location })[]> {
  const chosen = selection(view, uri);
  if (!chosen) return;
  const { from, cursor, value } = chosen;
  const { kind } = partsOf(uri);
  const sql = `SELECT ${cursor} AS cursor, id, dir, albumId, ${columns} FROM ${from} AND ${cursor} > ? ORDER BY ${cursor} LIMIT ${BATCH_SIZE}`;
  for (let after: string | number | undefined = chosen.start; after !== undefined;) {
    const rows: (Row & { cursor: string | number; id: string; dir: string })[] = view.all(sql, value, after);
    after = rows[BATCH_SIZE - 1]?.cursor;
    yield located(view, rows).filter(
      ({ location }) => kind === 'folder' || location.stories === (kind === 'show'),
    );
    if (after !== undefined) await yieldToEventLoop();
  }
}

/** The ids of a collection's items, album after album. */
export async function playingOrder(view: View, uri: Uri): Promise<string[]> {
  const albums = new Map<string, { key: string; files: Ordered[] }>();
  for await (const files of membersOf<Ordered>(view, uri, 'ownId, albumKey, position, nameKey')) {
    for (const file of files) {
      const album = albums.get(file.albumId) ?? { key: file.albumKey, files: [] };
      albums.set(file.albumId, album);
      album.files.push(file);
    }
  }
  const ids: string[] = [];
  for (const [index, { files }] of [...albums.values()].sort(byKey(({ key }) => key)).entries()) {
    for (const id of new Set(files.sort(inPlayingOrder).map(itemIdOf))) ids.push(id);
    if ((index + 1) % ALBUMS_AT_A_TIME === 0) await yieldToEventLoop();
  }
  return ids;
}

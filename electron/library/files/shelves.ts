import type { CollectionKind, EntryKind, Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import { type Folder, nameOf } from '../folders/folder.ts';
import { filesUri } from '../identity.ts';
import { byKey, naturalKey } from '../naturalOrder.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import type { Location, View } from './view.ts';

export const SHELF_SIZE = 60;

const BATCH_SIZE = 500;

function inOrder(table: string, key: string, id: string): string {
  const columns = `${key}, ${id}, dir`;
  return `SELECT DISTINCT ${key} AS key, ${id} AS grouping, dir FROM ${table}
    WHERE (${columns}) > (?, ?, ?) ORDER BY ${columns} LIMIT ${BATCH_SIZE}`;
}

const ALBUMS = inOrder('files', 'albumKey', 'albumId');
const ARTISTS = inOrder('credits', 'artistKey', 'artistId');

type Shelved = Record<'key' | 'grouping' | 'dir', string>;

/** Whether files in this location can yield entries of this kind. It only spares the gate work: it allows nothing. */
export function offers(location: Location | null, kind: EntryKind, listener: Listener): boolean {
  if (!location || (location.parentsOnly && listener.role === 'child')) return false;
  return (
    kind === 'folder' || (kind !== 'playlist' && location.stories === (kind === 'show' || kind === 'episode'))
  );
}

/** Where entries of this kind can lie: in folders, and in the directories of albums whose kind a parent corrected. */
export function placesOffering(view: View, kind: EntryKind, listener: Listener): { path: string }[] {
  const recast = view.all<{ path: string; albumId?: string }>(
    'SELECT DISTINCT dir AS path, albumId FROM files WHERE albumId IN (SELECT value FROM json_each(?))',
    JSON.stringify(view.corrections.flatMap((correction) => (correction.kind ? [correction.albumId] : []))),
  );
  return [...view.folders.map(({ path }) => ({ path, albumId: undefined })), ...recast].filter(
    ({ path, albumId }) => offers(view.locationOf({ dir: path, albumId }), kind, listener),
  );
}

/** The folders in alphabetical order. */
export function foldersFor(view: View, listener: Listener): Folder[] {
  return view.folders
    .filter((folder) => offers(view.locationOf({ dir: folder.path }), 'folder', listener))
    .sort(byKey((folder) => naturalKey(nameOf(folder))));
}

/** Every collection of a kind, in alphabetical order, read only as far as it is consumed. */
export async function* shelved(view: View, kind: CollectionKind, listener: Listener): AsyncGenerator<Uri> {
  if (kind === 'folder') yield* foldersFor(view, listener).map(({ id }) => filesUri(kind, id));
  if (kind === 'folder' || kind === 'playlist') return;
  const places = new Set(placesOffering(view, kind, listener).map(({ path }) => path));
  if (places.size === 0) return;
  const seen = new Set<string>();
  for (let after: Shelved | undefined = { key: '', grouping: '', dir: '' }; after; await yieldToEventLoop()) {
    const rows: Shelved[] = view.all(
      kind === 'artist' ? ARTISTS : ALBUMS,
      after.key,
      after.grouping,
      after.dir,
    );
    after = rows[BATCH_SIZE - 1];
    for (const row of rows) {
      if (seen.has(row.grouping)) continue;
      if (!places.has(row.dir) && !offers(view.locationOf(row), kind, listener)) continue;
      seen.add(row.grouping);
      yield filesUri(kind, row.grouping);
    }
  }
}

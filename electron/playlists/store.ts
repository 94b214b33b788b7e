import { AppError } from '#shared/errors.ts';
import { type Collection, playlistUri, type Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { PlaylistsTables } from '../db/tables/playlists.ts';

export type StoredPlaylist = PlaylistsTables['playlists'] & { total: number };
export type StoredItem = PlaylistsTables['playlistItems'];

export const noSuchPlaylist = (): AppError => new AppError('NOT_FOUND', 'Playlist introuvable');

/** The only way to a playlist: a parent reaches them all, a child their own and those shared with them. */
export async function playlistsOf(
  db: FamilyDb,
  listener: Listener,
  ids?: string[],
): Promise<StoredPlaylist[]> {
  let query = db
    .selectFrom('playlists')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('playlistItems')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('playlistId', '=', 'playlists.id')
        .$asScalar()
        .$notNull()
        .as('total'),
    )
    .where('deletedAt', 'is', null)
    .orderBy((eb) => eb('ownerChildId', 'is not', null))
    .orderBy('createdAt', 'desc')
    .orderBy('title');
  if (ids) query = query.where('id', 'in', anyOf(ids));
  if (listener.role === 'child') {
    const { childId } = listener;
    const shared = db.selectFrom('playlistShares').select('playlistId').where('childId', '=', childId);
    query = query.where((eb) => eb('ownerChildId', '=', childId).or('id', 'in', shared));
  }
  return query.execute();
}

/** Another child's playlist is as unknown as one that does not exist. */
export async function playlistOf(db: FamilyDb, listener: Listener, id: string): Promise<StoredPlaylist> {
  const [playlist] = await playlistsOf(db, listener, [id]);
  if (!playlist) throw noSuchPlaylist();
  return playlist;
}

/** As `playlistOf`, for renaming and deleting. */
export async function editablePlaylist(
  db: FamilyDb,
  listener: Listener,
  id: string,
): Promise<StoredPlaylist> {
  const playlist = await playlistOf(db, listener, id);
  if (listener.role === 'parent' || playlist.ownerChildId === listener.childId) return playlist;
  throw new AppError('FORBIDDEN', 'Seul un parent peut modifier une playlist partagée.');
}

export function itemsOf(db: FamilyDb, playlistId: string, limit = -1): Promise<StoredItem[]> {
  return db
    .selectFrom('playlistItems')
    .selectAll()
    .where('playlistId', '=', playlistId)
    .orderBy('sortOrder')
    .limit(limit)
    .execute();
}

/** One row, without reading the others. */
export function itemOf(db: FamilyDb, playlistId: string, uri: Uri): Promise<StoredItem | undefined> {
  return db
    .selectFrom('playlistItems')
    .selectAll()
    .where((eb) => eb.and({ playlistId, uri }))
    .executeTakeFirst();
}

export function collectionOf(
  playlist: Pick<StoredPlaylist, 'id' | 'title' | 'emoji' | 'total'>,
  mosaic: string[] = [],
): Collection {
  return {
    uri: playlistUri(playlist.id),
    kind: 'playlist',
    title: playlist.title,
    artists: [],
    explicit: false,
    genres: [],
    within: [],
    parentsOnly: false,
    available: true,
    cover: null,
    emoji: playlist.emoji,
    total: playlist.total,
    mosaic,
  };
}

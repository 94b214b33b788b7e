import { type MomentContent, playlistIn } from '#shared/moments.ts';
import { type Entry, type EntryKind, playlistUri, type Uri } from '#shared/music.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';

/** Whether an entry belongs to a moment. It says nothing of the child's level. */
export type MomentFilter = (entry: Entry) => boolean;

/** Folders and playlists may hold both kinds, and are judged by what they hold. */
const STORIES: EntryKind[] = ['episode', 'show'];
const MUSIC: EntryKind[] = ['track', 'album', 'artist'];

const idOf = (playlist: Uri): string => playlist.slice(playlistUri('').length);

export async function readMomentFilter(db: FamilyDb, only: MomentContent): Promise<MomentFilter> {
  if (only === 'all') return () => true;
  if (only === 'music') return ({ kind }) => !STORIES.includes(kind);
  if (only === 'stories') return ({ kind }) => !MUSIC.includes(kind);
  const items = await db
    .selectFrom('playlistItems')
    .innerJoin('playlists', 'playlists.id', 'playlistItems.playlistId')
    .select('uri')
    .where('playlistId', '=', idOf(only))
    .where('deletedAt', 'is', null)
    // Or a child could widen the moment by adding to its playlist.
    .where('approved', '=', 1)
    .execute();
  const uris = new Set([only, ...items.map(({ uri }) => uri)]);
  return ({ uri }) => uris.has(uri);
}

/** The playlists among these contents that no longer exist. */
export async function lostPlaylistsIn(db: FamilyDb, contents: MomentContent[]): Promise<Uri[]> {
  const named = new Set(contents.flatMap((content) => playlistIn(content) ?? []));
  if (named.size === 0) return [];
  const found = await db
    .selectFrom('playlists')
    .select('id')
    .where('id', 'in', anyOf([...named].map(idOf)))
    .where('deletedAt', 'is', null)
    .execute();
  return [...named.difference(new Set(found.map(({ id }) => playlistUri(id))))];
}

import { createHash } from 'node:crypto';
import type { Updateable } from 'kysely';
import type { Uri } from '#shared/music.ts';
import type { FamilyDb, FamilyTables } from '../../db/schema.ts';
import type { Api, Caller } from '../api/client.ts';
import { collection, parsed } from '../api/shapes.ts';
import { isBecause } from '../failures.ts';

const ITEMS_A_CALL = 100;
const LONGEST_NAME = 100;
const DESCRIPTION =
  'Copie d’une playlist de Ritournelle. Ce qui est modifié ici n’arrive pas chez les enfants.';

export type Mirror = FamilyTables['spotifyMirrors'];

export interface Original {
  id: string;
  title: string;
  uris: Uri[];
}

interface Deps {
  db: FamilyDb;
  api: Api;
}

const digestOf = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('base64');
const callerFor = (parentId: string): Caller => ({ parentId, spender: 'mirror' });

export async function createCopy(
  { db, api }: Deps,
  parentId: string,
  { id, title }: Original,
): Promise<Mirror> {
  const body = { name: title.slice(0, LONGEST_NAME), description: DESCRIPTION, public: false };
  const created = parsed(collection, await api(callerFor(parentId), 'POST', '/me/playlists', { body }));
  const mirror = {
    playlistId: id,
    parentId,
    spotifyId: created.id,
    sentTitle: digestOf(title),
    sentItems: digestOf(),
  };
  await db.replaceInto('spotifyMirrors').values(mirror).execute();
  return mirror;
}

/** Sends what has changed since Spotify last accepted it. Nothing is ever read back. */
export async function updateCopy(deps: Deps, mirror: Mirror, original: Original): Promise<void> {
  const { db, api } = deps;
  const { title, uris } = original;
  const caller = callerFor(mirror.parentId);
  const path = `/playlists/${mirror.spotifyId}`;
  const note = (sent: Updateable<Mirror>) =>
    db.updateTable('spotifyMirrors').set(sent).where('playlistId', '=', original.id).execute();

  if (mirror.sentTitle !== digestOf(title)) {
    try {
      await api(caller, 'PUT', path, { body: { name: title.slice(0, LONGEST_NAME) } });
    } catch (error) {
      if (!isBecause(error, 'notFound', 'refused')) throw error;
      // It was deleted, or belongs to an account that was connected before.
      return updateCopy(deps, await createCopy(deps, mirror.parentId, original), original);
    }
    await note({ sentTitle: digestOf(title) });
  }

  if (mirror.sentItems === digestOf(...uris)) return;
  // Should this fail, the next try renames it first, and so learns whether it is still there.
  await note({ sentTitle: null, sentItems: null });
  for (let start = 0; start === 0 || start < uris.length; start += ITEMS_A_CALL) {
    const body = { uris: uris.slice(start, start + ITEMS_A_CALL) };
    await api(caller, start === 0 ? 'PUT' : 'POST', `${path}/items`, { body });
  }
  await note({ sentTitle: digestOf(title), sentItems: digestOf(...uris) });
}

export async function removeCopy(
  { db, api }: Deps,
  { parentId, playlistId, spotifyId }: Mirror,
): Promise<void> {
  try {
    await api(callerFor(parentId), 'DELETE', '/me/library', {
      query: { uris: `spotify:playlist:${spotifyId}` },
    });
  } catch (error) {
    // After a refusal the copy is still there, and its row has the next pass try again.
    if (!isBecause(error, 'notFound')) throw error;
  }
  await db.deleteFrom('spotifyMirrors').where('playlistId', '=', playlistId).execute();
}

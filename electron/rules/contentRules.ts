import { z } from 'zod';
import { playlistUri, type Uri } from '#shared/music.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { ContentRules } from './contentFilter.ts';
import type { RuleSettings } from './settings.ts';
import type { RulesInForce } from './timetable.ts';

const uris = z.array(z.string());

/** Reads a column that holds a JSON list of URIs, or null. */
export const uriList = (column: string | null): Uri[] => uris.parse(JSON.parse(column ?? '[]'));

async function inPlaylistsOf(db: FamilyDb, childId: string): Promise<Set<Uri>> {
  const shared = db.selectFrom('playlistShares').select('playlistId').where('childId', '=', childId);
  const playlists = await db
    .selectFrom('playlists')
    .select('id')
    .where('deletedAt', 'is', null)
    .where((eb) => eb('ownerChildId', '=', childId).or('id', 'in', shared))
    .execute();
  const ids = playlists.map(({ id }) => id);
  const items = await db
    .selectFrom('playlistItems')
    .select('uri')
    .where('playlistId', 'in', anyOf(ids))
    .where('approved', '=', 1)
    .execute();
  return new Set([...ids.map(playlistUri), ...items.map(({ uri }) => uri)]);
}

export async function approvalsOf(db: FamilyDb, childId: string): Promise<Uri[]> {
  const rows = await db
    .selectFrom('approvals')
    .select('uri')
    .where('childId', '=', childId)
    .orderBy('createdAt', 'desc')
    .execute();
  return rows.map(({ uri }) => uri);
}

/** Takes the snapshot from which a child's gate decides. */
export async function readContentRules(
  db: FamilyDb,
  settings: RuleSettings,
  childId: string,
  { filterLevel, blockExplicit }: RulesInForce['content'],
): Promise<ContentRules> {
  const blocks = await db
    .selectFrom('blocks')
    .select(['kind', 'name', 'artist', 'uri', 'follows'])
    .where((eb) => eb('childId', '=', childId).or('childId', 'is', null))
    .execute();
  const approvals = await db
    .selectFrom('approvals')
    .select(['uri', 'items'])
    .where('childId', '=', childId)
    .orderBy('createdAt', 'desc')
    .execute();
  return {
    level: filterLevel,
    blockExplicit,
    blocks: blocks.map((block) => ({ ...block, follows: uriList(block.follows) })),
    lists: await settings.lists.get(),
    approvals: new Set(approvals.flatMap(({ uri, items }) => [uri, ...uriList(items)])),
    itemised: new Set(approvals.flatMap(({ uri, items }) => (items === null ? [] : [uri]))),
    inPlaylists: await inPlaylistsOf(db, childId),
  };
}

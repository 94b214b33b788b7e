import { z } from 'zod';
import { playlistUri, type Uri } from '#shared/music.ts';
import type { Block } from '#shared/rules.ts';
import { anyOf, type Connection } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { writeStamp } from '../db/writeStamp.ts';
import type { BlockRule } from './blockFinder.ts';

/** What parents gave to one child, and blocked for them. */
export interface Grants {
  blocks: (Block & BlockRule)[];
  approvals: ReadonlySet<Uri>;
  itemised: ReadonlySet<Uri>;
  inPlaylists: ReadonlySet<Uri>;
  /** `approvals` and `inPlaylists` together. */
  approved: ReadonlySet<Uri>;
  /** The approvals and playlists that name each of them. What has an approval of its own is in its own list. */
  givenBy: ReadonlyMap<Uri, Uri[]>;
  /** For each approved album or book, the later items that a parent set aside. */
  declined: ReadonlyMap<Uri, Uri[]>;
}

const TABLES = ['blocks', 'approvals', 'playlists', 'playlist_shares', 'playlist_items'];
const uris = z.array(z.string());

/** Reads a column that holds a JSON list of URIs, or null. */
export const uriList = (column: string | null): Uri[] => uris.parse(JSON.parse(column ?? '[]'));

/** Each of the child's playlists, with itself and the items that a parent put or reviewed in it. */
async function playlistsOf(db: FamilyDb, childId: string): Promise<[Uri, Uri[]][]> {
  const shared = db.selectFrom('playlistShares').select('playlistId').where('childId', '=', childId);
  const playlists = await db
    .selectFrom('playlists')
    .select('id')
    .where('deletedAt', 'is', null)
    .where((eb) => eb('ownerChildId', '=', childId).or('id', 'in', shared))
    .execute();
  const ids = playlists.map(({ id }) => id);
  const rows = await db
    .selectFrom('playlistItems')
    .select(({ fn }) => ['playlistId', fn<string>('json_group_array', ['uri']).as('items')])
    .where('playlistId', 'in', anyOf(ids))
    .where('approved', '=', 1)
    .groupBy('playlistId')
    .execute();
  const items = new Map(rows.map((row) => [row.playlistId, uriList(row.items)]));
  return ids.map((id) => [playlistUri(id), [playlistUri(id), ...(items.get(id) ?? [])]]);
}

async function readGrants(db: FamilyDb, childId: string): Promise<Grants> {
  const blocks = await db
    .selectFrom('blocks')
    .select(['id', 'childId', 'kind', 'name', 'artist', 'uri', 'follows'])
    .where((eb) => eb('childId', '=', childId).or('childId', 'is', null))
    .execute();
  const rows = await db
    .selectFrom('approvals')
    .select(['uri', 'items', 'declined'])
    .where('childId', '=', childId)
    .orderBy('createdAt', 'desc')
    .execute();
  const givenBy = new Map<Uri, Uri[]>();

  function noted(givers: [Uri, Uri[]][]): Set<Uri> {
    for (const [giver, given] of givers) {
      for (const uri of given) givenBy.set(uri, [...(givenBy.get(uri) ?? []), giver]);
    }
    return new Set(givers.flatMap(([, given]) => given));
  }

  return {
    blocks: blocks.map((block) => ({ ...block, follows: uriList(block.follows) })),
    approvals: noted(rows.map(({ uri, items }) => [uri, [uri, ...uriList(items)]])),
    itemised: new Set(rows.flatMap(({ uri, items }) => (items === null ? [] : [uri]))),
    inPlaylists: noted(await playlistsOf(db, childId)),
    approved: new Set(givenBy.keys()),
    givenBy,
    declined: new Map(rows.map(({ uri, declined }) => [uri, uriList(declined)])),
  };
}

/** Every reply asks for a gate, so a child's grants are read again only once one of their tables has been written. */
export function createGrantReader(deps: {
  db: FamilyDb;
  connection: Connection;
}): (childId: string) => Promise<Grants> {
  const stampNow = writeStamp(deps.connection, 'grants', TABLES);
  let kept = { stamp: '', byChild: new Map<string, Promise<Grants>>() };
  return (childId) => {
    const stamp = stampNow();
    if (stamp !== kept.stamp) kept = { stamp, byChild: new Map() };
    const { byChild } = kept;
    const grants = byChild.get(childId) ?? readGrants(deps.db, childId);
    byChild.set(childId, grants);
    grants.catch(() => byChild.delete(childId));
    return grants;
  };
}

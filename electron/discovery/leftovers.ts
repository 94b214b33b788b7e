import type { Uri } from '#shared/music.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';

/** `playTotals` has every URI of `plays` once, but for those that were only skipped. */
const REFERRERS = [
  'playlistItems',
  'favourites',
  'approvals',
  'blocks',
  'playTotals',
  'resumePoints',
  'requests',
] as const;

/** Deletes the snapshots of these URIs, but for those that something of the family refers to. */
export async function dropUnusedSnapshots(db: FamilyDb, uris: Uri[]): Promise<void> {
  if (uris.length === 0) return;
  const counted = db.selectFrom('playCounts').select('name').where('kind', '=', 'item');
  let unused = db.deleteFrom('savedEntries').where('uri', 'in', anyOf(uris)).where('uri', 'not in', counted);
  unused = unused.where('uri', 'not in', db.selectFrom('plays').select('uri').where('skipped', '=', 1));
  for (const table of REFERRERS) {
    // A single null would make `not in` spare everything.
    unused = unused.where('uri', 'not in', db.selectFrom(table).select('uri').where('uri', 'is not', null));
  }
  await unused.execute();
}

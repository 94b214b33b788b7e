import { sql } from 'kysely';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { itemsOf } from './files/items.ts';
import type { View } from './files/view.ts';
import { filesUri, partsOf } from './identity.ts';

/**
 * A list shows an item's snapshot when the index does not have it. Marks those of parents-only files, which may
 * have been taken when they were open.
 */
export async function closeSnapshots(db: FamilyDb, view: View): Promise<void> {
  if (!view.folders.some(({ audience }) => audience === 'parents')) return;
  const saved = await db
    .selectFrom('savedEntries')
    .select('uri')
    .where('uri', 'like', filesUri('track', '%'))
    .execute();
  const items = await itemsOf(
    view,
    saved.map(({ uri }) => partsOf(uri).id),
  );
  await db
    .updateTable('savedEntries')
    .set({ snapshot: sql`json_set(snapshot, '$.parentsOnly', json('true'))` })
    .where('uri', 'in', anyOf(items.flatMap(({ uri, parentsOnly }) => (parentsOnly ? [uri] : []))))
    .execute();
}

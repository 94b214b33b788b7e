import { sql } from 'kysely';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import type { FamilyDb } from '../db/schema.ts';
import { itemOf, itemsOf, type StoredItem } from './store.ts';

export const notInPlaylist = (): AppError =>
  new AppError('NOT_FOUND', 'Ce titre n’est plus dans la playlist.');

/** The item takes the place of the row that is picked, and those on the way each move one step towards the place that it left. */
export function move(
  db: FamilyDb,
  id: string,
  uri: Uri,
  pick: (rows: StoredItem[]) => StoredItem | undefined,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const rows = await itemsOf(transaction, id);
    const from = rows.find((row) => row.uri === uri)?.sortOrder;
    const place = pick(rows)?.sortOrder;
    if (from === undefined || place === undefined) throw notInPlaylist();
    await sql`update playlist_items
      set sort_order = iif(uri = ${uri}, ${place}, sort_order + ${Math.sign(from - place)})
      where playlist_id = ${id} and sort_order between ${Math.min(from, place)} and ${Math.max(from, place)}`.execute(
      transaction,
    );
  });
}

/** Puts a removed row back in its place, unless its item has been added again since. */
export function reinsert(db: FamilyDb, row: StoredItem): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if (await itemOf(transaction, row.playlistId, row.uri)) return;
    await transaction
      .updateTable('playlistItems')
      .set((eb) => ({ sortOrder: eb('sortOrder', '+', 1) }))
      .where('playlistId', '=', row.playlistId)
      .where('sortOrder', '>=', row.sortOrder)
      .execute();
    await transaction.insertInto('playlistItems').values(row).execute();
  });
}

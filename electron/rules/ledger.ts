import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import { playlistIdOf } from '#shared/playlists.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb, FamilyTables } from '../db/schema.ts';

/** Some entries, for some children. */
export interface Scope {
  childIds: string[];
  uris: Uri[];
}

/** Every row that gives or blocks them. */
export type Ledger = {
  [Table in 'approvals' | 'blocks' | 'playlistShares']: Selectable<FamilyTables[Table]>[];
};

export async function readLedger(db: FamilyDb, scope: Scope): Promise<Ledger> {
  const [children, uris] = [anyOf(scope.childIds), anyOf(scope.uris)];
  return {
    approvals: await db
      .selectFrom('approvals')
      .selectAll()
      .where('childId', 'in', children)
      .where('uri', 'in', uris)
      .orderBy('childId')
      .orderBy('uri')
      .execute(),
    blocks: await db
      .selectFrom('blocks')
      .selectAll()
      .where('childId', 'in', children)
      .where('uri', 'in', uris)
      .orderBy('childId')
      .orderBy('uri')
      .orderBy('name')
      .execute(),
    playlistShares: await db
      .selectFrom('playlistShares')
      .selectAll()
      .where('childId', 'in', children)
      .where('playlistId', 'in', anyOf(scope.uris.map(playlistIdOf)))
      .orderBy('childId')
      .orderBy('playlistId')
      .execute(),
  };
}

/** Less what a scan or an earlier undo may have altered without any parent deciding anything. */
function decisionsIn({ blocks, ...others }: Ledger): unknown {
  return { ...others, blocks: blocks.map((block) => ({ ...block, id: 0, follows: null })) };
}

/** Goes back to `before`, provided that the rows are still as in `after`. */
export function rewind(db: FamilyDb, scope: Scope, before: Ledger, after: Ledger): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const now = await readLedger(transaction, scope);
    const children = await transaction
      .selectFrom('children')
      .select('id')
      .where('id', 'in', anyOf(scope.childIds))
      .execute();
    if (children.length < scope.childIds.length || !isDeepStrictEqual(decisionsIn(now), decisionsIn(after)))
      throw new AppError('CONFLICT', 'Ce choix a été modifié depuis\u00a0: il ne peut plus être annulé.');

    for (const { childId, uri } of now.approvals)
      await transaction
        .deleteFrom('approvals')
        .where((eb) => eb.and({ childId, uri }))
        .execute();
    for (const { id } of now.blocks) await transaction.deleteFrom('blocks').where('id', '=', id).execute();
    for (const share of now.playlistShares)
      await transaction
        .deleteFrom('playlistShares')
        .where((eb) => eb.and(share))
        .execute();

    for (const row of before.approvals) await transaction.insertInto('approvals').values(row).execute();
    for (const row of before.playlistShares)
      await transaction.insertInto('playlistShares').values(row).execute();
    for (const { id, ...block } of before.blocks) {
      const taken = await transaction
        .selectFrom('blocks')
        .select('id')
        .where('id', '=', id)
        .executeTakeFirst();
      await transaction
        .insertInto('blocks')
        .values(taken ? block : { id, ...block })
        .execute();
    }
  });
}

import type { Listener } from '#shared/session.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';

/** These children, or all of them, in the order in which they were added. */
export async function childListeners(
  db: FamilyDb,
  childIds?: string[],
): Promise<(Listener & { role: 'child' })[]> {
  const children = await db
    .selectFrom('children')
    .select(['id', 'parentId'])
    .$if(childIds !== undefined, (query) => query.where('id', 'in', anyOf(childIds ?? [])))
    .orderBy('createdAt')
    .execute();
  return children.map(({ id, parentId }) => ({ role: 'child', childId: id, parentId }));
}

import type { SignedInParent } from '#shared/session.ts';
import type { Waiting } from '#shared/shelf.ts';
import type { ShelfContext } from './context.ts';

/** All that waits for a parent, from the very calls that list each kind of it. */
export async function waitingFor(
  { db, rules, playlists, discovery }: ShelfContext,
  parent: SignedInParent,
): Promise<Waiting[]> {
  const requests = await discovery.handlers['requests.waiting'](undefined, parent);
  const additions = await playlists.handlers['playlists.additions'](undefined, parent);
  const children = await db.selectFrom('children').select('id').orderBy('createdAt').execute();
  const newItems = await Array.fromAsync(children, async ({ id: childId }) =>
    (await rules.handlers['newItems.list']({ childId }, parent)).map((line): Waiting => ({
      kind: 'newItem',
      childId,
      ...line,
    })),
  );
  return [
    ...requests.map((request): Waiting => ({ kind: 'request', childId: request.childId, request })),
    ...additions.map((addition): Waiting => ({ kind: 'addition', ...addition })),
    ...newItems.flat(),
  ];
}

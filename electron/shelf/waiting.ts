import type { SignedInParent } from '#shared/session.ts';
import type { Waiting } from '#shared/shelf.ts';
import { childListeners } from '../household/childListeners.ts';
import type { ShelfContext } from './context.ts';

/** All that waits for a parent, from the very calls that list each kind of it. */
export async function waitingFor(
  { db, rules, playlists, discovery }: ShelfContext,
  parent: SignedInParent,
): Promise<Waiting[]> {
  const requests = await discovery.handlers['requests.waiting'](undefined, parent);
  const additions = await playlists.handlers['playlists.additions'](undefined, parent);
  const newItems = await Array.fromAsync(await childListeners(db), async ({ childId }) =>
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

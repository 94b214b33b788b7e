import { isItem } from '#shared/music.ts';
import type { SignedInParent } from '#shared/session.ts';
import type { Waiting } from '#shared/shelf.ts';
import { childListeners } from '../household/childListeners.ts';
import type { ShelfContext } from './context.ts';

async function episodesToReview(
  { catalogue, podcasts }: ShelfContext,
  parent: SignedInParent,
): Promise<Waiting[]> {
  const shows = await podcasts.handlers['podcasts.list'](undefined, parent);
  const lines = await Array.fromAsync(shows, async ({ show, childIds, waiting }) =>
    (await catalogue.recall(waiting, parent))
      .filter(isItem)
      .map((item): Waiting => ({ kind: 'episode', childIds, holder: show, item })),
  );
  return lines.flat();
}

/** All that waits for a parent, from the very calls that list each kind of it. */
export async function waitingFor(context: ShelfContext, parent: SignedInParent): Promise<Waiting[]> {
  const { db, rules, playlists, discovery } = context;
  const requests = await discovery.handlers['requests.waiting'](undefined, parent);
  const additions = await playlists.handlers['playlists.additions'](undefined, parent);
  const newItems = await Array.fromAsync(await childListeners(db), async ({ childId }) =>
    (await rules.handlers['newItems.list']({ childId }, parent)).map((line): Waiting => ({
      kind: 'newItem',
      childIds: [childId],
      ...line,
    })),
  );
  return [
    ...requests.map((request): Waiting => ({ kind: 'request', childIds: [request.childId], request })),
    ...additions.map((addition): Waiting => ({
      kind: 'addition',
      childIds: [addition.childId],
      ...addition,
    })),
    ...newItems.flat(),
    ...(await episodesToReview(context, parent)),
  ];
}

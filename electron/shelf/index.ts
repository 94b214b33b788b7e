import type { shelfCalls } from '#shared/contract/shelf.ts';
import { AppError } from '#shared/errors.ts';
import { isItem } from '#shared/music.ts';
import type { Feature } from '../platform/feature.ts';
import { type Coverage, createCoverage } from './blockCoverage.ts';
import type { ShelfContext } from './context.ts';
import { createInventory } from './inventory.ts';
import { createListing } from './listing.ts';
import { waitingFor } from './waiting.ts';

export type Shelf = Feature<typeof shelfCalls> & Pick<Coverage, 'activeBlocks'>;

/** All that the family has, and who may hear it, for a parent. */
export function createShelf(context: ShelfContext): Shelf {
  const { catalogue, rules, publish } = context;
  const inventory = createInventory(context);
  const coverage = createCoverage(context, inventory);
  return {
    activeBlocks: coverage.activeBlocks,
    handlers: {
      'shelf.list': createListing(context, inventory),
      async 'shelf.open'({ uri }, listener) {
        const [collection] = await catalogue.describe([uri], listener);
        if (!collection || isItem(collection)) throw new AppError('NOT_FOUND', 'Contenu indisponible');
        const items = (await catalogue.contents(uri, { listener })).filter(isItem);
        const [marks = [], ...byItem] = await rules.verdicts.marks([collection, ...items]);
        return {
          collection,
          marks,
          items: items.map((item, index) => ({ item, marks: byItem[index] ?? [] })),
        };
      },
      async 'shelf.keep'({ uri }, parent) {
        await catalogue.save(await catalogue.describe([uri], parent));
        publish('stale', ['shelf.list']);
      },
      async 'shelf.give'(wish, parent) {
        const changeId = await rules.giving.give(wish, parent);
        const entries = await catalogue.recall(wish.uris, parent);
        return { changeId, verdicts: (await rules.verdicts.explained(entries, wish.childIds)).flat() };
      },
      'shelf.undo': ({ changeId }, parent) => rules.giving.undo(changeId, parent),
      'shelf.waiting': (_, parent) => waitingFor(context, parent),
      'shelf.waitingCount': async (_, parent) => (await waitingFor(context, parent)).length,
      'shelf.blockCoverage': (_, parent) => coverage.ofBlocks(parent),
    },
  };
}

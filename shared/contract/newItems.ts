import { z } from 'zod';
import type { Collection, Item } from '../music.ts';
import { call, id, uri } from './call.ts';

/** An item that came into an album or a book after a parent approved it. */
export interface NewItem {
  holder: Collection;
  item: Item;
}

export const newItemsCalls = {
  /** Those that a strict child would get if a parent approved them. */
  'newItems.list': call('parent', z.object({ childId: id })).returns<NewItem[]>(),
  /** Adds them to the holder's approval, or sets them aside so that they no longer wait. */
  'newItems.review': call(
    'parent',
    z.object({ childId: id, holder: uri, uris: z.array(uri).max(5000), approved: z.boolean() }),
  ).returns(),
};

import type { OpenRequest } from './contract/discovery.ts';
import type { NewItem } from './contract/newItems.ts';
import type { Collection } from './music.ts';
import type { Addition } from './playlists.ts';
import type { Mark } from './verdicts.ts';

/** A book is a story whose chapters are all there; a show gains episodes. */
export const SHELF_KINDS = ['album', 'book', 'show', 'playlist'] as const;
export type ShelfKind = (typeof SHELF_KINDS)[number];

export const SHELF_ORDERS = ['title', 'artist', 'latest'] as const;
export type ShelfOrder = (typeof SHELF_ORDERS)[number];

export const SHELF = { pageSize: 48, newForDays: 14, mostGivenAtOnce: 500 } as const;

/** One cover on the parent's shelf. */
export interface ShelfCard {
  collection: Collection;
  kind: ShelfKind;
  isNew: boolean;
  /** How many of its items wait for a parent. */
  toReview: number;
  /** One for each child, in the order in which they were added. */
  marks: Mark[];
}

/** One thing that waits for a parent's answer. An episode is answered once for all the children who have its show. */
export type Waiting = { childIds: string[] } & (
  | ({ kind: 'newItem' | 'episode' } & NewItem)
  | ({ kind: 'addition' } & Addition)
  | { kind: 'request'; request: OpenRequest }
);

/** What a block holds back among the items that the family has or has saved. */
export interface BlockCoverage {
  id: number;
  items: number;
  /** When it holds nothing back: names of the library that are close to its own. */
  suggestions: string[];
}

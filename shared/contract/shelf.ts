import { z } from 'zod';
import type { Failure } from '../errors.ts';
import type { Collection, Item } from '../music.ts';
import {
  type BlockCoverage,
  SHELF,
  SHELF_KINDS,
  SHELF_ORDERS,
  type ShelfCard,
  type Waiting,
} from '../shelf.ts';
import type { Mark, Verdict } from '../verdicts.ts';
import { call, id, nothing, uri } from './call.ts';

const query = z.object({
  text: z.string().max(200, 'Cette recherche est trop longue (200 caractères au plus)').default(''),
  kind: z.enum(SHELF_KINDS).nullable().default(null),
  /** Only what this child can hear, whole or in part. With `toReview`, only what waits for this child. */
  childId: id.nullable().default(null),
  only: z.enum(['new', 'toReview']).nullable().default(null),
  order: z.enum(SHELF_ORDERS).default('title'),
  /** The `next` of the page before. */
  from: z.int().min(0).default(0),
  /** `everywhere` adds what only the network can list, such as a parent's Spotify playlists. */
  where: z.enum(['local', 'everywhere']).default('local'),
});

export type ShelfQuery = z.output<typeof query>;

export interface ShelfPage {
  cards: ShelfCard[];
  /** Null at the end. */
  next: number | null;
  /** Of all the pages. Null for what one child can hear, which is only known page by page. */
  total: number | null;
  /** A source failed; `cards` holds what the others had. */
  failure: Failure | null;
}

export const shelfCalls = {
  'shelf.list': call('parent', query.prefault({})).returns<ShelfPage>(),
  /** A collection and its items, each with one mark for each child. */
  'shelf.open': call('parent', z.object({ uri })).returns<{
    collection: Collection;
    marks: Mark[];
    items: { item: Item; marks: Mark[] }[];
  }>(),
  /** Puts an online album, show or playlist on the shelf, and gives it to nobody. */
  'shelf.keep': call('parent', z.object({ uri })).returns(),
  /**
   * Giving approves or shares, and lifts the child's own block on that very entry. Withdrawing does the reverse, and
   * blocks for the child what would still get through. `verdicts` say how each entry then stands with each child.
   */
  'shelf.give': call(
    'parent',
    z.object({
      childIds: z.array(id).min(1, 'Choisissez au moins un enfant').max(100),
      uris: z
        .array(uri)
        .min(1, 'Choisissez au moins un élément')
        .max(SHELF.mostGivenAtOnce, `Choisissez ${SHELF.mostGivenAtOnce} éléments au plus`),
      given: z.boolean(),
    }),
  ).returns<{ changeId: string; verdicts: Verdict[] }>(),
  /** Puts back exactly what a `shelf.give` changed. Fails with CONFLICT if that has been changed again since. */
  'shelf.undo': call('parent', z.object({ changeId: id })).returns(),

  /** Requests first. Answer with `requests.…`, `newItems.review`, `podcasts.review` and `playlists.approve` or `.remove`. */
  'shelf.waiting': call('parent', nothing).returns<Waiting[]>(),
  'shelf.waitingCount': call('parent', nothing).returns<number>(),

  /** It reads the whole library the first time, so ask for it apart from `rules.blocks`. */
  'shelf.blockCoverage': call('parent', nothing).returns<BlockCoverage[]>(),
};

import { z } from 'zod';
import type { Failure } from '../errors.ts';
import { type Collection, COLLECTION_KINDS, type Entry, ITEM_KINDS } from '../music.ts';
import type { Refusal } from '../rules.ts';
import type { Verdict } from '../verdicts.ts';
import { call, id, uri } from './call.ts';

const page = z.int().min(0).max(10_000).default(0);
/** `local` never waits for the network, so a screen shows it first and adds `remote` when it comes. */
const where = z.enum(['local', 'remote', 'everywhere']).default('everywhere');

const search = z.object({
  text: z.string().max(200, 'Cette recherche est trop longue (200 caractères au plus)'),
  kind: z.enum([...ITEM_KINDS, ...COLLECTION_KINDS]).default('track'),
  page,
  where,
});

export interface Found<T> {
  entries: T[];
  /** The page to ask for next; null at the end. */
  next: number | null;
  /** A source failed; `entries` holds what the others had. */
  failure: Failure | null;
}

export const musicCalls = {
  'music.search': call('listener', search).returns<Found<Entry>>(),
  'music.shelf': call('listener', z.object({ kind: z.enum(COLLECTION_KINDS), page, where })).returns<
    Found<Collection>
  >(),
  'music.open': call('listener', z.object({ uri })).returns<{ collection: Collection; entries: Entry[] }>(),
  /** A search with one child's verdict beside each result. `refusal` says why the child would not be shown it. */
  'music.searchAsChild': call('parent', search.extend({ childId: id })).returns<
    Found<{ entry: Entry; refusal: Refusal | null; verdict: Verdict }>
  >(),
};

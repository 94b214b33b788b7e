import { DAY } from '#shared/calendar.ts';
import type { ShelfPage, ShelfQuery } from '#shared/contract/shelf.ts';
import { type Collection, type Entry, grows, isItem, playlistUri, type Uri } from '#shared/music.ts';
import type { SignedInParent } from '#shared/session.ts';
import { SHELF, type ShelfCard, type ShelfKind, type ShelfOrder, type Waiting } from '#shared/shelf.ts';
import { fold } from '#shared/text.ts';
import { childName } from '../household/childName.ts';
import { inSlices } from '../platform/pacing.ts';
import { remembered } from '../platform/remembered.ts';
import type { Gate } from '../rules/gate.ts';
import type { ShelfContext } from './context.ts';
import { alphabetical, type Inventory, type Stocked } from './inventory.ts';
import { waitingFor } from './waiting.ts';

/** Past this, an approved folder fills a page sooner than it can be read. */
const LARGEST_READ = 2000;

/** Each sorts a list that is already by title, and keeps that order between equals. */
const ORDERS: Record<ShelfOrder, (a: Stocked, b: Stocked) => number> = {
  title: () => 0,
  artist: (
    {
      collection: {
        artists: [a],
      },
    },
    {
      collection: {
        artists: [b],
      },
    },
  ) => (a && b ? alphabetical(a, b) : Number(!a) - Number(!b)),
  latest: (a, b) => b.arrivedAt - a.arrivedAt,
};

function kindOf({ kind, uri }: Collection): ShelfKind {
  if (kind === 'show') return grows(uri) ? 'show' : 'book';
  return kind === 'playlist' ? 'playlist' : 'album';
}

const wordsOn = remembered(({ title, artists }: Collection) => ` ${fold([title, ...artists].join(' '))}`);

/** Each word starts one of its own. A text with no letter, such as an emoji, is looked for as it is. */
function mentioning(text: string): (collection: Collection) => boolean {
  const words = fold(text).split(' ').filter(Boolean);
  if (words.length === 0) return ({ title }) => title.includes(text.trim());
  return (collection) => words.every((word) => wordsOn(collection).includes(` ${word}`));
}

function holderOf(line: Waiting): Uri | null {
  if ('holder' in line) return line.holder.uri;
  return line.kind === 'addition' ? playlistUri(line.playlistId) : null;
}

export function createListing(
  context: ShelfContext,
  inventory: Inventory,
): (query: ShelfQuery, parent: SignedInParent) => Promise<ShelfPage> {
  const { db, clock, catalogue, rules } = context;

  /** Spares a strict child's list the thousands of albums that nothing approved touches. What is left is still judged. */
  async function withinReach(
    candidates: Stocked[],
    gate: Gate,
    listener: SignedInParent,
  ): Promise<Stocked[]> {
    if (!gate.strict) return candidates;
    const approved = (await inSlices([...gate.approved], (uris) => catalogue.recall(uris, listener))).flat();
    const folders = approved.flatMap((entry) => (entry.kind === 'folder' ? [entry] : []));
    if (folders.some(({ total }) => (total ?? 0) > LARGEST_READ)) return candidates;
    const inFolders: Entry[][] = await Array.fromAsync(folders, ({ uri }) =>
      catalogue.contents(uri, { listener }),
    );
    const holders = new Set(
      [...approved, ...inFolders.flat()].filter(isItem).flatMap(({ within }) => within),
    );
    return candidates.filter(
      ({ collection: { kind, uri } }) => kind === 'playlist' || gate.approved.has(uri) || holders.has(uri),
    );
  }

  /** A page of those that the child can hear, judging no further than it needs. */
  async function heardBy(
    childId: string,
    candidates: Stocked[],
    from: number,
  ): Promise<{ page: Stocked[]; end: number }> {
    const page: Stocked[] = [];
    let end = from;
    while (page.length < SHELF.pageSize && end < candidates.length) {
      const batch = candidates.slice(end, end + SHELF.pageSize);
      const marks = await rules.verdicts.marks(
        batch.map(({ collection }) => collection),
        [childId],
      );
      for (const [index, one] of batch.entries()) {
        if (page.length === SHELF.pageSize) break;
        end += 1;
        if (marks[index]?.some(({ state }) => state !== 'refused')) page.push(one);
      }
    }
    return { page, end };
  }

  return async ({ text, kind, childId, only, order, from, where }, parent) => {
    if (childId !== null) await childName(db, childId);
    const { all, failure } = await inventory.collections(parent, where);
    const waiting = (await waitingFor(context, parent)).filter(
      (line) => childId === null || line.childIds.includes(childId),
    );
    const toReview = Map.groupBy(waiting, holderOf);
    const newSince = clock.now() - SHELF.newForDays * DAY;
    const isMentioned = mentioning(text);
    let candidates = all.filter(
      ({ collection, arrivedAt }) =>
        (kind === null || kindOf(collection) === kind) &&
        (only !== 'new' || arrivedAt > newSince) &&
        (only !== 'toReview' || toReview.has(collection.uri)) &&
        isMentioned(collection),
    );
    const hearer = only === 'toReview' ? null : childId;
    if (hearer !== null) {
      const gate = await rules.lastingGateFor({ role: 'child', childId: hearer, parentId: parent.parentId });
      candidates = await withinReach(candidates, gate, parent);
    }
    candidates.sort(ORDERS[order]);

    const { page, end } =
      hearer === null
        ? { page: candidates.slice(from, from + SHELF.pageSize), end: from + SHELF.pageSize }
        : await heardBy(hearer, candidates, from);
    const marks = await rules.verdicts.marks(page.map(({ collection }) => collection));
    const cards = page.map(({ collection, arrivedAt }, index): ShelfCard => ({
      collection,
      kind: kindOf(collection),
      isNew: arrivedAt > newSince,
      toReview: new Set(toReview.get(collection.uri)?.map((line) => line.kind !== 'request' && line.item.uri))
        .size,
      marks: marks[index] ?? [],
    }));
    return {
      cards,
      next: end < candidates.length ? end : null,
      total: hearer === null ? candidates.length : null,
      failure,
    };
  };
}

import { sql } from 'kysely';
import type { Failure } from '#shared/errors.ts';
import { type Collection, type Entry, isItem, type Item } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { Where } from '../catalogue/index.ts';
import { anyOf } from '../db/connection.ts';
import { inSlices, yieldToEventLoop } from '../platform/pacing.ts';
import type { ShelfContext } from './context.ts';

export interface Stocked {
  collection: Collection;
  /** When the shelf first listed it. */
  arrivedAt: number;
}

export interface Stock {
  /** By title. */
  all: Stocked[];
  failure: Failure | null;
}

/** All that the family has. */
export interface Inventory {
  collections: (parent: Listener, where: 'local' | 'everywhere') => Promise<Stock>;
  /** A batch at a time, each item once, without the network. */
  items: (parent: Listener) => AsyncGenerator<Item[]>;
}

const KINDS = ['album', 'show', 'playlist'] as const;
const ALBUMS_AT_A_TIME = 20;

export const alphabetical = new Intl.Collator('fr', { numeric: true, sensitivity: 'base' }).compare;
const byTitle = (a: Stocked, b: Stocked): number => alphabetical(a.collection.title, b.collection.title);

export function createInventory({ db, clock, catalogue, musicChanged }: ShelfContext): Inventory {
  let kept: Promise<Stock> | null = null;
  musicChanged.subscribe(() => void (kept = null));

  /** What the very first listing finds was there before, and is no news. */
  async function dated(collections: Collection[]): Promise<Stocked[]> {
    if (collections.length === 0) return [];
    const uris = anyOf(collections.map(({ uri }) => uri));
    await sql`insert or ignore into shelf_arrivals (uri, at)
      select value, iif(exists (select 1 from shelf_arrivals), ${clock.now()}, 0) from ${uris}`.execute(db);
    const rows = await db.selectFrom('shelfArrivals').selectAll().where('uri', 'in', uris).execute();
    const arrivals = new Map(rows.map(({ uri, at }) => [uri, at]));
    return collections.map((collection) => ({ collection, arrivedAt: arrivals.get(collection.uri) ?? 0 }));
  }

  async function listed(
    listener: Listener,
    where: Where,
  ): Promise<{ found: Collection[]; failure: Failure | null }> {
    const found: Collection[] = [];
    let failure: Failure | null = null;
    for (const kind of KINDS) {
      for (let page: number | null = 0; page !== null; await yieldToEventLoop()) {
        const answer: Awaited<ReturnType<typeof catalogue.shelf>> = await catalogue.shelf(
          kind,
          page,
          { listener },
          where,
        );
        found.push(...answer.entries);
        failure ??= answer.failure;
        page = answer.next;
      }
    }
    return { found, failure };
  }

  /** What the family once approved, blocked or kept of the sources that cannot be listed offline. */
  async function saved(listener: Listener, kinds: readonly Entry['kind'][]): Promise<Entry[]> {
    const rows = await db
      .selectFrom('savedEntries')
      .select('uri')
      .where((eb) => eb.or(kinds.map((kind) => eb('uri', 'like', `%:${kind}:%`))))
      .execute();
    const uris = rows.map(({ uri }) => uri).filter((uri) => !catalogue.traitsOf(uri).listsOffline);
    return (await inSlices(uris, (slice) => catalogue.recall(slice, listener))).flat();
  }

  const savedCollections = async (listener: Listener): Promise<Collection[]> =>
    (await saved(listener, KINDS)).flatMap((entry) => (isItem(entry) ? [] : [entry]));

  async function readOffline(listener: Listener): Promise<Stock> {
    const { found, failure } = await listed(listener, 'local');
    const all = await dated([...found, ...(await savedCollections(listener))]);
    await yieldToEventLoop();
    return {
      all: all.filter(({ collection }) => catalogue.traitsOf(collection.uri).listsOffline).sort(byTitle),
      failure,
    };
  }

  /** Describing thousands of albums takes seconds, so it is done once for each change of the music. */
  async function offline(listener: Listener): Promise<Stock> {
    const reading = (kept ??= readOffline(listener));
    let whole = false;
    try {
      const stock = await reading;
      whole = !stock.failure;
      return stock;
    } finally {
      if (!whole && kept === reading) kept = null;
    }
  }

  return {
    async collections(parent, where) {
      const own = await offline(parent);
      const online = where === 'everywhere' ? await listed(parent, 'remote') : { found: [], failure: null };
      const others = new Map(
        [...(await savedCollections(parent)), ...online.found].map((one) => [one.uri, one]),
      );
      const all =
        others.size > 0 ? [...own.all, ...(await dated([...others.values()]))].sort(byTitle) : own.all;
      return { all, failure: own.failure ?? online.failure };
    },
    async *items(listener) {
      const seen = new Set<string>();
      const fresh = (entries: Entry[]): Item[] =>
        entries.filter(isItem).filter(({ uri }) => !seen.has(uri) && seen.add(uri));
      const holders = (await offline(listener)).all.filter(
        ({ collection }) => collection.kind !== 'playlist',
      );
      for (const [index, { collection }] of holders.entries()) {
        yield fresh(await catalogue.contents(collection.uri, { listener }));
        if (index % ALBUMS_AT_A_TIME === 0) await yieldToEventLoop();
      }
      yield fresh(await saved(listener, ['track', 'episode']));
    },
  };
}

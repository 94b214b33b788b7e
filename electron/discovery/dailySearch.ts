import { z } from 'zod';
import type { Failure } from '#shared/errors.ts';
import { type Entry, type EntryKind, schemeOf, type Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import { anyOf } from '../db/connection.ts';
import type { DiscoveryContext } from './context.ts';
import { dropUnusedSnapshots } from './leftovers.ts';

export interface Search {
  text: string;
  kind: EntryKind;
  pages: number;
}

export interface Findings {
  entries: Entry[];
  /** The search was made today. */
  fresh: boolean;
  failure: Failure | null;
}

/** Searches of the open catalogues, made once a day at most and kept across restarts. Nothing here is vetted. */
export interface DailySearch {
  /** Without the network. */
  kept: (search: Search, listener: Listener) => Promise<Findings>;
  /** Falls back on the last findings when the search fails. */
  today: (search: Search, listener: Listener) => Promise<Findings>;
  /** Deletes all that a source said and that the family has not made its own. */
  forget: (scheme: string) => Promise<void>;
}

const NEVER = '';
const uriList = z.array(z.string());
const nameOf = ({ kind, text }: Search): string => `${kind} ${text}`;

export function createDailySearch({ db, clock, catalogue }: DiscoveryContext): DailySearch {
  async function stored(search: Search): Promise<{ uris: Uri[]; fresh: boolean }> {
    const row = await db
      .selectFrom('dailySearches')
      .select(['date', 'uris'])
      .where('name', '=', nameOf(search))
      .executeTakeFirst();
    return { uris: row ? uriList.parse(JSON.parse(row.uris)) : [], fresh: row?.date === clock.today() };
  }

  async function kept(search: Search, listener: Listener): Promise<Findings> {
    const { uris, fresh } = await stored(search);
    const entries = await catalogue.recall(uris, listener);
    return { entries: entries.filter(({ available }) => available), fresh, failure: null };
  }

  async function lists(): Promise<{ name: string; uris: Uri[] }[]> {
    const rows = await db.selectFrom('dailySearches').select(['name', 'uris']).execute();
    return rows.map(({ name, uris }) => ({ name, uris: uriList.parse(JSON.parse(uris)) }));
  }

  /** What a parent approved stays where the child found it, whatever the search says today. */
  async function approvedAmong(uris: Uri[]): Promise<Uri[]> {
    const rows = await db
      .selectFrom('approvals')
      .select('uri')
      .distinct()
      .where('uri', 'in', anyOf(uris))
      .execute();
    return rows.map(({ uri }) => uri);
  }

  async function keep(search: Search, entries: Entry[]): Promise<void> {
    const { uris: former } = await stored(search);
    const uris = new Set([...entries.map(({ uri }) => uri), ...(await approvedAmong(former))]);
    const findings = { date: clock.today(), uris: JSON.stringify([...uris]) };
    await catalogue.save(entries);
    await db
      .insertInto('dailySearches')
      .values({ name: nameOf(search), ...findings })
      .onConflict((conflict) => conflict.doUpdateSet(findings))
      .execute();
    const listed = new Set((await lists()).flatMap((list) => list.uris));
    await dropUnusedSnapshots(
      db,
      former.filter((uri) => !listed.has(uri)),
    );
  }

  async function forget(scheme: string): Promise<void> {
    for (const { name, uris } of await lists()) {
      const approved = JSON.stringify(await approvedAmong(uris));
      await db
        .updateTable('dailySearches')
        .set({ date: NEVER, uris: approved })
        .where('name', '=', name)
        .execute();
    }
    await db.deleteFrom('dailySearches').where('uris', '=', '[]').execute();
    const saved = await db.selectFrom('savedEntries').select('uri').execute();
    await dropUnusedSnapshots(
      db,
      saved.map(({ uri }) => uri).filter((uri) => schemeOf(uri) === scheme),
    );
  }

  async function today(search: Search, listener: Listener): Promise<Findings> {
    const before = await kept(search, listener);
    if (before.fresh || !(await catalogue.canExplore(listener))) return before;
    const entries: Entry[] = [];
    for (let page: number | null = 0; page !== null && page < search.pages;) {
      const found = await catalogue.search({ ...search, page }, { listener }, 'openCatalogues');
      if (found.failure) return { ...before, failure: found.failure };
      entries.push(...found.entries);
      page = found.next;
    }
    // An answer that comes after a disconnection is not kept.
    if (await catalogue.canExplore(listener)) await keep(search, entries);
    return kept(search, listener);
  }

  return { kept, today, forget };
}

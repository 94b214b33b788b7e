import { sql } from 'kysely';
import type { playlistsCalls } from '#shared/contract/playlists.ts';
import { type Entry, isItem, type Uri } from '#shared/music.ts';
import type { Fan, FamilyFavourite } from '#shared/playlists.ts';
import type { Listener } from '#shared/session.ts';
import type { Vetted } from '#shared/vetted.ts';
import type { Handlers } from '../platform/handlers.ts';
import { inSlices } from '../platform/pacing.ts';
import type { Context } from './context.ts';
import { keepEntry, recallEntries, withItems } from './recall.ts';

type Calls = Pick<typeof playlistsCalls, `favourites.${'toggle' | 'list' | 'uris' | 'family'}`>;

/** Rows are only ever appended, so this holds even when the clock has gone back. */
const LATEST_FIRST = sql`favourites.rowid desc`;

function ownerOf(listener: Listener): { childId: string } | { parentId: string } {
  return listener.role === 'child' ? { childId: listener.childId } : { parentId: listener.parentId };
}

export function favouriteHandlers(context: Context): Handlers<Calls> {
  const { db, clock, publish, catalogue, rules, browsing } = context;

  async function favouritesOf(listener: Listener): Promise<Vetted<Entry>[]> {
    const rows = await db
      .selectFrom('favourites')
      .select('uri')
      .where((eb) => eb.and(ownerOf(listener)))
      .orderBy(LATEST_FIRST)
      .execute();
    const entries = await recallEntries(catalogue, rows, listener);
    const gate = await rules.gateFor(listener);
    return (await inSlices(entries, gate.vetAll)).flat();
  }

  async function toggle(uri: Uri, listener: Listener): Promise<boolean> {
    const owner = ownerOf(listener);
    const { numDeletedRows } = await db
      .deleteFrom('favourites')
      .where((eb) => eb.and({ ...owner, uri }))
      .executeTakeFirstOrThrow();
    if (numDeletedRows > 0) return false;
    const entry = await keepEntry(context, uri, listener, ['album', 'show']);
    await db
      .insertInto('favourites')
      .values({ ...owner, uri: entry.uri, createdAt: clock.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return true;
  }

  return {
    async 'favourites.toggle'({ uri }, listener) {
      const favourite = await toggle(uri, listener);
      publish('stale', ['favourites.']);
      return { favourite };
    },

    async 'favourites.list'({ limit }, listener) {
      const loved = await favouritesOf(listener);
      const items = loved.flatMap((entry) => (isItem(entry) ? [entry] : []));
      const wholes = loved.flatMap((entry) => (isItem(entry) ? [] : [entry]));
      const collections = await browsing.present(wholes, await rules.gateFor(listener));
      return { items: items.slice(0, limit), total: items.length, collections };
    },

    'favourites.uris': async (_, listener) => (await favouritesOf(listener)).map(({ uri }) => uri),

    async 'favourites.family'(_, parent): Promise<FamilyFavourite[]> {
      const rows = await db
        .selectFrom('favourites')
        .leftJoin('children', 'children.id', 'favourites.childId')
        .leftJoin('parents', 'parents.id', 'favourites.parentId')
        .select(({ fn }) => [
          'uri',
          'childId',
          fn.coalesce('children.id', 'parents.id').$notNull().as('id'),
          fn.coalesce('children.name', 'parents.firstName').$notNull().as('name'),
        ])
        .orderBy(LATEST_FIRST)
        .execute();
      const byItem = [...Map.groupBy(rows, ({ uri }) => uri)].map(([uri, likes]) => ({ uri, likes }));
      const liked = await withItems(catalogue, byItem, parent);
      const marks = await rules.verdicts.marks(liked.map(({ item }) => item));
      return liked.map(({ item, likes }, index) => ({
        item,
        fans: likes.map(({ childId, id, name }): Fan => ({
          role: childId ? 'child' : 'parent',
          id,
          name,
          refusal: marks[index]?.find((mark) => mark.childId === id)?.refusal ?? null,
        })),
      }));
    },
  };
}

import { addDays } from '#shared/calendar.ts';
import type { discoveryCalls } from '#shared/contract/discovery.ts';
import { isItem, type Item, TUNES_URI, type Uri } from '#shared/music.ts';
import type { SignedInChild } from '#shared/session.ts';
import type { Vetted } from '#shared/vetted.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { Gate } from '../rules/gate.ts';
import type { DiscoveryContext } from './context.ts';

type Calls = Pick<typeof discoveryCalls, 'history.recent' | 'history.top' | 'discovery.approved'>;

export const HISTORY_SIZE = 10;
export const TOP_SIZE = 5;
/** How many rows are looked through for ones that the child may hear. */
const LOOKED_THROUGH = 300;
/** A child's own top covers the months in which these many days ago fall. */
const OWN_TOP_DAYS = [0, 28, 56];

const hasOutgrown = ({ look }: SignedInChild, { within }: Item): boolean =>
  look === 'big' && within.includes(TUNES_URI);

/** The rows whose item the gate allows, in order, each item once. Needs no network. */
export async function withAllowedItems<Row extends { uri: Uri }>(
  { catalogue }: DiscoveryContext,
  gate: Gate,
  rows: Row[],
): Promise<{ row: Row; item: Vetted<Item> }[]> {
  const entries = await catalogue.recall([...new Set(rows.map(({ uri }) => uri))], gate.listener);
  const rowsByUri = Map.groupBy(rows, ({ uri }) => uri);
  return gate.vetAll(entries.filter(isItem)).flatMap((item) => {
    const row = rowsByUri.get(item.uri)?.[0];
    return row ? [{ row, item }] : [];
  });
}

export function listeningHandlers(context: DiscoveryContext): Handlers<Calls> {
  const { db, clock, catalogue, rules } = context;

  async function householdTop(listener: SignedInChild): Promise<{ uri: Uri; plays: number }[]> {
    const totals = await db
      .selectFrom('playTotals')
      .selectAll()
      .orderBy('plays', 'desc')
      .orderBy('uri')
      .limit(LOOKED_THROUGH)
      .execute();
    const tunes = await catalogue.contents(TUNES_URI, { listener });
    return [...totals, ...tunes.map(({ uri }) => ({ uri, plays: 0 }))];
  }

  function ownTop({ childId }: SignedInChild): Promise<{ uri: Uri; plays: number }[]> {
    const months = OWN_TOP_DAYS.map((days) => addDays(clock.today(), -days).slice(0, 7));
    return db
      .selectFrom('playCounts')
      .select(({ fn }) => ['name as uri', fn.sum<number>('plays').as('plays')])
      .where('period', 'in', months)
      .where((eb) => eb.and({ kind: 'item', childId }))
      .groupBy('name')
      .orderBy('plays', 'desc')
      .orderBy('name')
      .limit(LOOKED_THROUGH)
      .execute();
  }

  return {
    async 'history.recent'(_, child) {
      const plays = await db
        .selectFrom('plays')
        .select(['uri', 'startedAt'])
        .where('childId', '=', child.childId)
        .orderBy('id', 'desc')
        .limit(LOOKED_THROUGH)
        .execute();
      const allowed = await withAllowedItems(context, await rules.gateFor(child), plays);
      return allowed
        .filter(({ item }) => !hasOutgrown(child, item))
        .slice(0, HISTORY_SIZE)
        .map(({ row, item }) => ({ item, playedAt: row.startedAt }));
    },

    async 'history.top'(_, child) {
      const rows = await (child.look === 'big' ? ownTop : householdTop)(child);
      return (await withAllowedItems(context, await rules.gateFor(child), rows))
        .filter(({ item }) => item.kind === 'track' && item.available && !hasOutgrown(child, item))
        .slice(0, TOP_SIZE)
        .map(({ row, item }) => ({ item, plays: row.plays }));
    },

    async 'discovery.approved'(_, child) {
      const approvals = await db
        .selectFrom('approvals')
        .select('uri')
        .where('childId', '=', child.childId)
        .where((eb) => eb.or([eb('uri', 'like', '%:track:%'), eb('uri', 'like', '%:episode:%')]))
        .orderBy('createdAt', 'desc')
        .execute();
      return (await withAllowedItems(context, await rules.gateFor(child), approvals)).map(({ item }) => item);
    },
  };
}

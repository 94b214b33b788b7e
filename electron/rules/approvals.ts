import { sql } from 'kysely';
import { AppError } from '#shared/errors.ts';
import { type Entry, grows, isItem, TUNES_URI, type Uri } from '#shared/music.ts';
import { firstFew, quoted } from '#shared/text.ts';
import type { Catalogue } from '../catalogue/index.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { childName } from '../household/childName.ts';
import type { Clock } from '../platform/clock.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import type { RuleChanges } from './changes.ts';
import { uriList } from './grants.ts';

/** A parent's answer about items that came into an approved album or book. */
interface Review {
  childId: string;
  holder: Uri;
  uris: Uri[];
  approved: boolean;
}

export interface Approvals {
  /** An album or a book is approved for the items that it holds now, less those that a parent declined. */
  approve: (childId: string, uris: Uri[], parentId: string) => Promise<void>;
  withdraw: (childId: string, uris: Uri[], parentId: string) => Promise<void>;
  review: (review: Review, parentId: string) => Promise<void>;
  /** `listOldApprovals` for the albums that need the network. One that cannot be read is left for the next start. */
  listOldRemoteOnes: () => Promise<void>;
}

/** An album or a book. The built-in tunes are the product's own, so later ones need no review. */
export function isItemised(uri: Uri): boolean {
  return /^[^:]+:(album|show):/.test(uri) && !grows(uri) && uri !== TUNES_URI;
}

/** A playlist or an artist holds more than a parent can judge at once. */
export function isApprovable({ kind }: Entry): boolean {
  return kind !== 'playlist' && kind !== 'artist';
}

const listOf = (...lists: Uri[][]): string => JSON.stringify([...new Set(lists.flat())]);

export const titlesOf = (entries: Entry[]): string => firstFew(entries.map(({ title }) => quoted(title)));

/** With no word in the log, and no snapshot: enough for what the product itself vouches for. */
export async function addApprovals(
  { db, clock }: { db: FamilyDb; clock: Clock },
  childId: string,
  uris: Uri[],
): Promise<void> {
  await sql`insert or ignore into approvals (child_id, uri, created_at)
    select ${childId}, value, ${clock.now()} from ${anyOf(uris)}`.execute(db);
}

/**
 * Version 9 of `family.db` kept no list of what an album or a book was approved for. Each is given the
 * items that `itemsOf` finds in it, or left for later if that answers null.
 */
export async function listOldApprovals(
  db: FamilyDb,
  itemsOf: (uri: Uri, parentId: string) => Promise<Uri[] | null>,
): Promise<void> {
  const rows = await db
    .selectFrom('approvals')
    .innerJoin('children', 'children.id', 'childId')
    .select(['uri', 'parentId'])
    .distinct()
    .where('items', 'is', null)
    .execute();
  for (const { uri, parentId } of rows.filter((row) => isItemised(row.uri))) {
    const items = await itemsOf(uri, parentId);
    const unlisted = db.updateTable('approvals').where('uri', '=', uri).where('items', 'is', null);
    if (items) await unlisted.set({ items: listOf(items) }).execute();
    await yieldToEventLoop();
  }
}

/** Latest first. */
export async function approvalsOf(db: FamilyDb, childId: string): Promise<Uri[]> {
  const rows = await db
    .selectFrom('approvals')
    .select('uri')
    .where('childId', '=', childId)
    .orderBy('createdAt', 'desc')
    .execute();
  return rows.map(({ uri }) => uri);
}

export function createApprovals(deps: {
  db: FamilyDb;
  clock: Clock;
  catalogue: Catalogue;
  changes: RuleChanges;
  afterApproving: (childId: string, uris: Uri[]) => Promise<void>;
}): Approvals {
  const { db, clock, catalogue, changes, afterApproving } = deps;

  async function itemsIn(uri: Uri, parentId: string): Promise<Entry[]> {
    return (await catalogue.contents(uri, { listener: { role: 'parent', parentId } })).filter(isItem);
  }

  const urisIn = async (uri: Uri, parentId: string): Promise<Uri[]> =>
    (await itemsIn(uri, parentId)).map((item) => item.uri);

  /** Rewrites the two lists of an approval. False when there is no such approval. */
  async function amend(
    transaction: FamilyDb,
    key: { childId: string; uri: Uri },
    lists: (items: Uri[], declined: Uri[]) => { items: string; declined?: string },
  ): Promise<boolean> {
    const row = await transaction
      .selectFrom('approvals')
      .select(['items', 'declined'])
      .where((eb) => eb.and(key))
      .executeTakeFirst();
    if (!row) return false;
    await transaction
      .updateTable('approvals')
      .set(lists(uriList(row.items), uriList(row.declined)))
      .where((eb) => eb.and(key))
      .execute();
    return true;
  }

  return {
    async approve(childId, uris, parentId) {
      const name = await childName(db, childId);
      const entries = await catalogue.describe(uris, { role: 'parent', parentId });
      if (!entries.every(isApprovable)) {
        throw new AppError(
          'INVALID_INPUT',
          'Une playlist ou un artiste ne s’approuve pas en bloc\u00a0: ajoutez ses titres à une playlist partagée.',
        );
      }
      const shown = new Map<Uri, Uri[]>();
      for (const uri of uris.filter(isItemised)) {
        shown.set(uri, await urisIn(uri, parentId));
        await yieldToEventLoop();
      }
      await catalogue.save(entries);
      await db.transaction().execute(async (transaction) => {
        await addApprovals({ db: transaction, clock }, childId, uris);
        for (const [uri, held] of shown) {
          await amend(transaction, { childId, uri }, (items, declined) => ({
            items: listOf(
              items,
              held.filter((item) => !declined.includes(item)),
            ),
          }));
        }
      });
      await afterApproving(childId, uris);
      const summary = `Approuvé pour ${name}\u00a0: ${titlesOf(entries)}`;
      changes.announce({ kind: 'rule_change', summary, childId, parentId });
    },
    listOldRemoteOnes: () =>
      listOldApprovals(db, async (uri, parentId) =>
        catalogue.traitsOf(uri).listsOffline ? null : urisIn(uri, parentId).catch(() => null),
      ),
    async withdraw(childId, uris, parentId) {
      const name = await childName(db, childId);
      const rows = await db
        .deleteFrom('approvals')
        .where('childId', '=', childId)
        .where('uri', 'in', anyOf(uris))
        .returning('uri')
        .execute();
      if (rows.length === 0) return;
      const entries = await catalogue.recall(
        rows.map(({ uri }) => uri),
        { role: 'parent', parentId },
      );
      const summary = `Approbation retirée pour ${name}\u00a0: ${titlesOf(entries)}`;
      changes.announce({ kind: 'rule_change', summary, childId, parentId });
    },
    async review({ childId, holder, uris, approved }, parentId) {
      const name = await childName(db, childId);
      const asked = new Set(uris);
      const held = isItemised(holder) ? await itemsIn(holder, parentId) : [];
      const entries = held.filter(({ uri }) => asked.has(uri));
      const answered = entries.map(({ uri }) => uri);
      const others = (list: Uri[]): Uri[] => list.filter((uri) => !answered.includes(uri));
      const amended =
        entries.length > 0 &&
        (await db.transaction().execute((transaction) =>
          amend(transaction, { childId, uri: holder }, (items, declined) => ({
            items: listOf(others(items), approved ? answered : []),
            declined: listOf(others(declined), approved ? [] : answered),
          })),
        ));
      if (!amended) throw new AppError('NOT_FOUND', 'Cette nouveauté n’est plus à vérifier.');
      const summary = `${approved ? 'Approuvé' : 'Écarté'} pour ${name}\u00a0: ${titlesOf(entries)}`;
      changes.announce({ kind: 'rule_change', summary, childId, parentId });
    },
  };
}

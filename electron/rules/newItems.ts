import type { NewItem } from '#shared/contract/newItems.ts';
import type { Notice } from '#shared/household.ts';
import { type Entry, isItem } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import { counted } from '#shared/text.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import type { Gate } from './gate.ts';
import { uriList } from './grants.ts';
import { awaitsApproval } from './verdict.ts';

interface Deps {
  gateFor: (listener: Listener) => Promise<Gate>;
  db: FamilyDb;
  catalogue: Catalogue;
}

/** What has come into a child's approved albums and books since, and lacks nothing but a parent's approval. */
export async function newItemsOf(
  { db, catalogue, gateFor }: Deps,
  childId: string,
  where: 'local' | 'everywhere',
): Promise<NewItem[]> {
  const rows = await db
    .selectFrom('approvals')
    .innerJoin('children', 'children.id', 'childId')
    .select(['uri', 'items', 'declined', 'parentId'])
    .where('childId', '=', childId)
    .where('items', 'is not', null)
    .orderBy('approvals.createdAt')
    .execute();
  const parentId = rows[0]?.parentId;
  if (parentId === undefined) return [];
  const gate = await gateFor({ role: 'child', childId, parentId });
  if (!gate.strict) return [];

  const listener = { role: 'parent', parentId } as const;
  const answers = new Map(rows.map((row) => [row.uri, new Set([row.items, row.declined].flatMap(uriList))]));
  const asked = [...answers.keys()].filter(
    (uri) => where === 'everywhere' || catalogue.traitsOf(uri).listsOffline,
  );
  const waiting: NewItem[] = [];
  for (const holder of await catalogue.recall(asked, listener)) {
    const answered = answers.get(holder.uri) ?? new Set();
    if (isItem(holder) || !holder.available) continue;
    // Listing a remote album costs a call, which is only worth it when its length has changed.
    if (!catalogue.traitsOf(holder.uri).listsOffline && holder.total === answered.size) continue;
    const contents = await catalogue.contents(holder.uri, { listener }).catch((): Entry[] => []);
    for (const item of contents.filter(isItem)) {
      if (!answered.has(item.uri) && awaitsApproval(gate, item)) waiting.push({ holder, item });
    }
    await yieldToEventLoop();
  }
  return waiting;
}

/** Needs no network, so it leaves out remote albums. */
export async function newItemNotices(deps: Deps): Promise<Notice[]> {
  const notices: Notice[] = [];
  const children = await deps.db.selectFrom('children').select(['id', 'name']).orderBy('createdAt').execute();
  for (const { id, name } of children) {
    const { length } = await newItemsOf(deps, id, 'local');
    if (length === 0) continue;
    notices.push({
      key: `new-items:${id}`,
      level: 'info',
      title: `${counted(length, 'nouveauté')} à vérifier pour ${name}`,
      message: 'Ce qui arrive dans un album ou une histoire après votre approbation attend votre accord.',
      action: { label: 'Vérifier', route: `/settings?section=approvals&child=${id}` },
    });
  }
  return notices;
}

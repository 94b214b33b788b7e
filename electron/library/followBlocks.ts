import { isItem, type Item, type Uri } from '#shared/music.ts';
import type { FamilyDb } from '../db/schema.ts';
import { blockFinder, type BlockRule } from '../rules/blockFinder.ts';
import { uriList } from '../rules/grants.ts';
import { itemsOf } from './files/items.ts';
import { playingOrder } from './files/members.ts';
import { entriesMatching } from './files/search.ts';
import type { View } from './files/view.ts';
import { baseIdOf, filesUri, partsOf, recordingUri } from './identity.ts';

/** Parents-only files count too, as they may be opened or copied later. */
const AS_A_PARENT = { listener: { role: 'parent', parentId: '' } } as const;

const LONGEST_JINGLE_MS = 120_000;

const isRelease = (kind: string | null): kind is 'album' | 'show' => kind === 'album' || kind === 'show';

async function* namedBy(view: View, block: BlockRule): AsyncGenerator<{ uri: Uri; item?: Item }> {
  const refuses = blockFinder([{ ...block, follows: [] }]);
  for (const kind of isRelease(block.kind) ? [block.kind] : (['track', 'episode'] as const)) {
    for await (const entry of entriesMatching(view, { text: block.name, kind, page: 0 }, AS_A_PARENT))
      if (refuses(entry)) yield { uri: entry.uri, item: isItem(entry) ? entry : undefined };
  }
}

/** A book is an album once its folder is marked as music. */
async function booksOf(view: View, block: BlockRule): Promise<Uri[]> {
  const own = isRelease(partsOf(block.uri ?? '').kind) ? [block.uri ?? ''] : [];
  const named = own.length > 0 ? [] : await Array.fromAsync(namedBy(view, block), ({ uri }) => uri);
  return [...new Set([...own, ...named, ...(block.follows ?? [])])]
    .map(partsOf)
    .flatMap(({ kind, id }) => (isRelease(kind) ? [filesUri('show', id), filesUri('album', id)] : []));
}

async function itemsBlocked(view: View, block: BlockRule, books: Uri[]): Promise<Item[]> {
  const ids = (await Array.fromAsync(books, (book) => playingOrder(view, book))).flat();
  if (isRelease(block.kind)) return itemsOf(view, ids);
  const own = await itemsOf(view, [partsOf(block.uri ?? '').id]);
  if (own.length > 0) return own;
  return (await Array.fromAsync(namedBy(view, block))).flatMap(({ item }) => item ?? []);
}

/** The recordings that other items hold too: under another title, or as the short theme tune of a series. */
function sharedWithOthers(view: View, items: Item[]): Set<Uri> {
  if (items.length === 0) return new Set();
  const ids = items.map(({ uri }) => partsOf(uri).id);
  const rows = view.all<{ sound: string }>(
    `WITH blocked AS (SELECT value FROM json_each(?)), copied AS (SELECT value FROM json_each(?))
     SELECT DISTINCT sound FROM files
     WHERE sound IN (SELECT sound FROM files WHERE id IN copied)
       AND (id NOT IN copied OR (coalesce(ownId, id) NOT IN blocked AND durationMs <= ${LONGEST_JINGLE_MS}))`,
    JSON.stringify(ids),
    JSON.stringify(ids.map(baseIdOf)),
  );
  return new Set(rows.map(({ sound }) => recordingUri(sound)));
}

/**
 * Notes which recordings and books each block matches today, so that it still holds them under another name.
 * Nothing is ever taken off its list: a parent lifts the block instead.
 */
export async function followBlocks(db: FamilyDb, view: View, which: 'new' | 'all'): Promise<void> {
  if (view.folders.length === 0) return;
  const rows = await db
    .selectFrom('blocks')
    .selectAll()
    .$if(which === 'new', (query) => query.where('follows', 'is', null))
    .execute();
  for (const row of rows) {
    const block = { ...row, follows: uriList(row.follows) };
    const books = isRelease(block.kind) ? await booksOf(view, block) : [];
    const items = await itemsBlocked(view, block, books);
    const followed = new Set([...block.follows, ...books]);
    const fresh = items.flatMap(({ recording }) =>
      recording && !followed.has(recording) ? [recording] : [],
    );
    const spared = sharedWithOthers(view, block.kind === 'track' || fresh.length === 0 ? [] : items);
    const follows = JSON.stringify([...followed.union(new Set(fresh).difference(spared))]);
    if (follows === row.follows) continue;
    await db
      .updateTable('blocks')
      .set({ follows })
      .where((eb) => eb.and({ id: row.id, createdAt: row.createdAt, name: row.name }))
      .execute();
  }
}

import type { Entry, EntryKind } from '#shared/music.ts';
import type { Ask, SearchQuery } from '../../catalogue/source.ts';
import { artistIdOf, linesOf, filesUri } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import { answersTo, wordsOf } from '../../catalogue/typedWords.ts';
import { collectionsOf } from './collections.ts';
import { itemsOf } from './items.ts';
import { scopeOf } from './scope.ts';
import { folderUris, offers } from './shelves.ts';
import type { View } from './view.ts';

/** The first batch mostly fills the page; later ones grow, for the searches where most is refused. */
const BATCH = { first: 32, largest: 512 };

type Match = Pick<FileRow, 'id' | 'dir' | 'albumId' | 'artists'> & { n: number };

/** Full-text queries, best first. Ranking every match would cost more than the whole search. */
function queriesFor(words: string[], kind: EntryKind): string[] {
  const [name, anywhere] =
    kind === 'artist'
      ? ['artists', 'artists']
      : kind === 'album' || kind === 'show'
        ? ['album', 'album artists genres']
        : ['title', 'title album artists genres'];
  const phrase = `"${words.join(' ')}"`;
  const each = `(${words.map((word) => `"${word}"*`).join(' ')})`;
  return [
    ...new Set([
      `{${name}}: ^${phrase}`,
      `{${name}}: ^${phrase}*`,
      `{${name}}: ${each}`,
      `{${anywhere}}: ${each}`,
    ]),
  ];
}

/** Batches of the ids that `idsOf` draws from the matching files, each id once. */
async function* matchingIds(
  view: View,
  queries: string[],
  idsOf: (match: Match) => string[],
): AsyncGenerator<string[]> {
  const seen = new Set<string>();
  let size = BATCH.first;
  for (const query of queries) {
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows: Match[] = view.all(
        `SELECT n, id, dir, albumId, files.artists FROM words JOIN files ON n = words.rowid
         WHERE words MATCH ? AND words.rowid > CAST(? AS INTEGER) ORDER BY words.rowid LIMIT ${size}`,
        query,
        after,
      );
      after = rows[size - 1]?.n;
      if (after !== undefined) size = Math.min(2 * size, BATCH.largest);
      yield rows.flatMap(idsOf).filter((id) => !seen.has(id) && seen.add(id));
      if (after !== undefined) await yieldToEventLoop();
    }
  }
}

/** Everything of a kind that answers to the text, best first, read only as far as it is consumed. */
export async function* entriesMatching(
  view: View,
  { text, kind, among }: SearchQuery,
  { listener, signal }: Ask,
): AsyncGenerator<Entry> {
  const words = wordsOf(text);
  if (words.length === 0 || kind === 'playlist') return;
  if (kind === 'folder') {
    yield* collectionsOf(view, folderUris(view, listener, words), listener);
    return;
  }
  const scope = scopeOf(view, kind, listener, among);
  if (scope?.length === 0) return;
  const narrowed = scope ? ` AND {directories}: ("${scope.join('" OR "')}")` : '';
  const queries = queriesFor(words, kind).map((query) => query + narrowed);

  function idsOf(match: Match): string[] {
    if (!offers(view.locationOf(match), kind, listener)) return [];
    if (kind === 'artist')
      return linesOf(match.artists)
        .filter((name) => answersTo(name, words))
        .map(artistIdOf);
    return [kind === 'album' || kind === 'show' ? match.albumId : match.id];
  }

  for await (const ids of matchingIds(view, queries, idsOf)) {
    signal?.throwIfAborted();
    if (kind === 'track' || kind === 'episode') yield* await itemsOf(view, ids);
    else
      yield* collectionsOf(
        view,
        ids.map((id) => filesUri(kind, id)),
        listener,
      );
  }
}

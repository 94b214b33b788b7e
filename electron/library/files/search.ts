import type { Entry, EntryKind } from '#shared/music.ts';
import { DISTANCE, type Matcher, matcherFor, nearestFirst } from '../../catalogue/search/matching.ts';
import type { Ask, SearchQuery } from '../../catalogue/source.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import { chaptersOf } from '../chapters/chapters.ts';
import { nameOf } from '../folders/folder.ts';
import { artistIdOf, itemIdOf, linesOf, filesUri } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { collectionsOf } from './collections.ts';
import { itemsOf } from './items.ts';
import { scopeOf } from './scope.ts';
import { type Columns, exactQueries, forgivingNets } from './searchQueries.ts';
import { foldersFor, offers } from './shelves.ts';
import type { View } from './view.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The first batch mostly fills the page; later ones grow. Guesses are ranked within their batch, so theirs is larger. */
const BATCH = { first: 32, guesses: 128, largest: 512 };

const MATCH_COLUMNS = [
  'id',
  'ownId',
  'dir',
  'title',
  'albumId',
  'album',
  'albumArtist',
  'artists',
  'genres',
  'chapters',
  'durationMs',
] as const;
const SELECTED = MATCH_COLUMNS.map((column) => `files.${column}`).join();

type Match = Pick<FileRow, (typeof MATCH_COLUMNS)[number]> & { n: number };

/** Something that a file leads to, with its names, its title first. */
interface Named {
  id: string;
  names: string[];
}

interface Searched extends Columns {
  namedIn: (file: Match) => Named[];
}

const creditsOf = (file: Match): string[] => [file.artists, file.albumArtist ?? '', file.genres];

const ITEMS: Searched = {
  name: 'title',
  anywhere: 'title album artists genres',
  namedIn(file) {
    const names = [file.title, file.album, ...creditsOf(file)];
    const chapters = chaptersOf(file).map(({ suffix, title }) => ({
      id: itemIdOf(file) + suffix,
      names: [title, ...names],
    }));
    return chapters.length > 0 ? chapters : [{ id: itemIdOf(file), names }];
  },
};

const SEARCHED: Partial<Record<EntryKind, Searched>> = {
  track: ITEMS,
  episode: ITEMS,
  album: {
    name: 'album',
    anywhere: 'album artists genres',
    namedIn: (file) => [{ id: file.albumId, names: [file.album, ...creditsOf(file)] }],
  },
  // A child asks for a story by its own title, not by that of the collection that holds it.
  show: {
    name: 'album',
    anywhere: ITEMS.anywhere,
    namedIn: (file) =>
      [file, ...chaptersOf(file)].map(({ title }) => ({
        id: file.albumId,
        names: [file.album, title, ...creditsOf(file)],
      })),
  },
  artist: {
    name: 'artists',
    anywhere: 'artists',
    namedIn: (file) => linesOf(file.artists).map((name) => ({ id: artistIdOf(name), names: [name] })),
  },
};

async function* filesMatching(view: View, query: string, size: number): AsyncGenerator<Match[]> {
  for (let after: number | undefined = 0; after !== undefined; size = Math.min(2 * size, BATCH.largest)) {
    const rows: Match[] = view.all(
      `SELECT n, ${SELECTED} FROM words JOIN files ON n = words.rowid
       WHERE words MATCH ? AND words.rowid > CAST(? AS INTEGER) ORDER BY words.rowid LIMIT ${size}`,
      query,
      after,
    );
    after = rows[size - 1]?.n;
    yield rows;
    if (after !== undefined) await yieldToEventLoop();
  }
}

/** A full-text query, and the distance under which what it finds is kept. */
interface Pass {
  query: string;
  limit: number;
  size: number;
}

/** Nothing is guessed until the exact matches have run out. */
async function* passesOf(
  view: View,
  matcher: Matcher,
  columns: Columns,
  vocabulary?: Vocabulary,
): AsyncGenerator<Pass> {
  for (const query of exactQueries(matcher.words, columns))
    yield { query, limit: DISTANCE.forgiven, size: BATCH.first };
  const typed = matcher.typed();
  if (!typed || !vocabulary) return;
  for (const { query, limit } of forgivingNets(typed, await vocabulary(view), columns))
    yield { query, limit: DISTANCE.forgiven + limit, size: BATCH.guesses };
}

/** Everything of a kind that answers to the text, best first, read only as far as it is consumed. */
export async function* entriesMatching(
  view: View,
  search: SearchQuery,
  { listener, signal }: Ask,
  vocabulary?: Vocabulary,
): AsyncGenerator<Entry> {
  const { kind, among } = search;
  const matcher = matcherFor(search);
  if (kind === 'folder') {
    const folders = nearestFirst(foldersFor(view, listener), (folder) =>
      matcher.distanceTo([nameOf(folder)]),
    );
    yield* collectionsOf(
      view,
      folders.map(({ id }) => filesUri(kind, id)),
      listener,
    );
    return;
  }
  const searched = SEARCHED[kind];
  if (matcher.words.length === 0 || !searched || kind === 'playlist') return;
  const scope = scopeOf(view, kind, listener, among);
  if (scope?.length === 0) return;
  const narrowed = scope ? ` AND {directories}: ("${scope.join('" OR "')}")` : '';
  const seen = new Set<string>();

  for await (const { query, limit, size } of passesOf(view, matcher, searched, vocabulary)) {
    for await (const files of filesMatching(view, query + narrowed, size)) {
      signal?.throwIfAborted();
      const unseen = files
        .filter((file) => offers(view.locationOf(file), kind, listener))
        .flatMap(searched.namedIn)
        .filter(({ id }) => !seen.has(id));
      const ids = nearestFirst(unseen, ({ names }) => matcher.distanceTo(names), limit)
        .map(({ id }) => id)
        .filter((id) => !seen.has(id) && seen.add(id));
      if (kind === 'track' || kind === 'episode') yield* await itemsOf(view, ids);
      else
        yield* collectionsOf(
          view,
          ids.map((id) => filesUri(kind, id)),
          listener,
        );
    }
  }
}

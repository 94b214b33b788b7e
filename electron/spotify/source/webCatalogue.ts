import { z } from 'zod';
import { DAY, MINUTE } from '#shared/calendar.ts';
import { hasCode } from '#shared/errors.ts';
import { SEARCH } from '#shared/music.ts';
import type { SpotifyKind, SpotifyName } from '../addresses.ts';
import type { Cache } from '../api/cache.ts';
import type { Api, Caller } from '../api/client.ts';
import { page, parsed, type RawThing, searchResults, thing } from '../api/shapes.ts';
import type { Logins } from '../auth/logins.ts';
import { isBecause, SpotifyError } from '../failures.ts';

/** How long an answer is used without asking again. */
export const FRESH_MS = { thing: 7 * DAY, list: DAY, playlist: 5 * MINUTE } as const;
const MARKET = { market: 'FR' };
const MAX_SEARCH_OFFSET = 1000;

/** Where each collection lists its contents, and how far it is worth the quota to read. */
const LISTINGS = {
  album: { path: 'tracks', limit: 50, maxPages: 20 },
  show: { path: 'episodes', limit: 50, maxPages: 10 },
  artist: { path: 'albums', limit: 10, maxPages: 5 },
  playlist: { path: 'items', limit: 50, maxPages: 200 },
} as const;

const keptPage = z.object({ things: z.array(thing), more: z.boolean() });
export type RawPage = z.infer<typeof keptPage>;

/** Spotify's catalogue calls, each answered from the cache when it can be. */
export interface WebCatalogue {
  search: (caller: Caller, words: string, kind: SpotifyKind, pageNumber: number) => Promise<RawPage>;
  find: (caller: Caller, name: SpotifyName) => Promise<RawThing | null>;
  contents: (caller: Caller, name: SpotifyName) => Promise<RawThing[]>;
  ownPlaylists: (caller: Caller, pageNumber: number) => Promise<RawPage>;
}

/** Spotify lists a show's newest episode first, and a story is heard from its start. An audiobook's chapters are numbered. */
function inListeningOrder(episodes: RawThing[]): RawThing[] {
  const chapters = episodes.flatMap((each) =>
    'chapter_number' in each && each.chapter_number !== null ? [each] : [],
  );
  if (chapters.length === 0) return episodes.toReversed();
  if (!chapters.some(({ is_playable }) => is_playable)) throw new SpotifyError('audiobookClosed');
  return chapters.toSorted((a, b) => Number(a.chapter_number) - Number(b.chapter_number));
}

export function createWebCatalogue({
  api,
  cache,
  logins,
}: {
  api: Api;
  cache: Cache;
  logins: Logins;
}): WebCatalogue {
  async function keep({ parentId }: Caller, values: [string, unknown][]): Promise<void> {
    // An answer that comes after a disconnection must not refill the cache.
    if (await logins.isConnected(parentId)) cache.write(parentId, values);
  }

  async function cached<T>(
    caller: Caller,
    key: string,
    freshMs: number,
    shape: z.ZodType<T>,
    fetch: () => Promise<T>,
  ) {
    const kept = cache.read(caller.parentId, key, shape);
    if (kept && kept.ageMs < freshMs) return kept.value;
    try {
      const value = await fetch();
      await keep(caller, [[key, value]]);
      return value;
    } catch (error) {
      const outOfReach = hasCode(error, 'NETWORK', 'NETWORK_BLOCKED', 'RATE_LIMITED', 'QUOTA_EXCEEDED');
      if (kept && outOfReach && caller.spender !== 'playing') return kept.value;
      throw error;
    }
  }

  /** What a list shows is kept singly too, so that playing it takes no look-up. */
  function cachedPage(
    caller: Caller,
    key: string,
    freshMs: number,
    fetch: () => Promise<RawPage>,
  ): Promise<RawPage> {
    return cached(caller, key, freshMs, keptPage, async () => {
      const found = await fetch();
      const whole = found.things.filter((each) => each.type !== 'episode' || each.show !== null);
      await keep(
        caller,
        whole.map((each) => [`spotify:${each.type}:${each.id}`, each]),
      );
      return found;
    });
  }

  async function find(caller: Caller, { kind, id, uri }: SpotifyName): Promise<RawThing | null> {
    const query = kind === 'artist' ? {} : MARKET;
    try {
      return await cached(
        caller,
        uri,
        kind === 'playlist' ? FRESH_MS.playlist : FRESH_MS.thing,
        thing,
        async () => ({
          ...parsed(thing, await api(caller, 'GET', `/${kind}s/${id}`, { query })),
          // A relinked track answers with its twin's id, but the family's lists know it by this one.
          id,
        }),
      );
    } catch (error) {
      if (kind === 'playlist' && isBecause(error, 'notFound', 'refused'))
        throw new SpotifyError('foreignPlaylist');
      if (isBecause(error, 'notFound')) return null;
      throw error;
    }
  }

  async function contents(caller: Caller, name: SpotifyName): Promise<RawThing[]> {
    const { kind, id } = name;
    if (kind === 'track' || kind === 'episode') return [];
    const { path, limit, maxPages } = LISTINGS[kind];
    // An album or a show lists its items without naming itself.
    const holder = kind === 'album' || kind === 'show' ? { [kind]: await find(caller, name) } : {};
    if (holder[kind] === null) throw new SpotifyError('notFound');
    const filter: Record<string, string> = {};
    if (kind === 'playlist') filter.additional_types = 'track,episode';
    if (kind === 'artist') filter.include_groups = 'album,single';

    const things: RawThing[] = [];
    for (let offset = 0, more = true; more && offset < limit * maxPages; offset += limit) {
      const freshMs = kind === 'playlist' ? FRESH_MS.playlist : FRESH_MS.list;
      const found = await cachedPage(caller, `${name.uri} ${offset}`, freshMs, async () => {
        const query = { ...MARKET, ...filter, limit, offset };
        const listed = parsed(page, await api(caller, 'GET', `/${kind}s/${id}/${path}`, { query }));
        return { ...listed, things: listed.things.map((each) => ({ ...each, ...holder })) };
      }).catch((error: unknown) => {
        throw kind === 'playlist' && isBecause(error, 'notFound', 'refused')
          ? new SpotifyError('foreignPlaylist')
          : error;
      });
      things.push(...found.things);
      more = found.more;
    }
    return kind === 'show' ? inListeningOrder(things) : things;
  }

  return {
    find,
    contents,
    async search(caller, words, kind, pageNumber) {
      const query = {
        ...MARKET,
        q: words,
        type: kind,
        limit: SEARCH.pageSize,
        offset: pageNumber * SEARCH.pageSize,
      };
      if (query.offset > MAX_SEARCH_OFFSET) return { things: [], more: false };
      return cachedPage(caller, `search ${kind} ${pageNumber} ${words}`, FRESH_MS.list, async () =>
        parsed(searchResults(kind), await api(caller, 'GET', '/search', { query })),
      );
    },
    ownPlaylists(caller, pageNumber) {
      const { limit } = LISTINGS.playlist;
      return cachedPage(caller, `playlists ${pageNumber}`, FRESH_MS.playlist, async () =>
        parsed(
          page,
          await api(caller, 'GET', '/me/playlists', { query: { limit, offset: pageNumber * limit } }),
        ),
      );
    },
  };
}

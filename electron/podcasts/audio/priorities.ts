import type { Uri } from '#shared/music.ts';
import type { FamilyDb } from '../../db/schema.ts';
import type { Copy } from './copies.ts';

/** How many episodes of each child's shows are fetched ahead. */
export const EPISODES_AHEAD = 3;

/** The lower its rank, the sooner an episode is fetched and the later it is dropped. The next ones rank from 1. */
export const RANK = { playing: -1, cherished: 0, other: EPISODES_AHEAD + 1 } as const;

/** What one child may hear of one show, in listening order. */
export interface ChildShow<Episode> {
  childId: string;
  episodes: Episode[];
}

export interface Listening {
  /** The latest first. */
  places: { childId: string; uri: Uri; finished: number }[];
  /** Favourites, and what playlists hold. */
  loved: Uri[];
}

export async function readListening(db: FamilyDb): Promise<Listening> {
  const places = await db
    .selectFrom('resumePoints')
    .select(['childId', 'uri', 'finished'])
    .where('uri', 'like', 'podcast:%')
    .orderBy('updatedAt', 'desc')
    .orderBy('finished')
    .execute();
  const loved = await db
    .selectFrom('favourites')
    .select('uri')
    .where('uri', 'like', 'podcast:%')
    .union(db.selectFrom('playlistItems').select('uri').where('uri', 'like', 'podcast:%'))
    .execute();
  return { places, loved: loved.map(({ uri }) => uri) };
}

/** The episodes that a child has not finished, from where « Lire tout » would start. */
function nextOf({ childId, episodes }: ChildShow<{ uri: Uri }>, { places }: Listening): Uri[] {
  const uris = episodes.map(({ uri }) => uri);
  const inShow = new Set(uris);
  const own = places.filter((place) => place.childId === childId && inShow.has(place.uri));
  const finished = new Set(own.flatMap((place) => (place.finished ? [place.uri] : [])));
  const from = own[0] ? uris.indexOf(own[0].uri) : 0;
  return [...uris.slice(from), ...uris.slice(0, from)].filter((uri) => !finished.has(uri));
}

/** The rank of each episode that is worth having on disk. */
export function ranksOf(shows: ChildShow<{ uri: Uri }>[], listening: Listening): Map<Uri, number> {
  const begun = listening.places.flatMap(({ uri, finished }) => (finished ? [] : [uri]));
  const ranks = new Map<Uri, number>([...begun, ...listening.loved].map((uri) => [uri, RANK.cherished]));
  for (const show of shows) {
    for (const [index, uri] of nextOf(show, listening).slice(0, EPISODES_AHEAD).entries())
      ranks.set(uri, Math.min(index + 1, ranks.get(uri) ?? RANK.other));
  }
  return ranks;
}

/** The copies to drop in order to free `bytes`, among those that rank after `rank`. They may not be enough. */
export function toDrop(copies: Copy[], ranks: Map<Uri, number>, rank: number, bytes: number): Copy[] {
  const rankOf = ({ uri }: Copy): number => ranks.get(uri) ?? RANK.other;
  const candidates = copies
    .filter((copy) => rankOf(copy) > rank)
    .toSorted((a, b) => rankOf(b) - rankOf(a) || a.savedAt - b.savedAt);
  const dropped: Copy[] = [];
  let missing = bytes;
  for (const copy of candidates) {
    if (missing <= 0) break;
    dropped.push(copy);
    missing -= copy.size;
  }
  return dropped;
}

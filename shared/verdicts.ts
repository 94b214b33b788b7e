import type { Entry, EntryKind, Uri } from './music.ts';
import type { Block, Refusal } from './rules.ts';

/** What one child gets of an entry. A collection is marked by its items, however they reach the child. */
export interface Mark {
  childId: string;
  state: 'allowed' | 'partly' | 'refused';
  /** Why not. For a collection, the commonest reason. */
  refusal: Refusal | null;
  /** How many of a collection's items pass. Null for an item, and when the items are not known. */
  heard: { allowed: number; total: number } | null;
}

/** What lets something through: the child's level alone, or an approval or a playlist. */
export type Passage = { kind: 'level' } | { kind: EntryKind; uri: Uri; title: string };

/** A mark, with all that a parent needs in order to change it. */
export interface Verdict extends Mark {
  uri: Uri;
  /** The block that holds it back, or all of its items. */
  block: Block | null;
  /** Approving it would let more of it through. */
  liftable: boolean;
  /** It has an approval of its own, which can be withdrawn. */
  approved: boolean;
  /** What lets it through, or some of its items, that approval aside. */
  through: Passage[];
  /** The items that the enhanced level's lists would hold back, had a parent not given them. */
  sensitive: { title: string; refusal: Refusal }[];
  /** It is allowed, but the time of day holds it back. */
  notNow: Refusal | null;
}

export const MOST_VERDICTS_A_CALL = 200;

export type BlockTarget = Omit<Block, 'id' | 'childId'>;

/** The block on this very entry. A folder or a playlist has none. */
export function blockOf({ kind, title: name, artists, uri }: Entry): BlockTarget | null {
  if (kind === 'folder' || kind === 'playlist') return null;
  if (kind === 'artist') return { kind, name, artist: null, uri: null };
  if (kind === 'show') return { kind, name, artist: null, uri };
  return { kind: kind === 'album' ? 'album' : 'track', name, artist: artists[0] ?? null, uri };
}

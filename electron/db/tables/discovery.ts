import type { Generated } from 'kysely';
import type { Flag } from './columns.ts';

export interface DiscoveryTables {
  /** What a remote search found on `date`, as a JSON list of URIs. */
  dailySearches: { name: string; date: string; uris: string };
  /** The household's plays by item, kept by triggers on `plays`. */
  playTotals: { uri: string; plays: number };
  requests: {
    id: Generated<number>;
    childId: string;
    kind: 'time' | 'song' | 'story';
    text: string;
    askedAt: number;
    /** The day on which it was asked, then answered. */
    date: string;
    /** That day's minutes at the time: more of them since is a yes to a request for time. */
    budgetMs: number;
    answer: Generated<'waiting' | 'yes' | 'no' | 'later'>;
    /** The item that was given. */
    uri: string | null;
    /** The child has read « plus tard ». Any other answer is deleted once read. */
    seen: Generated<Flag>;
  };
}

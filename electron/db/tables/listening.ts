import type { Generated } from 'kysely';
import type { Flag } from './columns.ts';

export interface ListeningTables {
  /** An `Entry` as JSON, so that no list needs the network. */
  savedEntries: { uri: string; snapshot: string };
  /** `id` gives the order of plays, whatever the clock did. */
  plays: {
    id: Generated<number>;
    childId: string;
    uri: string;
    collectionUri: string | null;
    /** The local date and hour at which it started. */
    date: string;
    hour: number;
    startedAt: number;
    endedAt: number | null;
    /** Audible time, raised every few seconds while it plays. */
    listenedMs: Generated<number>;
    story: Generated<Flag>;
    /** Too short, so far, to count in a ranking. */
    skipped: Generated<Flag>;
  };
  /** A child's volume, modes and queue, as JSON. */
  keptPlayers: { childId: string; state: string };
  /** The covers of a child's wall, in their places, as a JSON list. */
  walls: { childId: string; uris: string };
  resumePoints: { childId: string; uri: string; positionMs: number; finished: Flag; updatedAt: number };
}

import type { Generated } from 'kysely';
import type { Block } from '#shared/rules.ts';
import type { Flag } from './columns.ts';

export interface RulesTables {
  ruleOverrides: { childId: string; overrides: string };
  childDays: {
    childId: string;
    date: string;
    usedMs: Generated<number>;
    /** The daily minutes in force when the child last listened that day, kept for the analytics. */
    limitMinutes: number | null;
    // `Day`, in `rules/day.ts`, says what these mean. The column `forgiven_ms` is no longer read.
    extraMinutes: Generated<number>;
    grantedUpToMs: Generated<number>;
    extraUntilMs: Generated<number>;
    paused: Generated<Flag>;
    pauseFromMs: Generated<number>;
    sleepAtMs: number | null;
    graceSpent: Generated<Flag>;
    freeMs: Generated<number>;
    pausedUntilMs: number | null;
    bedtimeStart: string | null;
    bedtimeItems: Generated<number>;
    bedtimeUri: string | null;
  };
  /** Both dates are included. A null child is every child. */
  daysOff: { childId: string | null; kind: 'holiday' | 'sick'; firstDate: string; lastDate: string };
  approvals: {
    childId: string;
    uri: string;
    createdAt: number;
    /** For an album or a book, a JSON list of the items that the parent was shown. Null covers all that it holds. */
    items: string | null;
    /** A JSON list of the items that came later, and that a parent chose not to approve. */
    declined: Generated<string>;
  };
  blocks: {
    id: Generated<number>;
    /** Null blocks for every child. */
    childId: string | null;
    kind: Block['kind'];
    name: string;
    artist: string | null;
    uri: string | null;
    /** A JSON list of the recordings and books that it has matched among the family's files. Null until looked for. */
    follows: string | null;
    createdAt: number;
  };
}

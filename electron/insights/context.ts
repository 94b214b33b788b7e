import type { Lines } from '#shared/contract/insights.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import type { RuleBook } from '../rules/index.ts';
import type { Shelf } from '../shelf/index.ts';

export interface Deps {
  db: FamilyDb;
  clock: Clock;
  paths: Paths;
  log: Log;
  desktop: Pick<Desktop, 'pickSavePath'>;
  catalogue: Pick<Catalogue, 'recall' | 'traitsOf'>;
  rules: Pick<RuleBook, 'verdicts' | 'rulesOf'>;
  shelf: Pick<Shelf, 'activeBlocks'>;
}

export interface Paging {
  before?: number;
  limit: number;
}

/** `rows` were read with a limit of one more, which tells whether a page follows. */
export function pageOf<T extends { id: number }>(rows: T[], { limit }: Paging, clock: Clock): Lines<T> {
  const lines = rows.slice(0, limit);
  return { lines, next: rows.length > limit ? (lines.at(-1)?.id ?? null) : null, now: clock.now() };
}

/** A `where` for one child, or for all of them. */
export function ofChild(childId: string | null): { childId?: string } {
  return childId === null ? {} : { childId };
}

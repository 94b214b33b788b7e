import { rmSync } from 'node:fs';
import { remembered, rememberedUpTo } from '../../platform/remembered.ts';
import { type Index, needsRebuilding, openIndex } from '../indexFile.ts';

const STATEMENTS_KEPT = 100;

const preparerOf = remembered((index: Index) => rememberedUpTo(STATEMENTS_KEPT, (sql) => index.prepare(sql)));

export interface IndexReader {
  /** The rows of a query, or none while the index is found damaged and not yet replaced. */
  all: <Row>(sql: string, ...values: (string | number)[]) => Row[];
  /** Readies the index for a scan: creates it, in place of a damaged one if need be. No worker may have it open. */
  ready: () => void;
  markDamaged: () => void;
  close: () => void;
}

/** Main's side of the index, opened on first use. Only the scan worker writes rows. */
export function createIndexReader(file: string, onDamage: () => void): IndexReader {
  let index: Index | undefined;
  let state: 'usable' | 'damaged' | 'closed' = 'usable';

  function shut(next: typeof state): void {
    index?.close();
    index = undefined;
    if (state !== 'closed') state = next;
  }

  function attempt<T>(query: (open: Index) => T): T | undefined {
    if (state !== 'usable') return undefined;
    try {
      return query((index ??= openIndex(file)));
    } catch (error) {
      if (!needsRebuilding(error)) throw error;
      shut('damaged');
      return undefined;
    }
  }

  return {
    all<Row>(sql: string, ...values: (string | number)[]) {
      const wasUsable = state === 'usable';
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- as with `prepare`, the caller names its query's row
      const rows = attempt((open) => preparerOf(open)(sql).all(...values) as Row[]);
      if (wasUsable && !rows) onDamage();
      return rows ?? [];
    },
    ready() {
      if (attempt(() => true) || state === 'closed') return;
      for (const suffix of ['-wal', '-shm', '']) rmSync(file + suffix, { force: true });
      index = openIndex(file);
      state = 'usable';
    },
    markDamaged: () => shut('damaged'),
    close: () => shut('closed'),
  };
}

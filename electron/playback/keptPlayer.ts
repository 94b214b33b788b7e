import { z } from 'zod';
import { SECOND } from '#shared/calendar.ts';
import { isItem, type Uri } from '#shared/music.ts';
import { type PlayerState, REPEAT_MODES } from '#shared/player.ts';
import type { Listener } from '#shared/session.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { RuleBook } from '../rules/index.ts';
import { currentOf, type Queue } from './queue.ts';

/** Of a longer queue, the items around the current one are kept. */
const MOST_KEPT = 1000;
const WRITE_AFTER_MS = SECOND;

const stored = z.object({
  choices: z.object({ volume: z.number().min(0).max(1), shuffle: z.boolean(), repeat: z.enum(REPEAT_MODES) }),
  from: z.string().nullable(),
  /** In playing order, each with its rank before shuffling. */
  items: z.array(z.tuple([z.string(), z.number()])),
  index: z.number(),
  positionMs: z.number().nullable(),
});

/** What a child finds again at their next sign-in. */
export interface Kept {
  choices: Pick<PlayerState, 'volume' | 'shuffle' | 'repeat'>;
  from: Uri | null;
  queue: Queue;
  positionMs: number | null;
}

export interface KeptPlayer {
  /** Less what the gate now refuses. `whole` is false when some items could not be recalled. */
  read: () => Promise<(Kept & { whole: boolean }) | null>;
  /** Soon, so that a slider that is dragged makes few writes. */
  write: (kept: Kept) => void;
  flush: () => Promise<void>;
}

export interface KeptPlayerDeps {
  db: FamilyDb;
  clock: Clock;
  log: Log;
  catalogue: Catalogue;
  rules: RuleBook;
}

function textOf({ queue, ...rest }: Kept): string {
  const first = Math.max(0, queue.index - MOST_KEPT / 10);
  const ranks = new Map(queue.original.map((item, rank) => [item, rank]));
  const items = queue.items.slice(first, first + MOST_KEPT).map((item) => [item.uri, ranks.get(item) ?? 0]);
  return JSON.stringify({ ...rest, items, index: queue.index - first });
}

/** Never fails: a player that cannot be kept only starts empty. */
export function createKeptPlayer(
  deps: KeptPlayerDeps,
  child: Extract<Listener, { role: 'child' }>,
): KeptPlayer {
  const { db, clock, log, catalogue, rules } = deps;
  const { childId } = child;
  let pending: Kept | null = null;
  let cancel: Unsubscribe = () => {};
  let written = '';

  async function read(): ReturnType<KeptPlayer['read']> {
    const row = await db
      .selectFrom('keptPlayers')
      .select('state')
      .where('childId', '=', childId)
      .executeTakeFirst();
    if (!row) return null;
    const { items, index, positionMs, ...rest } = stored.parse(JSON.parse((written = row.state)));
    const uris = items.map(([uri]) => uri);
    const known = (await catalogue.recall(uris, child)).filter(isItem);
    const allowed = (await rules.gateFor(child)).vetAll(known);
    const ranks = new Map(items);
    const heard = new Set(uris.slice(0, index));
    const queue = {
      items: allowed,
      original: allowed.toSorted((a, b) => (ranks.get(a.uri) ?? 0) - (ranks.get(b.uri) ?? 0)),
      index: allowed.filter(({ uri }) => heard.has(uri)).length,
    };
    const isSameItem = currentOf(queue)?.uri === uris[index];
    return {
      ...rest,
      queue,
      positionMs: isSameItem ? positionMs : null,
      whole: known.length === uris.length,
    };
  }

  async function save(): Promise<void> {
    cancel();
    const state = pending && textOf(pending);
    pending = null;
    if (state === null || state === written) return;
    await db
      .insertInto('keptPlayers')
      .values({ childId, state })
      .onConflict((conflict) => conflict.doUpdateSet({ state }))
      .execute();
    written = state;
  }

  const flush = (): Promise<void> =>
    save().catch((error: unknown) => log.warn('Could not keep a player', error));

  return {
    read: () =>
      read().catch((error: unknown) => {
        log.warn('Could not read a kept player', error);
        return null;
      }),
    write(kept) {
      if (!pending) cancel = clock.after(WRITE_AFTER_MS, () => void flush());
      pending = kept;
    },
    flush,
  };
}

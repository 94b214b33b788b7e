import { sql } from 'kysely';
import type { HistoryDays } from '#shared/contract/safekeeping.ts';
import type { FamilyDb } from '../db/schema.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';

/** Small enough not to hold up the meter. */
const ROWS_AT_A_TIME = 300;
const EVENTS_KEPT = 50_000;

async function inBatches(deleteSome: () => Promise<{ numDeletedRows: bigint }>): Promise<void> {
  while ((await deleteSome()).numDeletedRows > 0n) await yieldToEventLoop();
}

/** Keeps the last `days` days on which somebody listened. No clock is read, so a wrong one erases nothing. */
export async function pruneHistory(db: FamilyDb, days: HistoryDays): Promise<void> {
  await inBatches(() => {
    const oldest = db.selectFrom('eventLog').select('id').orderBy('id').limit(ROWS_AT_A_TIME);
    const lastDropped = sql<number>`(select max(id) from event_log) - ${EVENTS_KEPT}`;
    return db
      .deleteFrom('eventLog')
      .where('id', 'in', oldest)
      .where('id', '<=', lastDropped)
      .executeTakeFirst();
  });
  if (days === null) return;

  const cutoff = await db
    .selectFrom('childDays')
    .select('date')
    .distinct()
    .where((eb) => eb('usedMs', '>', 0).or('freeMs', '>', 0))
    .orderBy('date', 'desc')
    .limit(1)
    .offset(days)
    .executeTakeFirst();
  if (!cutoff) return;
  for (const table of ['plays', 'eventLog'] as const) {
    const oldest = db.selectFrom(table).select('id').orderBy('id').limit(ROWS_AT_A_TIME);
    await inBatches(() =>
      db.deleteFrom(table).where('id', 'in', oldest).where('date', '<=', cutoff.date).executeTakeFirst(),
    );
  }
  await db.deleteFrom('childDays').where('date', '<=', cutoff.date).execute();
}

/** Today's minutes stay spent, and the places in stories stay. */
export async function eraseHistoryOf(db: FamilyDb, childId: string, today: string): Promise<void> {
  const plays = db.selectFrom('plays').select('id').where('childId', '=', childId).limit(ROWS_AT_A_TIME);
  await inBatches(() => db.deleteFrom('plays').where('id', 'in', plays).executeTakeFirst());
  const attempts = db
    .selectFrom('eventLog')
    .select('id')
    .where('childId', '=', childId)
    .where('kind', 'in', ['song_play_allowed', 'song_play_blocked'])
    .limit(ROWS_AT_A_TIME);
  await inBatches(() => db.deleteFrom('eventLog').where('id', 'in', attempts).executeTakeFirst());
  await db.deleteFrom('childDays').where('childId', '=', childId).where('date', '<', today).execute();
}

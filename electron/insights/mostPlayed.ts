import { sql } from 'kysely';
import { z } from 'zod';
import type { FamilyDb } from '../db/schema.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { ofChild } from './context.ts';

const TOP = 10;
/** A large family's year has twenty times as many, which would hold main's thread if summed at once. */
export const NAMES_AT_ONCE = 2500;

const counts = z.array(z.object({ name: z.string(), plays: z.number() }));
type Counts = z.infer<typeof counts>;

/** The most played items or artists of a period. Ties go by name. */
export function mostPlayed(
  db: FamilyDb,
  of: { period: string; kind: 'item' | 'artist' },
  childId: string | null,
): Promise<Counts> {
  async function goOn(afterName: string, best: Counts): Promise<Counts> {
    const slice = db
      .selectFrom('playCounts')
      .select((eb) => [
        'name',
        eb.fn
          .sum('plays')
          .filterWhere(eb.and(ofChild(childId)))
          .as('plays'),
      ])
      .where((eb) => eb.and(of))
      .where('name', '>', afterName)
      .groupBy('name')
      .orderBy('name')
      .limit(NAMES_AT_ONCE);
    // One pass gives both where the slice ends and the few in it that enter the top.
    const { lastName, entrants } = await db
      .selectFrom(slice.as('slice'))
      .select([
        sql<string | null>`max(name)`.as('lastName'),
        sql<string>`json_group_array(json_object('name', name, 'plays', plays) order by name)
          filter (where plays > ${best[TOP - 1]?.plays ?? 0})`.as('entrants'),
      ])
      .executeTakeFirstOrThrow();
    if (lastName === null) return best;
    const ranked = [...best, ...counts.parse(JSON.parse(entrants))].sort((a, b) => b.plays - a.plays);
    await yieldToEventLoop();
    return goOn(lastName, ranked.slice(0, TOP));
  }
  return goOn('', []);
}

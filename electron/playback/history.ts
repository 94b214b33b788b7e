import { sql } from 'kysely';
import { HOUR, SECOND } from '#shared/calendar.ts';
import type { Item, Uri } from '#shared/music.ts';
import type { Catalogue } from '../catalogue/index.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { flag } from '../db/tables/columns.ts';
import type { Clock } from '../platform/clock.ts';

/** The same item started again within this time is the same play. */
const SAME_PLAY_MS = 15 * SECOND;

const COUNTS_AFTER_MS = 30 * SECOND;

/** A shorter play was skipped: it stays in the history, and out of the rankings. The meter may miss part of a second. */
function countsAfterMs({ durationMs }: Item): number {
  return durationMs > 0 && durationMs < COUNTS_AFTER_MS + SECOND ? durationMs / 2 : COUNTS_AFTER_MS;
}

export interface History {
  /** Answers the play's id. */
  open: (childId: string, item: Item, from: Uri | null) => Promise<number>;
  extend: (playId: number, item: Item, listenedMs: number, ended: boolean) => Promise<void>;
  /** Closes the plays that a crash left open, at the last moment known to have been heard. */
  closeAbandoned: () => Promise<void>;
  keepPlace: (childId: string, uri: Uri, place: { positionMs: number; finished: boolean }) => Promise<void>;
  /** The episode will start at its top, and is no more recent for that. */
  forgetPlace: (childId: string, uri: Uri) => Promise<void>;
  placeIn: (childId: string, uri: Uri) => Promise<number>;
  /** Where a child left a series of episodes: the one they were in, the one after it, or the top again. */
  episodeToResume: (childId: string, episodes: Item[]) => Promise<number>;
}

export function createHistory({
  db,
  clock,
  catalogue,
}: {
  db: FamilyDb;
  clock: Clock;
  catalogue: Catalogue;
}): History {
  return {
    async open(childId, item, collectionUri) {
      const startedAt = clock.now();
      const last = await db
        .selectFrom('plays')
        .select(['id', 'uri', 'startedAt'])
        .where('childId', '=', childId)
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      if (last?.uri === item.uri && Math.abs(startedAt - last.startedAt) <= SAME_PLAY_MS) return last.id;

      await catalogue.save([item]);
      const { date, msOfDay } = clock.local(startedAt);
      const play = {
        childId,
        uri: item.uri,
        collectionUri,
        date,
        hour: Math.floor(msOfDay / HOUR),
        startedAt,
        skipped: flag(true),
        story: flag(item.kind === 'episode'),
      };
      return (await db.insertInto('plays').values(play).returning('id').executeTakeFirstOrThrow()).id;
    },
    async extend(playId, item, listenedMs, ended) {
      await db
        .updateTable('plays')
        .set((eb) => ({
          listenedMs: eb('listenedMs', '+', Math.round(listenedMs)),
          skipped: sql`listened_ms + ${Math.round(listenedMs)} < ${countsAfterMs(item)}`,
          endedAt: ended ? clock.now() : null,
        }))
        .where('id', '=', playId)
        .execute();
    },
    async closeAbandoned() {
      await db
        .updateTable('plays')
        .set((eb) => ({ endedAt: eb('startedAt', '+', eb.ref('listenedMs')) }))
        .where('endedAt', 'is', null)
        .execute();
    },
    async keepPlace(childId, uri, { positionMs, finished }) {
      const place = {
        positionMs: finished ? 0 : Math.round(positionMs),
        finished: flag(finished),
        updatedAt: clock.now(),
      };
      await db
        .insertInto('resumePoints')
        .values({ childId, uri, ...place })
        .onConflict((conflict) => conflict.doUpdateSet(place))
        .execute();
    },
    async forgetPlace(childId, uri) {
      await db
        .updateTable('resumePoints')
        .set({ positionMs: 0 })
        .where('childId', '=', childId)
        .where('uri', '=', uri)
        .where('positionMs', '>', 0)
        .execute();
    },
    async placeIn(childId, uri) {
      const place = await db
        .selectFrom('resumePoints')
        .select('positionMs')
        .where('childId', '=', childId)
        .where('uri', '=', uri)
        .executeTakeFirst();
      return place?.positionMs ?? 0;
    },
    async episodeToResume(childId, episodes) {
      const uris = episodes.map(({ uri }) => uri);
      const last = await db
        .selectFrom('resumePoints')
        .select(['uri', 'finished'])
        .where('childId', '=', childId)
        .where('uri', 'in', anyOf(uris))
        .orderBy('updatedAt', 'desc')
        .orderBy('finished')
        .executeTakeFirst();
      return last ? (uris.indexOf(last.uri) + last.finished) % uris.length : 0;
    },
  };
}

import { type Selectable, sql } from 'kysely';
import type { Uri } from '#shared/music.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb, FamilyTables } from '../db/schema.ts';
import { showUri } from './uris.ts';

/** What `family.db` remembers of an episode. */
export type EpisodeRecord = Selectable<FamilyTables['podcastEpisodes']>;

export function recordsOf(db: FamilyDb, showId: string): Promise<EpisodeRecord[]> {
  return db.selectFrom('podcastEpisodes').selectAll().where('showId', '=', showId).execute();
}

/** A known episode only takes its new marks. */
export async function saveRecords(db: FamilyDb, records: EpisodeRecord[]): Promise<void> {
  await sql`insert into podcast_episodes (show_id, id, guid_mark, audio_mark, name_mark, arrived_at, held)
    select value ->> 'showId', value ->> 'id', value ->> 'guidMark', value ->> 'audioMark', value ->> 'nameMark',
      value ->> 'arrivedAt', value ->> 'held' from json_each(${JSON.stringify(records)}) where true
    on conflict do update set
      guid_mark = excluded.guid_mark, audio_mark = excluded.audio_mark, name_mark = excluded.name_mark`.execute(
    db,
  );
}

/** Those that someone has begun, loved or put in a playlist. */
export async function cherishedAmong(db: FamilyDb, uris: Uri[]): Promise<Set<Uri>> {
  const among = (table: 'resumePoints' | 'favourites' | 'playlistItems'): Promise<{ uri: Uri }[]> =>
    db.selectFrom(table).select('uri').where('uri', 'in', anyOf(uris)).execute();
  const rows =
    uris.length > 0
      ? await Promise.all([among('resumePoints'), among('favourites'), among('playlistItems')])
      : [];
  return new Set(rows.flat().map(({ uri }) => uri));
}

/** Who has which show. */
export function givenShows(db: FamilyDb): Promise<{ childId: string; uri: Uri }[]> {
  return db.selectFrom('approvals').select(['childId', 'uri']).where('uri', 'like', showUri('%')).execute();
}

import type { Selectable } from 'kysely';
import type { Uri } from '#shared/music.ts';
import type { FamilyTables } from '../db/schema.ts';
import type { EpisodeRecord } from './records.ts';
import type { Feed, FeedEpisode } from './feedFiles.ts';
import { episodeUri, showUri } from './uris.ts';

export type ShowRow = Selectable<FamilyTables['podcastShows']>;

export interface Episode extends FeedEpisode, Pick<EpisodeRecord, 'arrivedAt' | 'held'> {
  uri: Uri;
}

/** A show as it stands. Any change makes a new one. */
export interface Show extends ShowRow {
  uri: Uri;
  feed: Feed;
  /** In listening order. */
  episodes: ReadonlyMap<Uri, Episode>;
}

/** An episode with no record, as after an older database is put back, is left out until the feed is read again. */
export function showFrom(row: ShowRow, feed: Feed, records: EpisodeRecord[]): Show {
  const byId = new Map(records.map((record) => [record.id, record]));
  const episodes = new Map<Uri, Episode>();
  for (const episode of feed.episodes) {
    const record = byId.get(episode.id);
    const uri = episodeUri(row.id, episode.id);
    if (record) episodes.set(uri, { ...episode, uri, arrivedAt: record.arrivedAt, held: record.held });
  }
  const isWhole = episodes.size === feed.episodes.length;
  return {
    ...row,
    uri: showUri(row.id),
    feed: isWhole ? feed : { ...feed, readAt: 0, refreshedAt: 0 },
    episodes,
  };
}

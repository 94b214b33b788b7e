import type { EpisodeRecord } from './records.ts';
import type { Download } from './feed/download.ts';
import type { Listing } from './feed/listing.ts';
import type { Feed, FeedEpisode } from './feedFiles.ts';
import { identify } from './identity.ts';
import type { ShowRow } from './show.ts';

export type Reading = Download & { listing: Listing };

/** A feed just read, with its episodes' ids, and the records that are new or whose marks have changed. */
export function merge(
  { id: showId, reviewed }: ShowRow,
  { listing: { title: _title, episodes: listed, ...about }, local, validators, missedPage }: Reading,
  known: EpisodeRecord[],
  now: number,
): { feed: Feed; changed: EpisodeRecord[] } {
  const before = new Map(known.map((record) => [record.id, record]));
  const arrival =
    known.length === 0
      ? { arrivedAt: null, held: null }
      : { arrivedAt: now, held: reviewed ? ('waiting' as const) : null };
  const changed: EpisodeRecord[] = [];
  const episodes = identify(listed, known).map(({ guidMark, audioMark, nameMark, ...episode }) => {
    const old = before.get(episode.id);
    if (old?.guidMark !== guidMark || old.audioMark !== audioMark || old.nameMark !== nameMark)
      changed.push({ showId, id: episode.id, guidMark, audioMark, nameMark, ...arrival });
    return episode;
  });
  const failure = missedPage
    ? {
        message: `Une partie des épisodes n’a pas pu être lue. ${missedPage}`,
        at: now,
        count: 1,
        offline: false,
      }
    : null;
  return {
    feed: { ...about, episodes, local, validators, readAt: now, refreshedAt: now, failure },
    changed,
  };
}

/** Puts each episode that is kept, though the publisher dropped it, back after the one that it followed. */
export function withKept(
  listed: FeedEpisode[],
  before: FeedEpisode[],
  isKept: (id: string) => boolean,
): FeedEpisode[] {
  const stillListed = new Set(listed.map(({ id }) => id));
  let anchor = '';
  const after = Map.groupBy(before, ({ id }) => (stillListed.has(id) ? (anchor = id) : anchor));
  const keptAfter = (id: string): FeedEpisode[] =>
    (after.get(id) ?? []).filter((old) => old.id !== id && isKept(old.id));
  return [...keptAfter(''), ...listed.flatMap((episode) => [episode, ...keptAfter(episode.id)])];
}

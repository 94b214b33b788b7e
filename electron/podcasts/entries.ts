import { type Collection, coverUrl, type Item } from '#shared/music.ts';
import { PODCAST_SCHEME } from '#shared/podcasts.ts';
import type { Episode, Show } from './show.ts';
import { digestOf } from './uris.ts';

/** Episodes wear their show's picture. Its key changes with it, so that no cache keeps the old one. */
function commonTo({
  id,
  feed,
}: Show): Pick<Item, 'artists' | 'genres' | 'parentsOnly' | 'available' | 'cover' | 'emoji'> {
  return {
    artists: feed.author ? [feed.author] : [],
    genres: [],
    parentsOnly: false,
    available: true,
    cover: feed.artworkUrl && coverUrl(PODCAST_SCHEME, `${id}-${digestOf(feed.artworkUrl)}`),
    emoji: null,
  };
}

export function showEntry(show: Show): Collection {
  const { uri, title, feed, episodes } = show;
  return {
    ...commonTo(show),
    kind: 'show',
    uri,
    title,
    explicit: feed.explicit,
    within: [],
    total: episodes.size,
    mosaic: [],
  };
}

export function episodeEntries(show: Show, episodes: Iterable<Episode> = show.episodes.values()): Item[] {
  const common = commonTo(show);
  return Array.from(episodes, ({ uri, title, durationMs, explicit, held }) => ({
    ...common,
    kind: 'episode',
    uri,
    title,
    album: show.title,
    durationMs,
    explicit: explicit || show.feed.explicit,
    within: [show.uri],
    ...(held && { held: true }),
  }));
}

import { type Collection, type Entry, type Item, SEARCH } from '#shared/music.ts';
import { PODCAST_SCHEME } from '#shared/podcasts.ts';
import { pageOf } from '../catalogue/paging.ts';
import { bestMatches } from '../catalogue/search/matching.ts';
import type { MusicSource } from '../catalogue/source.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import type { Artwork } from './artwork.ts';
import type { EpisodeAudio } from './audio/index.ts';
import { episodeEntries, showEntry } from './entries.ts';
import type { Episode, Show } from './show.ts';
import type { Shows } from './shows.ts';
import { showIdIn, showUri } from './uris.ts';

const SHELF_PAGE = 60;

export function createPodcastSource({
  shows,
  artwork,
  audio,
}: {
  shows: Shows;
  artwork: Artwork;
  audio: EpisodeAudio;
}): MusicSource {
  async function itemsOf(show: Show, episodes?: Episode[]): Promise<Item[]> {
    await audio.ready();
    return episodeEntries(show, episodes).map((item) => ({ ...item, ...audio.stateOf(item.uri) }));
  }

  /** With no network, a show that has nothing on disk looks as its episodes do. */
  async function described(show: Show): Promise<Collection> {
    await audio.ready();
    const [first] = show.episodes.keys();
    const plays = show.episodes.keys().some((uri) => audio.stateOf(uri).available);
    return first === undefined || plays
      ? showEntry(show)
      : { ...showEntry(show), available: false, whyUnavailable: audio.stateOf(first).whyUnavailable };
  }

  return {
    scheme: PODCAST_SCHEME,
    label: 'Podcasts',
    unavailableLabel: 'N’est plus proposé',
    listsOffline: true,
    openCatalogue: false,
    async search(query) {
      const { kind, page, accept, among } = query;
      if (kind !== 'show' && kind !== 'episode') return { entries: [], more: false };
      const found: Entry[] = [];
      for (const show of await shows.all()) {
        if (among && !among.has(show.uri)) continue;
        found.push(
          ...bestMatches<Entry>(query, kind === 'show' ? [await described(show)] : await itemsOf(show)),
        );
        if (kind === 'episode') await yieldToEventLoop();
      }
      return pageOf(found, page, SEARCH.pageSize, accept);
    },
    async lookUp(uris) {
      const entries: Entry[] = [];
      for (const [id, wanted] of Map.groupBy(uris, showIdIn)) {
        const show = await shows.find(showUri(id));
        if (!show) continue;
        if (wanted.includes(show.uri)) entries.push(await described(show));
        entries.push(
          ...(await itemsOf(
            show,
            wanted.flatMap((uri) => show.episodes.get(uri) ?? []),
          )),
        );
      }
      return entries;
    },
    async contents(uri) {
      const show = await shows.find(uri);
      return show?.uri === uri ? itemsOf(show) : [];
    },
    shelf: async (kind, page) =>
      pageOf(kind === 'show' ? await Promise.all((await shows.all()).map(described)) : [], page, SHELF_PAGE),
    openAudio: audio.openAudio,
    async cover(key) {
      const show = await shows.find(showUri(key));
      return show ? artwork.of(show) : null;
    },
  };
}

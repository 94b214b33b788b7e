import { type Collection, coverUrl, type Entry, type Item, SEARCH, TUNES_URI } from '#shared/music.ts';
import type { MusicSource } from '../../catalogue/source.ts';
import { pageOf } from '../../catalogue/paging.ts';
import { bestMatches } from '../../catalogue/search/matching.ts';
import { secondsOf } from './arrangement.ts';
import type { Recordings } from './recordings.ts';
import { SCORES, type Tune } from './scores.ts';

const SCHEME = 'tune';
const ALBUM_TITLE = 'Les comptines de Ritournelle';

const uriOf = (tune: Tune): string => `${SCHEME}:track:${tune.slug}`;
const common = { artists: ['Boîte à musique'], explicit: false, parentsOnly: false, available: true };

const album: Collection = {
  ...common,
  kind: 'album',
  uri: TUNES_URI,
  title: ALBUM_TITLE,
  genres: ['comptine'],
  within: [],
  cover: coverUrl(SCHEME, 'album'),
  emoji: '🎶',
  total: SCORES.length,
  mosaic: [],
};

function itemOf(tune: Tune): Item {
  return {
    ...common,
    kind: 'track',
    uri: uriOf(tune),
    title: tune.title,
    album: ALBUM_TITLE,
    genres: tune.genres,
    within: [TUNES_URI],
    cover: coverUrl(SCHEME, tune.slug),
    emoji: tune.emoji,
    durationMs: Math.round(secondsOf(tune) * 1000),
  };
}

/** Genres are in the plural, which a search for the singular also finds. */
function namesOf({ uri, title, artists, genres }: Entry, byAnyName = false): string[] {
  const otherTitles = (byAnyName && SCORES.find((tune) => uriOf(tune) === uri)?.otherTitles) || [];
  return [title, ...otherTitles, ALBUM_TITLE, ...artists, ...genres.map((genre) => `${genre}s`)];
}

/** The built-in tunes: one album that needs no file and no network. */
export function createTuneSource(recordings: Recordings): MusicSource {
  let described: Item[] | undefined;
  const items = (): Item[] => (described ??= SCORES.map(itemOf));

  return {
    scheme: SCHEME,
    label: 'Comptines intégrées',
    listsOffline: true,
    openCatalogue: false,
    async search(query) {
      const ofKind = [album, ...items()].filter(({ kind }) => kind === query.kind);
      const found = bestMatches(query, ofKind, (entry) => namesOf(entry, query.forgiving));
      return pageOf(found, query.page, SEARCH.pageSize, query.accept);
    },
    async lookUp(uris) {
      const wanted = new Set(uris);
      return [album, ...items()].filter((entry) => wanted.has(entry.uri));
    },
    contents: async (uri) => (uri === TUNES_URI ? [...items()] : []),
    shelf: async (kind, page) => ({ entries: kind === 'album' && page === 0 ? [album] : [], more: false }),
    async cover(key) {
      const svg = (await import('./covers.ts')).COVERS.get(key);
      return svg ? { bytes: Buffer.from(svg), mime: 'image/svg+xml' } : null;
    },
    async openAudio(uri) {
      const tune = SCORES.find((candidate) => uriOf(candidate) === uri);
      return tune ? { path: await recordings.fileOf(tune), mime: 'audio/wav', release() {} } : null;
    },
  };
}

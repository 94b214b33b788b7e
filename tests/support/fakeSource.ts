import type { MusicSource } from '#electron/catalogue/source.ts';
import { type Collection, type Entry, isItem, type Item } from '#shared/music.ts';
import { fold } from '#shared/text.ts';

const plain = { explicit: false, genres: [], within: [], parentsOnly: false, available: true, emoji: null };

export function track(title: string, more: Partial<Item> = {}): Item {
  const slug = fold(title).replaceAll(' ', '-');
  const uri = `fake:${more.kind ?? 'track'}:${slug}`;
  return {
    ...plain,
    uri,
    kind: 'track',
    title,
    artists: ['Les Lutins'],
    album: null,
    durationMs: 180_000,
    cover: `/covers/fake/${slug}`,
    ...more,
  };
}

/** A collection followed by its items, ready for `fakeSource`. */
export function collection(kind: Collection['kind'], title: string, items: Item[]): [Collection, ...Item[]] {
  const uri = `fake:${kind}:${fold(title).replaceAll(' ', '-')}`;
  const mosaic = items.flatMap(({ cover }) => cover ?? []).slice(0, 4);
  return [
    { ...plain, uri, kind, title, artists: [], cover: null, total: items.length, mosaic },
    ...items.map((item) => ({ ...item, album: title, within: [...item.within, uri] })),
  ];
}

/** A source that lists offline, over a list that the test may go on changing. */
export function fakeSource(entries: Entry[]): MusicSource {
  return {
    scheme: 'fake',
    label: 'Essai',
    listsOffline: true,
    openCatalogue: false,
    search: async ({ text, kind, page }) => ({
      entries: entries.filter(
        (entry) =>
          page === 0 &&
          entry.kind === kind &&
          fold(`${entry.title} ${entry.artists.join(' ')}`).includes(fold(text)),
      ),
      more: false,
    }),
    lookUp: async (uris) => entries.filter(({ uri }) => uris.includes(uri)),
    contents: async (uri) => entries.filter(({ within }) => within.includes(uri)),
    shelf: async (kind, page) => ({
      entries: entries.filter(
        (entry): entry is Collection => page === 0 && !isItem(entry) && entry.kind === kind,
      ),
      more: false,
    }),
    openAudio: async (uri) => ({ path: uri, mime: 'audio/wav', release() {} }),
  };
}

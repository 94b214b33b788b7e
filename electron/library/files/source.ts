import { SEARCH } from '#shared/music.ts';
import type { AudioRequest, MusicSource, OpenedAudio, Picture } from '../../catalogue/source.ts';
import { FILES_SCHEME, partsOf } from '../identity.ts';
import { pageOf } from '../../catalogue/paging.ts';
import { itemIdsIn } from '../playlistFiles/offers.ts';
import { audioFileOf, type IndexedAudio } from './audioFile.ts';
import { collectionsOf } from './collections.ts';
import { fileItemsOf, itemsOf } from './items.ts';
import { playingOrder } from './members.ts';
import { entriesMatching } from './search.ts';
import { SHELF_SIZE, shelved } from './shelves.ts';
import type { View } from './view.ts';
import { createVocabulary } from './vocabulary.ts';

interface Deps {
  view: () => Promise<View>;
  cover: (key: string) => Promise<Picture | null>;
  open: (file: IndexedAudio, request: AudioRequest) => Promise<OpenedAudio | null>;
  rescan: () => void;
}

/** The family's own audio files. */
export function createFileSource({ view, cover, open, rescan }: Deps): MusicSource {
  const vocabulary = createVocabulary();
  return {
    scheme: FILES_SCHEME,
    label: 'Fichiers de la famille',
    listsOffline: true,
    openCatalogue: false,
    unavailableLabel: 'Fichier introuvable',
    cover,
    async search(query, ask) {
      const found = entriesMatching(await view(), query, ask, vocabulary);
      return pageOf(found, query.page, SEARCH.pageSize, query.accept);
    },
    async lookUp(uris, { listener }) {
      const now = await view();
      const { items = [], others = [] } = Object.groupBy(uris, (uri) =>
        partsOf(uri).kind === 'track' ? 'items' : 'others',
      );
      const collections = await Array.fromAsync(collectionsOf(now, others, listener));
      return [
        ...(await itemsOf(
          now,
          items.map((uri) => partsOf(uri).id),
        )),
        ...collections,
      ];
    },
    async contents(uri, { listener }) {
      const now = await view();
      const { kind, id } = partsOf(uri);
      const ids =
        kind === 'playlist' && listener.role === 'parent' ? itemIdsIn(now, id) : await playingOrder(now, uri);
      return (await fileItemsOf(now, ids)).flatMap(({ listed }) => listed);
    },
    async shelf(kind, page, { listener }) {
      const now = await view();
      const { entries: uris, more } = await pageOf(shelved(now, kind, listener), page, SHELF_SIZE);
      return { entries: await Array.fromAsync(collectionsOf(now, uris, listener)), more };
    },
    async openAudio(uri, request) {
      const { kind, id } = partsOf(uri);
      const file = kind === 'track' ? await audioFileOf(await view(), id) : null;
      if (file !== 'outdated') return file && open(file, request);
      rescan();
      return null;
    },
  };
}

import { AppError } from '#shared/errors.ts';
import { isItem, type Item } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { Catalogue } from '../../catalogue/index.ts';
import type { Ask } from '../../catalogue/source.ts';
import { artistsOf, bareTitle, type Named, songKey } from '../ranking/names.ts';
import { isRecordingOf, recordingsOf } from './match.ts';
import type { Memory } from './memory.ts';

/** Finds a chart's song among the sources. Nothing that it returns has been vetted. */
export interface Finder {
  owned: (song: Named, listener: Listener) => Promise<Item[]>;
  /** What Spotify said of it before, without the network; null if it has not been asked. */
  remembered: (song: Named, listener: Listener) => Promise<Item | 'missing' | null>;
  /** One call to Spotify, which must be open to the listener. A failure is thrown, and not remembered. */
  search: (song: Named, ask: Ask) => Promise<Item | 'missing'>;
}

export function createFinder(catalogue: Catalogue, memory: Memory): Finder {
  return {
    async owned(song, listener) {
      const query = { text: bareTitle(song.title), kind: 'track', page: 0 } as const;
      const found = await catalogue.search(
        { ...query, accept: (entry) => isRecordingOf(song, entry) },
        { listener },
        'local',
      );
      return recordingsOf(song, found.entries);
    },
    async remembered(song, listener) {
      const match = await memory.matchOf(songKey(song));
      if (!match) return null;
      if (!match.uri) return 'missing';
      const [entry] = await catalogue.recall([match.uri], listener);
      return entry && isItem(entry) ? { ...entry, explicit: entry.explicit || match.explicit } : null;
    },
    async search(song, ask) {
      const text = `${bareTitle(song.title)} ${artistsOf(song.artist)[0]}`;
      const { entries, failure } = await catalogue.search(
        { text, kind: 'track', page: 0 },
        ask,
        'openCatalogues',
      );
      if (failure) throw new AppError(failure.code, failure.message);
      const [item] = recordingsOf(song, entries);
      if (item) await catalogue.save([item]);
      await memory.remember(songKey(song), { uri: item?.uri ?? null, explicit: item?.explicit ?? false });
      return item ?? 'missing';
    },
  };
}

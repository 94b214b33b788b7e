import { type Collection, MOSAIC_SIZE } from '#shared/music.ts';
import { playlistIdOf } from '#shared/playlists.ts';
import type { Listener } from '#shared/session.ts';
import { matcherFor, nearestFirst, type Search } from '../catalogue/search/matching.ts';
import type { MusicSource, Page } from '../catalogue/source.ts';
import type { Context } from './context.ts';
import { recallItems } from './recall.ts';
import { collectionOf, itemsOf, playlistOf, playlistsOf, type StoredPlaylist } from './store.ts';

/** How far down a playlist to look for different covers. */
const MOSAIC_DEPTH = 24;

/** A child's mosaic is left for the gate to make, from what it allows. */
export async function describePlaylist(
  { db, catalogue }: Context,
  playlist: StoredPlaylist,
  listener: Listener,
): Promise<Collection> {
  if (listener.role === 'child') return collectionOf(playlist);
  const first = await recallItems(catalogue, await itemsOf(db, playlist.id, MOSAIC_DEPTH), listener);
  const covers = new Set(first.flatMap(({ cover }) => cover ?? []));
  return collectionOf(playlist, [...covers].slice(0, MOSAIC_SIZE));
}

/** The family's playlists as a source, so that they open and play as an album does. */
export function playlistSource(context: Context): MusicSource {
  const { db, catalogue } = context;

  function describeAll(playlists: StoredPlaylist[], listener: Listener): Promise<Collection[]> {
    return Promise.all(playlists.map((playlist) => describePlaylist(context, playlist, listener)));
  }

  async function named(search: Search, wanted: boolean, listener: Listener): Promise<Page<Collection>> {
    const playlists = wanted ? await playlistsOf(db, listener) : [];
    const { words, distanceTo } = matcherFor(search);
    const offered = playlists.filter(
      ({ ownerChildId }) => listener.role === 'child' || ownerChildId === null,
    );
    // A playlist may be named with emojis alone.
    const found =
      words.length > 0
        ? nearestFirst(offered, ({ title }) => distanceTo([title]))
        : offered.filter(({ title }) => title.includes(search.text));
    return { entries: await describeAll(found, listener), more: false };
  }

  return {
    scheme: 'family',
    label: 'Playlists',
    listsOffline: true,
    openCatalogue: false,
    search: (query, { listener }) => named(query, query.kind === 'playlist' && query.page === 0, listener),
    shelf: (kind, page, { listener }) => named({ text: '' }, kind === 'playlist' && page === 0, listener),
    lookUp: async (uris, { listener }) =>
      describeAll(await playlistsOf(db, listener, uris.map(playlistIdOf)), listener),
    async contents(uri, { listener }) {
      const { id } = await playlistOf(db, listener, playlistIdOf(uri));
      return recallItems(catalogue, await itemsOf(db, id), listener);
    },
  };
}

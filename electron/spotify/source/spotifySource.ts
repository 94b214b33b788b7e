import { type Entry, isItem } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { SpotifyReadiness } from '#shared/spotify.ts';
import type { Ask, MusicSource, Page } from '../../catalogue/source.ts';
import { nameIn } from '../addresses.ts';
import type { Caller } from '../api/client.ts';
import type { RawThing } from '../api/shapes.ts';
import { SpotifyError } from '../failures.ts';
import type { Covers } from './covers.ts';
import { toEntry } from './entries.ts';
import type { ReadPasted } from './pastedLinks.ts';
import type { WebCatalogue } from './webCatalogue.ts';

interface Deps {
  web: WebCatalogue;
  covers: Covers;
  readPasted: ReadPasted;
  readinessFor: (listener: Listener) => Promise<SpotifyReadiness>;
  /** Our own copies of the family's playlists. */
  mirrorIds: () => Promise<string[]>;
  /** Someone is looking at Spotify's music, and may soon play it. */
  onBrowse: () => void;
}

const CLOSED_LABELS = { off: 'Spotify désactivé dans l’espace enfant', disconnected: 'Spotify non connecté' };
const NOTHING: Page<never> = { entries: [], more: false };

/** Takes out what Spotify would read as a filter or an operator. */
function plainWords(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/[:"*]|(?<!\S)-+/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

function callerOf({ listener, purpose, signal }: Ask): Caller {
  return { parentId: listener.parentId, spender: purpose === 'play' ? 'playing' : listener.role, signal };
}

export function createSpotifySource({
  web,
  covers,
  readPasted,
  readinessFor,
  mirrorIds,
  onBrowse,
}: Deps): MusicSource {
  const entriesOf = (things: RawThing[]): Entry[] => things.map((thing) => toEntry(thing, covers.keyOf));
  const playable = (things: RawThing[]): Entry[] => entriesOf(things).filter(({ available }) => available);

  async function lookUp(uris: string[], ask: Ask): Promise<Entry[]> {
    const found: RawThing[] = [];
    for (const name of uris.map(nameIn)) {
      const thing = name && (await web.find(callerOf(ask), name));
      if (thing) found.push(thing);
    }
    return entriesOf(found);
  }

  return {
    scheme: 'spotify',
    label: 'Spotify',
    listsOffline: false,
    openCatalogue: true,
    unavailableLabel: 'Indisponible sur Spotify',
    async whyClosed(listener) {
      const readiness = await readinessFor(listener);
      return readiness === 'ready'
        ? null
        : { label: CLOSED_LABELS[readiness], error: new SpotifyError('notConnected') };
    },
    lookUp,
    cover: covers.pictureOf,
    async search({ text, kind, page }, ask) {
      onBrowse();
      const pasted = await readPasted(text, ask.signal);
      if (pasted) return page === 0 ? { entries: await lookUp([pasted.uri], ask), more: false } : NOTHING;
      const words = plainWords(text);
      // An episode found by search does not name its show, so a blocked show's would get through.
      if (!words || kind === 'folder' || kind === 'episode') return NOTHING;
      const { things, more } = await web.search(callerOf(ask), words, kind, page);
      return { entries: playable(things), more };
    },
    async contents(uri, ask) {
      onBrowse();
      const name = nameIn(uri);
      return name ? playable(await web.contents(callerOf(ask), name)) : [];
    },
    async shelf(kind, page, ask) {
      if (kind !== 'playlist' || ask.listener.role !== 'parent') return NOTHING;
      const { things, more } = await web.ownPlaylists(callerOf(ask), page);
      const mirrors = new Set(await mirrorIds());
      const own = entriesOf(things.filter(({ id }) => !mirrors.has(id)));
      return { entries: own.flatMap((entry) => (isItem(entry) ? [] : [entry])), more };
    },
  };
}

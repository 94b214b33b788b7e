import { createHash } from 'node:crypto';
import { fold } from '#shared/text.ts';

interface Named {
  id: string;
  uri: string;
  name: string;
}

export interface Artist extends Named {
  type: 'artist';
  emoji: string;
}

/** An album or a show. Without an emoji it has no cover. */
export interface Release extends Named {
  type: 'album' | 'show';
  artists: Artist[];
  emoji: string | null;
  explicit: boolean;
  /** A show whose rows are chapters, listed from the first. */
  audiobook: boolean;
  /** Further words that a search finds it by. */
  keywords: string;
}

/** A track or an episode. */
export interface Recording extends Named {
  type: 'track' | 'episode';
  release: Release;
  artists: Artist[];
  durationMs: number;
  explicit: boolean;
  playable: boolean;
  /** In hertz: what the speaker hears while it plays. */
  tone: number;
  /** What really plays when this one is asked for. */
  relinkedTo: Recording | null;
}

export interface Playlist extends Named {
  type: 'playlist';
  emoji: string | null;
  /** Someone else's playlist answers 403 for its items, and Spotify's own 404. */
  owner: 'me' | 'someone' | 'spotify';
  public: boolean;
  rows: (Recording | 'null' | 'deleted' | 'local')[];
}

export type Thing = Artist | Release | Recording | Playlist;

type Traits = Partial<Pick<Recording, 'durationMs' | 'explicit' | 'playable' | 'tone' | 'relinkedTo'>>;
type ReleaseDraft = { name: string; artists?: string[] } & Partial<
  Pick<Release, 'emoji' | 'explicit' | 'audiobook' | 'keywords'>
>;
type TrackDraft = { name: string; artists?: string[]; album?: string | Release } & Traits;
type PlaylistDraft = { name: string } & Partial<Pick<Playlist, 'emoji' | 'owner' | 'public' | 'rows'>>;

export type Catalogue = ReturnType<typeof createCatalogue>;

function wordsOf(thing: Thing): string {
  if (thing.type === 'artist' || thing.type === 'playlist') return thing.name;
  const own = [thing.name, ...thing.artists.map(({ name }) => name)].join(' ');
  return `${own} ${'release' in thing ? wordsOf(thing.release) : thing.keywords}`;
}

/** What the stand-in knows. Ids derive from names, so a saved URI still plays after the stand-in restarts. */
export function createCatalogue() {
  const things = new Map<string, Thing>();
  let recorded = 0;
  const all = (): Thing[] => [...things.values()];

  function named(type: Thing['type'], name: string, seed = name): Named {
    const id = createHash('sha256').update(`${type} ${seed}`).digest('hex').slice(0, 22);
    return things.has(id) ? named(type, name, `${seed}'`) : { id, uri: `spotify:${type}:${id}`, name };
  }

  function keep<T extends Thing>(thing: T): T {
    things.set(thing.id, thing);
    return thing;
  }

  function artist(name: string, emoji: string): Artist {
    const known = all().find((thing): thing is Artist => thing.type === 'artist' && thing.name === name);
    return known ?? keep({ type: 'artist', emoji, ...named('artist', name) });
  }

  function addRelease(type: Release['type'], { name, artists = [], ...traits }: ReleaseDraft): Release {
    const credits = artists.map((each) => artist(each, traits.emoji ?? '🎤'));
    const defaults = { emoji: '🎵', explicit: false, audiobook: false, keywords: '' };
    return keep({ type, ...defaults, ...traits, artists: credits, ...named(type, name) });
  }

  function record(release: Release, { name, artists, ...traits }: Omit<TrackDraft, 'album'>): Recording {
    const type = release.type === 'show' ? 'episode' : 'track';
    recorded += 1;
    return keep({
      type,
      release,
      artists: artists?.map((each) => artist(each, '🎤')) ?? release.artists,
      durationMs: 180_000,
      explicit: false,
      playable: true,
      tone: 200 + 6 * (recorded % 250),
      relinkedTo: null,
      ...traits,
      ...named(type, name),
    });
  }

  const recordings = (): Recording[] => all().filter((thing) => 'release' in thing);

  return {
    all,
    recordings,
    byId: (id: string): Thing | undefined => things.get(id),
    byUri: (uri: string): Thing | undefined => things.get(uri.split(':')[2] ?? ''),
    remove: (id: string): void => void things.delete(id),
    playlists: (): Playlist[] => all().filter((thing) => thing.type === 'playlist'),
    /** The first track or episode of that name. */
    track(name: string): Recording {
      const found = recordings().find((recording) => recording.name === name);
      if (!found) throw new Error(`The stand-in has no track named ${name}`);
      return found;
    },
    search(type: string, text: string): Thing[] {
      const wanted = fold(text.replace(/\b(track|artist|album):/g, '')).split(' ');
      return all().filter((thing) => {
        const words = thing.type === type ? ` ${fold(wordsOf(thing))}` : '';
        return wanted.every((word) => words.includes(` ${word}`));
      });
    },
    addAlbum: (draft: ReleaseDraft): Release => addRelease('album', draft),
    addShow: (draft: ReleaseDraft): Release => addRelease('show', draft),
    addEpisode: (show: Release, draft: { name: string } & Traits): Recording => record(show, draft),
    /** Without an album of this catalogue, it is a single. */
    addTrack({ album: given, ...draft }: TrackDraft): Recording {
      const album = given ?? draft.name;
      const artists = draft.artists ?? ['Les Essais'];
      return record(typeof album === 'string' ? addRelease('album', { name: album, artists }) : album, draft);
    },
    addPlaylist({ name, ...traits }: PlaylistDraft): Playlist {
      const defaults = { emoji: '🎧', owner: 'me', public: false } as const;
      return keep({ type: 'playlist', ...defaults, rows: [], ...traits, ...named('playlist', name) });
    },
  };
}

/**
 * Everything is named `scheme:kind:id`. The scheme picks the source: `spotify`, `local` (the family's files),
 * `tune` (built in), `recorded` (a parent's voice) or `family` (playlists).
 */
export type Uri = string;

export const ITEM_KINDS = ['track', 'episode'] as const;
export const COLLECTION_KINDS = ['album', 'artist', 'playlist', 'show', 'folder'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];
export type CollectionKind = (typeof COLLECTION_KINDS)[number];
export type EntryKind = ItemKind | CollectionKind;

/** What the gate and the screens know about anything that a source offers. */
interface Described {
  uri: Uri;
  title: string;
  artists: string[];
  /** False means clean or unknown. */
  explicit: boolean;
  genres: string[];
  /** The album, show and folders that hold it. */
  within: Uri[];
  /** It lies in a folder marked for parents only. */
  parentsOnly: boolean;
  /** False when it cannot be played now: drive unplugged, Spotify disconnected. Lists grey it out. */
  available: boolean;
  /** Why not, in a few words for a parent. The catalogue gives one to every unavailable entry. */
  whyUnavailable?: string;
  /** An address made by `coverUrl`. */
  cover: string | null;
  /** Stands in for a missing cover. Without one, the screen derives it from the URI. */
  emoji: string | null;
}

/** Something that plays. */
export interface Item extends Described {
  kind: ItemKind;
  /** The album's name, or the show's for an episode. */
  album: string | null;
  durationMs: number;
  /** A new episode of a show whose episodes wait for a parent, who has not approved it. */
  held?: boolean;
  /** Further texts that may credit an artist: the album's artist, the names of a file and of its directories. */
  otherCredits?: string[];
  /** The same for all the files that hold this audio, whatever their names and tags. Only files have one. */
  recording?: string;
  /**
   * The other names of its sound: a chapter's file, a file's chapters, or itself before its tags were mended. What
   * refuses one refuses it.
   */
  overlaps?: (Pick<Item, 'uri' | 'title'> & Partial<Pick<Item, 'recording' | 'album' | 'artists'>>)[];
}

/** Something that opens. */
export interface Collection extends Described {
  kind: CollectionKind;
  /** How many items it holds, when known. A child is told only of the allowed ones. */
  total: number | null;
  /** Up to four of its items' covers, shown when it has none of its own. */
  mosaic: string[];
  /** The former albums or books that were merged or split into it. Approving one shows it, but none of its items. */
  continues?: Uri[];
}

export type Entry = Item | Collection;

export const MOSAIC_SIZE = 4;
export const SEARCH = { minLength: 2, pageSize: 10, parentDebounceMs: 350, childDebounceMs: 300 } as const;
export const EXCERPT_MS = 30_000;

export const MUSIC_STYLES = [
  'Pop',
  'Rock',
  'Hip-Hop/Rap',
  'R&B/Soul',
  'Dance/Electro',
  'Reggaeton/Latin',
  'Chanson',
  'Indie/Alternative',
  'Country',
  'Jazz',
  'Classique',
  'Reggae',
  'Metal',
  'Folk',
  'Blues',
  'World Music',
] as const;
export type MusicStyle = (typeof MUSIC_STYLES)[number];

/** The album of the built-in tunes, approved for each new child. */
export const TUNES_URI = 'tune:album:comptines';

export const RECORDED_SCHEME = 'recorded';

/** A folder or a feed is approved with all that is added to it later. A book of the family's own is no feed. */
export function grows(uri: Uri): boolean {
  const [scheme, kind] = uri.split(':');
  return kind === 'folder' || (kind === 'show' && scheme !== 'local' && scheme !== RECORDED_SCHEME);
}

export function playlistUri(id: string): Uri {
  return `family:playlist:${id}`;
}

export function isItem(entry: Entry): entry is Item {
  return entry.kind === 'track' || entry.kind === 'episode';
}

export function schemeOf(uri: Uri): string {
  return uri.slice(0, Math.max(0, uri.indexOf(':')));
}

/** Covers come through main: the window asks this address, and the source named by `scheme` is given `key`. */
export function coverUrl(scheme: string, key: string): string {
  return `/covers/${scheme}/${encodeURIComponent(key)}`;
}

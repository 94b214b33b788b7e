import { COLLECTION_KINDS, type EntryKind, ITEM_KINDS, type Uri } from '#shared/music.ts';
import type { Send } from '../platform/http.ts';

export interface Addresses {
  accounts: string;
  api: string;
  sdk: string;
  /** The one base that replaces all of these in a development run. */
  standIn: string | null;
}

/** Where Spotify is, and the way to reach it. */
export interface Endpoints {
  addresses: Addresses;
  send: Send;
}

/** The player page, in Spotify's list of devices. */
export const PLAYER_NAME = 'Ritournelle';
export const DASHBOARD_URL = 'https://developer.spotify.com/dashboard';

export function addressesOf(spotifyUrl: string | null): Addresses {
  const standIn = spotifyUrl?.replace(/\/+$/, '') ?? null;
  return {
    accounts: standIn ?? 'https://accounts.spotify.com',
    api: `${standIn ?? 'https://api.spotify.com'}/v1`,
    sdk: `${standIn ?? 'https://sdk.scdn.co'}/spotify-player.js`,
    standIn,
  };
}

export type SpotifyKind = Exclude<EntryKind, 'folder'>;

export interface SpotifyName {
  kind: SpotifyKind;
  id: string;
  uri: Uri;
}

const KINDS = [...ITEM_KINDS, ...COLLECTION_KINDS].filter((kind) => kind !== 'folder');
const URI = /^spotify:(?:user:[^:]+:)?([a-z]+):([0-9A-Za-z]{1,64})$/;
const LINK =
  /^(?:https?:\/\/)?(?:open|play)\.spotify\.com\/(?:intl-[\w-]+\/|embed\/|user\/[^/]+\/)?([a-z]+)\/([0-9A-Za-z]{1,64})\/?(?:[?#]|$)/i;

/** An audiobook is a show, and a chapter is one of its episodes. */
export function kindNamed(word: unknown): SpotifyKind | undefined {
  if (word === 'audiobook') return 'show';
  return word === 'chapter' ? 'episode' : KINDS.find((known) => known === word);
}

/** What a Spotify URI or link names. Its id is safe in a path. */
export function nameIn(text: string): SpotifyName | null {
  const [, word, id] = URI.exec(text) ?? LINK.exec(text) ?? [];
  const kind = kindNamed(word?.toLowerCase());
  return kind && id ? { kind, id, uri: `spotify:${kind}:${id}` } : null;
}

export function linkTo({ kind, id }: SpotifyName): string {
  return `https://open.spotify.com/${kind}/${id}`;
}

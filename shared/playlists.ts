import { type Collection, type Item, playlistUri, type Uri } from './music.ts';
import type { Refusal } from './rules.ts';

// oxfmt-ignore
export const PLAYLIST_EMOJIS = [
  '🎵', '🎸', '🎹', '🥁', '🎤', '🎺', '💃', '🎉', '🌈', '⭐', '🌙', '🚀', '🦄', '🐻', '⚽', '❤️',
] as const;
export type PlaylistEmoji = (typeof PLAYLIST_EMOJIS)[number];
export const DEFAULT_PLAYLIST_EMOJI: PlaylistEmoji = '🎵';

export const PLAYLIST_LIMITS = { title: 100, description: 300, items: 5000, ownedByAChild: 50 } as const;
export const PLAYLIST_LABELS = { shared: 'Partagée', own: 'Perso' } as const;
export const ALREADY_IN_PLAYLIST = {
  title: 'Déjà dans la playlist',
  message: 'Ce titre est déjà dans cette playlist',
} as const;
export const FAVOURITE_LABELS = {
  added: 'Ajouté aux favoris',
  removed: 'Retiré des favoris',
  failed: 'Impossible de modifier les favoris',
} as const;

export function isFamilyPlaylist(uri: Uri): boolean {
  return uri.startsWith(playlistUri(''));
}

/** Empty for any other URI. */
export function playlistIdOf(uri: Uri): string {
  return isFamilyPlaylist(uri) ? uri.slice(playlistUri('').length) : '';
}

/** A playlist as a child sees it. Its count and mosaic hold allowed items only. */
export interface ChildPlaylist {
  id: string;
  kind: keyof typeof PLAYLIST_LABELS;
  collection: Collection;
}

export interface ChildTrack {
  item: Item;
  /** It is in the child's own playlist, or they added it. */
  removable: boolean;
}

/** A playlist as a parent sees it. */
export interface Playlist {
  id: string;
  collection: Collection;
  /** What a parent wrote, or else a sentence that names the children. */
  description: string;
  /** Empty unless somebody wrote one. */
  ownDescription: string;
  /** Null for a shared playlist. */
  ownerChildId: string | null;
  /** Who has it: its owner, or the children that it is shared with. */
  childIds: string[];
}

/** Why one child does not get something. */
export interface HeldBack {
  childId: string;
  refusal: Refusal;
}

export interface PlaylistTrack {
  item: Item;
  addedByChildId: string | null;
  approved: boolean;
  heldBack: HeldBack[];
}

export interface PlaylistDetail extends Playlist {
  /** The children from whom its very name hides it. */
  heldBack: HeldBack[];
  tracks: PlaylistTrack[];
}

/** What a child put in a playlist, waiting for a parent. */
export interface Addition {
  playlistId: string;
  playlistTitle: string;
  childId: string;
  item: Item;
}

export interface FamilyFavourite {
  item: Item;
  /** Latest first. */
  fans: Fan[];
}

export interface Fan {
  role: 'child' | 'parent';
  id: string;
  name: string;
  /** Why this child no longer gets it. */
  refusal: Refusal | null;
}

import { z } from 'zod';
import type { Collection, Item, Uri } from '../music.ts';
import {
  type Addition,
  type ChildPlaylist,
  type ChildTrack,
  DEFAULT_PLAYLIST_EMOJI,
  type FamilyFavourite,
  type HeldBack,
  type Playlist,
  PLAYLIST_EMOJIS,
  PLAYLIST_LIMITS,
  type PlaylistDetail,
} from '../playlists.ts';
import { call, id as anyId, nothing, uri } from './call.ts';

const MISSING = 'Champs requis manquants ou invalides';

const id = z.string(MISSING).trim().min(1, MISSING).max(64, MISSING);
const emoji = z.enum(PLAYLIST_EMOJIS, 'Cette icône n’existe pas');
const childIds = z.array(anyId).max(100);

function title(whenEmpty: string): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, whenEmpty)
    .max(PLAYLIST_LIMITS.title, `Ce nom est trop long (${PLAYLIST_LIMITS.title} caractères au plus)`);
}

const name = title('Donne un nom à ta playlist');

const sharedPlaylist = z.object({
  title: title('Donnez un nom à la playlist'),
  description: z
    .string()
    .trim()
    .max(
      PLAYLIST_LIMITS.description,
      `Cette description est trop longue (${PLAYLIST_LIMITS.description} caractères au plus)`,
    )
    .default(''),
  emoji: emoji.default(DEFAULT_PLAYLIST_EMOJI),
  childIds,
});

export const newPlaylistSchema = sharedPlaylist.extend({
  childIds: childIds.min(1, 'Choisissez au moins un enfant'),
});

export const playlistsCalls = {
  /** Shared playlists first, then the child's own, newest first. */
  'playlists.mine': call('child', nothing).returns<ChildPlaylist[]>(),
  'playlists.open': call('child', z.object({ id })).returns<ChildPlaylist & { tracks: ChildTrack[] }>(),
  'playlists.createOwn': call(
    'child',
    z.object({ name, emoji: emoji.default(DEFAULT_PLAYLIST_EMOJI) }),
  ).returns<{ id: string }>(),
  'playlists.renameOwn': call('child', z.object({ id, name, emoji: emoji.optional() })).returns(),
  /** In the child's own playlist, `uri` takes the place of `over`. */
  'playlists.moveOwn': call('child', z.object({ id, uri, over: uri })).returns(),

  /** Fails with CONFLICT when the item is already there. */
  'playlists.add': call('listener', z.object({ id, uri })).returns(),
  'playlists.remove': call('listener', z.object({ id, uri })).returns(),
  /** Undoes the caller's last removal: the item gets its place and its approval back. */
  'playlists.putBack': call('listener', z.object({ id, uri })).returns(),
  'playlists.delete': call('listener', z.object({ id })).returns(),
  /** Undoes the caller's own deletion, until the app is closed. */
  'playlists.restore': call('listener', z.object({ id })).returns(),

  /** Every playlist of the household, the children's own included. */
  'playlists.list': call('parent', nothing).returns<Playlist[]>(),
  'playlists.get': call('parent', z.object({ id })).returns<PlaylistDetail>(),
  'playlists.create': call('parent', newPlaylistSchema).returns<{ id: string }>(),
  /** `childIds` is ignored for a child's own playlist, which stays theirs alone. */
  'playlists.update': call('parent', sharedPlaylist.extend({ id })).returns(),
  /** Copies what a collection holds now. Nothing added to it later follows. */
  'playlists.fill': call('parent', z.object({ id, from: uri })).returns<{ added: number; already: number }>(),
  /** `to` counts from 0. */
  'playlists.move': call('parent', z.object({ id, uri, to: z.int().min(0) })).returns(),
  'playlists.additions': call('parent', nothing).returns<Addition[]>(),
  'playlists.approve': call(
    'parent',
    z.object({ id, uris: z.array(uri).max(PLAYLIST_LIMITS.items) }),
  ).returns(),

  /** Which children would not get an entry, and why. */
  'playlists.heldBack': call('parent', z.object({ uri })).returns<HeldBack[]>(),

  /** An item, an album or a show. */
  'favourites.toggle': call('listener', z.object({ uri })).returns<{ favourite: boolean }>(),
  /** Latest first. `total` counts all the items, whatever the limit. */
  'favourites.list': call('listener', z.object({ limit: z.int().min(0).optional() }).default({})).returns<{
    items: Item[];
    total: number;
    collections: Collection[];
  }>(),
  /** For drawing hearts. */
  'favourites.uris': call('listener', nothing).returns<Uri[]>(),
  'favourites.family': call('parent', nothing).returns<FamilyFavourite[]>(),
};

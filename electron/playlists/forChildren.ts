import { randomUUID } from 'node:crypto';
import type { playlistsCalls } from '#shared/contract/playlists.ts';
import { AppError } from '#shared/errors.ts';
import { isItem, playlistUri } from '#shared/music.ts';
import { type ChildPlaylist, PLAYLIST_LIMITS } from '#shared/playlists.ts';
import type { SignedInChild } from '#shared/session.ts';
import type { Handlers } from '../platform/handlers.ts';
import { awaitsApproval } from '../rules/verdict.ts';
import type { Announce, Context } from './context.ts';
import {
  collectionOf,
  editablePlaylist,
  itemsOf,
  playlistOf,
  playlistsOf,
  type StoredPlaylist,
} from './store.ts';
import { mayRemove } from './tracks.ts';

type Calls = Pick<typeof playlistsCalls, `playlists.${'mine' | 'open' | 'createOwn' | 'renameOwn'}`>;

const kindOf = ({ ownerChildId }: StoredPlaylist): ChildPlaylist['kind'] => (ownerChildId ? 'own' : 'shared');
const descriptionWith = (emoji: string): string => `Ma playlist perso ${emoji}`;

export function childHandlers(context: Context, announce: Announce): Handlers<Calls> {
  const { db, clock, rules, browsing } = context;

  /** Otherwise the playlist would vanish the moment that it is named. */
  async function checkName(title: string, child: SignedInChild): Promise<void> {
    const gate = await rules.lastingGateFor(child);
    const named = collectionOf({ id: '', title, emoji: '', total: 0 });
    if (!gate.refusal(named) || awaitsApproval(gate, named)) return;
    throw new AppError('INVALID_INPUT', 'Ce nom ne va pas ici. Tu en trouves un autre\u00a0?', {
      field: 'name',
    });
  }

  return {
    async 'playlists.mine'(_, child) {
      const gate = await rules.gateFor(child);
      const shown = [];
      for (const playlist of await playlistsOf(db, child)) {
        const [collection] = await browsing.present([collectionOf(playlist)], gate);
        if (collection) shown.push({ id: playlist.id, kind: kindOf(playlist), collection });
      }
      return shown;
    },

    async 'playlists.open'({ id }, child) {
      const playlist = await playlistOf(db, child, id);
      const rows = await itemsOf(db, id);
      const removable = new Set(rows.filter((row) => mayRemove(child, playlist, row)).map(({ uri }) => uri));
      const { collection, entries } = await browsing.open(playlistUri(id), await rules.gateFor(child));
      const tracks = entries.flatMap((item) =>
        isItem(item) ? [{ item, removable: removable.has(item.uri) }] : [],
      );
      return { id, kind: kindOf(playlist), collection, tracks };
    },

    async 'playlists.createOwn'({ name, emoji }, child) {
      await checkName(name, child);
      const own = (await playlistsOf(db, child)).filter(({ ownerChildId }) => ownerChildId);
      if (own.length >= PLAYLIST_LIMITS.ownedByAChild) {
        throw new AppError(
          'INVALID_INPUT',
          'Tu as déjà beaucoup de playlists\u00a0! Supprimes-en une d’abord.',
        );
      }
      const id = randomUUID();
      await db
        .insertInto('playlists')
        .values({
          id,
          ownerChildId: child.childId,
          title: name,
          description: descriptionWith(emoji),
          emoji,
          createdAt: clock.now(),
        })
        .execute();
      announce(id, child);
      return { id };
    },

    async 'playlists.renameOwn'({ id, name, emoji: chosen }, child) {
      const playlist = await editablePlaylist(db, child, id);
      await checkName(name, child);
      const emoji = chosen ?? playlist.emoji;
      await db
        .updateTable('playlists')
        .set({ title: name, emoji, description: descriptionWith(emoji) })
        .where('id', '=', id)
        .execute();
      announce(id, child);
    },
  };
}

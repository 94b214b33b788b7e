import { sql } from 'kysely';
import type { playlistsCalls } from '#shared/contract/playlists.ts';
import { AppError } from '#shared/errors.ts';
import { isItem, type Uri } from '#shared/music.ts';
import { ALREADY_IN_PLAYLIST, PLAYLIST_LIMITS } from '#shared/playlists.ts';
import { identityOf, type Listener } from '#shared/session.ts';
import { counted, quoted } from '#shared/text.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { flag } from '../db/tables/columns.ts';
import type { Handlers } from '../platform/handlers.ts';
import { inSlices } from '../platform/pacing.ts';
import { titlesOf } from '../rules/approvals.ts';
import type { Announce, Context } from './context.ts';
import { move, notInPlaylist, reinsert } from './order.ts';
import { keepEntry } from './recall.ts';
import { editablePlaylist, itemOf, playlistOf, type StoredItem, type StoredPlaylist } from './store.ts';

type Calls = Pick<
  typeof playlistsCalls,
  `playlists.${'add' | 'remove' | 'putBack' | 'fill' | 'move' | 'moveOwn' | 'approve'}`
>;

export function mayRemove(listener: Listener, playlist: StoredPlaylist, row: StoredItem): boolean {
  return listener.role === 'parent' || [playlist.ownerChildId, row.addedByChildId].includes(listener.childId);
}

/** Adds, at the end, those that are not there yet: all of them or none. Only a parent's additions are approved. */
function append(db: FamilyDb, id: string, uris: Uri[], by: Listener): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    const { total } = await playlistOf(transaction, by, id);
    const rows = transaction.selectFrom('playlistItems').where('playlistId', '=', id);
    const held = await rows.select('uri').where('uri', 'in', anyOf(uris)).execute();
    const fresh = [...new Set(uris).difference(new Set(held.map(({ uri }) => uri)))];
    if (total + fresh.length > PLAYLIST_LIMITS.items) {
      const most = counted(PLAYLIST_LIMITS.items, 'titre');
      throw new AppError('INVALID_INPUT', `Une playlist contient au plus ${most}. Rien n’a été ajouté.`);
    }
    const last = await rows.select('sortOrder').orderBy('sortOrder', 'desc').limit(1).executeTakeFirst();
    const next = (last?.sortOrder ?? -1) + 1;
    const childId = by.role === 'child' ? by.childId : null;
    await sql`insert into playlist_items (playlist_id, uri, sort_order, added_by_child_id, approved)
      select ${id}, value, ${next} + key, ${childId}, ${flag(!childId)}
      from json_each(${JSON.stringify(fresh)})`.execute(transaction);
    return fresh.length;
  });
}

export function trackHandlers(context: Context, announce: Announce): Handlers<Calls> {
  const { db, catalogue } = context;
  const named = async (uris: Uri[], listener: Listener): Promise<string> =>
    titlesOf(await catalogue.recall(uris, listener));
  const lastRemoved = new Map<string, StoredItem>();

  /** An approved item changes what the gate allows, so the journal names it. */
  async function report(
    deed: string,
    { id, title }: StoredPlaylist,
    row: StoredItem,
    by: Listener,
  ): Promise<void> {
    announce(
      id,
      by,
      row.approved ? `${deed} la playlist ${quoted(title)}\u00a0: ${await named([row.uri], by)}` : undefined,
    );
  }

  return {
    async 'playlists.add'({ id, uri }, listener) {
      const { title } = await playlistOf(db, listener, id);
      const item = await keepEntry(context, uri, listener);
      if ((await append(db, id, [item.uri], listener)) === 0) {
        throw new AppError('CONFLICT', ALREADY_IN_PLAYLIST.message);
      }
      const summary = `Ajouté à la playlist ${quoted(title)}\u00a0: ${quoted(item.title)}`;
      announce(id, listener, listener.role === 'parent' ? summary : undefined);
    },

    async 'playlists.fill'({ id, from }, parent) {
      const { title } = await playlistOf(db, parent, id);
      const items = (await catalogue.contents(from, { listener: parent })).filter(isItem);
      if (items.length === 0) throw new AppError('NOT_FOUND', 'Il n’y a ici aucun titre à ajouter.');
      const uris = [...new Set(items.map(({ uri }) => uri))];
      await inSlices(items, catalogue.save);
      const added = await append(db, id, uris, parent);
      const what = `${counted(added, 'titre')} de ${await named([from], parent)}`;
      if (added > 0) announce(id, parent, `Ajouté à la playlist ${quoted(title)}\u00a0: ${what}`);
      return { added, already: uris.length - added };
    },

    async 'playlists.remove'({ id, uri }, listener) {
      const playlist = await playlistOf(db, listener, id);
      const row = await itemOf(db, id, uri);
      if (!row) return;
      if (!mayRemove(listener, playlist, row)) {
        throw new AppError('FORBIDDEN', 'Tu peux retirer seulement les titres que tu as ajoutés.');
      }
      await db.deleteFrom('playlistItems').where('playlistId', '=', id).where('uri', '=', uri).execute();
      lastRemoved.set(identityOf(listener), row);
      await report('Retiré de', playlist, row, listener);
    },

    async 'playlists.putBack'({ id, uri }, listener) {
      const playlist = await playlistOf(db, listener, id);
      const row = lastRemoved.get(identityOf(listener));
      if (row?.playlistId !== id || row.uri !== uri) throw notInPlaylist();
      lastRemoved.delete(identityOf(listener));
      await reinsert(db, row);
      await report('Remis dans', playlist, row, listener);
    },

    async 'playlists.move'({ id, uri, to }, parent) {
      await playlistOf(db, parent, id);
      await move(db, id, uri, (rows) => rows[to] ?? rows.at(-1));
      announce(id, parent);
    },

    async 'playlists.moveOwn'({ id, uri, over }, child) {
      await editablePlaylist(db, child, id);
      await move(db, id, uri, (rows) => rows.find((row) => row.uri === over));
      announce(id, child);
    },

    async 'playlists.approve'({ id, uris }, parent) {
      const { title } = await playlistOf(db, parent, id);
      const approved = await db
        .updateTable('playlistItems')
        .set({ approved: 1 })
        .where('playlistId', '=', id)
        .where('approved', '=', 0)
        .where('uri', 'in', anyOf(uris))
        .returning('uri')
        .execute();
      if (approved.length === 0) return;
      announce(
        id,
        parent,
        `Approuvé dans la playlist ${quoted(title)}\u00a0: ${await named(
          approved.map(({ uri }) => uri),
          parent,
        )}`,
      );
    },
  };
}

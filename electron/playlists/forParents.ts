import { randomUUID } from 'node:crypto';
import type { playlistsCalls } from '#shared/contract/playlists.ts';
import { AppError } from '#shared/errors.ts';
import type { Playlist } from '#shared/playlists.ts';
import type { Listener } from '#shared/session.ts';
import { counted, quoted } from '#shared/text.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Handlers } from '../platform/handlers.ts';
import { gatesOf, heldBack } from './childGates.ts';
import type { Announce, Context } from './context.ts';
import { withItems } from './recall.ts';
import { describePlaylist } from './source.ts';
import { itemsOf, playlistOf, playlistsOf, type StoredPlaylist } from './store.ts';

type Calls = Pick<typeof playlistsCalls, `playlists.${'list' | 'get' | 'create' | 'update' | 'heldBack'}`>;

const listed = (names: string[]): string => new Intl.ListFormat('fr').format(names);

async function namesOf(db: FamilyDb, childIds: string[]): Promise<string[]> {
  const children = await db
    .selectFrom('children')
    .select('name')
    .where('id', 'in', anyOf(childIds))
    .orderBy('createdAt')
    .execute();
  if (children.length < new Set(childIds).size) {
    throw new AppError('NOT_FOUND', 'Ce profil enfant n’existe plus.', { field: 'childIds' });
  }
  return children.map(({ name }) => name);
}

async function shareWith(db: FamilyDb, playlistId: string, childIds: string[]): Promise<void> {
  await db.deleteFrom('playlistShares').where('playlistId', '=', playlistId).execute();
  for (const childId of new Set(childIds)) {
    await db.insertInto('playlistShares').values({ playlistId, childId }).execute();
  }
}

export function parentHandlers(context: Context, announce: Announce): Handlers<Calls> {
  const { db, clock, catalogue, rules } = context;

  async function view(playlist: StoredPlaylist, parent: Listener): Promise<Playlist> {
    const { id, ownerChildId } = playlist;
    const shares = await db
      .selectFrom('playlistShares')
      .select('childId')
      .where('playlistId', '=', id)
      .execute();
    const childIds = ownerChildId ? [ownerChildId] : shares.map(({ childId }) => childId);
    // The default is worked out each time, so that it follows the sharing and keeps no deleted child's name.
    const byDefault =
      childIds.length > 0 ? `Playlist partagée avec ${listed(await namesOf(db, childIds))}` : '';
    return {
      id,
      collection: await describePlaylist(context, playlist, parent),
      description: playlist.description || byDefault,
      ownDescription: playlist.description,
      ownerChildId,
      childIds,
    };
  }

  /** The log outlives a deleted child, so it names none. */
  function announceSharing(id: string, title: string, names: string[], parent: Listener): void {
    const whom =
      names.length > 0 ? `partagée avec ${counted(names.length, 'enfant')}` : 'retirée à tous les enfants';
    announce(id, parent, `Playlist ${quoted(title)} ${whom}`);
  }

  return {
    'playlists.list': async (_, parent) =>
      Promise.all((await playlistsOf(db, parent)).map((playlist) => view(playlist, parent))),

    async 'playlists.get'({ id }, parent) {
      const playlist = await view(await playlistOf(db, parent, id), parent);
      const gates = await gatesOf(context, playlist.childIds);
      const rows = await withItems(catalogue, await itemsOf(db, id), parent);
      const marks = await rules.verdicts.marks(
        rows.map(({ item }) => item),
        playlist.childIds,
      );
      const tracks = rows.map(({ item, addedByChildId, approved }, index) => ({
        item,
        addedByChildId,
        approved: approved === 1,
        heldBack: heldBack(marks[index] ?? []),
      }));
      const hiddenByName = [...gates].flatMap(([childId, gate]) => {
        const refusal = gate.refusal(playlist.collection);
        return refusal ? [{ childId, refusal }] : [];
      });
      return { ...playlist, heldBack: hiddenByName, tracks };
    },

    async 'playlists.heldBack'({ uri }, parent) {
      const marks = await rules.verdicts.marks(await catalogue.describe([uri], parent));
      return heldBack(marks.flat().filter(({ state }) => state === 'refused'));
    },

    async 'playlists.create'({ childIds, ...fields }, parent) {
      const names = await namesOf(db, childIds);
      const id = randomUUID();
      await db.transaction().execute(async (transaction) => {
        await transaction
          .insertInto('playlists')
          .values({ id, ...fields, createdAt: clock.now() })
          .execute();
        await shareWith(transaction, id, childIds);
      });
      announceSharing(id, fields.title, names, parent);
      return { id };
    },

    async 'playlists.update'({ id, childIds, ...fields }, parent) {
      const { ownerChildId } = await playlistOf(db, parent, id);
      const names = await namesOf(db, childIds);
      await db.transaction().execute(async (transaction) => {
        await transaction.updateTable('playlists').set(fields).where('id', '=', id).execute();
        if (!ownerChildId) await shareWith(transaction, id, childIds);
      });
      if (ownerChildId) announce(id, parent, `Playlist ${quoted(fields.title)} modifiée`);
      else announceSharing(id, fields.title, names, parent);
    },
  };
}

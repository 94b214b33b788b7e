import type { playlistsCalls } from '#shared/contract/playlists.ts';
import { quoted } from '#shared/text.ts';
import { identityOf, type Listener } from '#shared/session.ts';
import { anyOf } from '../db/connection.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { Announce, Context } from './context.ts';
import { editablePlaylist, noSuchPlaylist } from './store.ts';

export interface Bin {
  handlers: Handlers<Pick<typeof playlistsCalls, 'playlists.delete' | 'playlists.restore'>>;
  /** Erases what was deleted before this launch. */
  empty: () => Promise<unknown>;
}

export function createBin({ db, clock }: Context, announce: Announce): Bin {
  /** Who deleted what: a child must not bring back what a parent took away. */
  const deletions = new Map<string, { by: string; title: string }>();

  async function mark(id: string, deletedAt: number | null, by: Listener, summary: string): Promise<void> {
    await db.updateTable('playlists').set({ deletedAt }).where('id', '=', id).execute();
    const approvesSomething = await db
      .selectFrom('playlistItems')
      .select('uri')
      .where((eb) => eb.and({ playlistId: id, approved: 1 }))
      .limit(1)
      .executeTakeFirst();
    announce(id, by, by.role === 'parent' || approvesSomething ? summary : undefined);
  }

  return {
    handlers: {
      async 'playlists.delete'({ id }, listener) {
        const { title } = await editablePlaylist(db, listener, id);
        deletions.set(id, { by: identityOf(listener), title });
        await mark(id, clock.now(), listener, `Playlist ${quoted(title)} supprimée`);
      },
      async 'playlists.restore'({ id }, listener) {
        const deletion = deletions.get(id);
        if (deletion?.by !== identityOf(listener)) throw noSuchPlaylist();
        await mark(id, null, listener, `Playlist ${quoted(deletion.title)} rétablie`);
        deletions.delete(id);
      },
    },
    empty: () =>
      db
        .deleteFrom('playlists')
        .where('deletedAt', 'is not', null)
        .where('id', 'not in', anyOf([...deletions.keys()]))
        .execute(),
  };
}

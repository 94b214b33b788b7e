import { signedInChild } from '#shared/session.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { AccountsContext } from './context.ts';

/** Keeps the child who waits behind a parent's visit true to their profile, which that parent may edit. */
export function followWaitingChild({ db, clock, members, session }: AccountsContext, log: Log): void {
  async function reread(childId: string): Promise<void> {
    const row = await db.selectFrom('children').selectAll().where('id', '=', childId).executeTakeFirst();
    session.updateChild(childId, row ? signedInChild(row, clock.today()) : null);
  }

  members.changed.subscribe(() => {
    const { waitingChild } = session.view();
    if (waitingChild) inBackground(log, 'read the waiting child’s profile', reread(waitingChild.childId));
  });
}

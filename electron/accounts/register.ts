import { isDeepStrictEqual } from 'node:util';
import { AppError } from '#shared/errors.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import type { ParentCard } from './door/doorFile.ts';
import type { Door } from './door/index.ts';
import type { DoorChange } from './door/store.ts';
import { locksWhenRebuilt, readCopy, reconcile, writeCopy } from './doorCopy.ts';

/** Who belongs to the household, kept alike in the door file and in the database. */
export interface Register {
  parent: (parentId: string) => ParentCard;
  parentWith: (email: string) => ParentCard | undefined;
  hasChildren: () => boolean;
  /** Changes credentials. Only the door file has to take it: the copy catches up when it can. */
  amend: (change: DoorChange) => Promise<void>;
  /** Changes rows and credentials together, or neither. */
  commit: (rows: (db: FamilyDb) => Promise<unknown>, change: DoorChange) => Promise<void>;
  changed: Subscribable;
}

interface Deps {
  db: FamilyDb;
  door: Door;
  clock: Clock;
  log: Log;
}

export async function openRegister({ db, door, clock, log }: Deps): Promise<Register> {
  const changed = createSignal();
  const copy = await readCopy(db);
  let hasChildren = Object.keys(copy.children).length > 0;

  function refreshCopy(): Promise<void> {
    return db
      .transaction()
      .execute((transaction) => writeCopy(transaction, door.state(), clock.now()))
      .catch((error: unknown) => log.error('Could not copy the credentials to the database', error));
  }

  const credentials = reconcile(door.state(), copy);
  if (!isDeepStrictEqual({ ...door.state(), ...credentials }, door.state())) {
    const lost = !door.wasFound && locksWhenRebuilt(credentials);
    door.note(({ locked }) => ({ ...credentials, locked: locked || lost }));
  }
  await refreshCopy();

  return {
    parent(parentId) {
      const card = door.state().parents.find(({ id }) => id === parentId);
      if (!card) throw new AppError('NOT_FOUND', 'Ce parent n’existe plus.');
      return card;
    },
    parentWith: (email) => door.state().parents.find((card) => card.email === email),
    hasChildren: () => hasChildren,
    async amend(change) {
      door.save(change);
      changed.emit();
      await refreshCopy();
    },
    async commit(rows, change) {
      let undo: DoorChange | undefined;
      try {
        hasChildren = await db.transaction().execute(async (transaction) => {
          await rows(transaction);
          const { parents, removedParents, children } = door.state();
          door.save(change);
          undo = () => ({ parents, removedParents, children });
          await writeCopy(transaction, door.state(), clock.now());
          return (await transaction.selectFrom('children').select('id').executeTakeFirst()) !== undefined;
        });
      } catch (error) {
        if (undo) door.note(undo);
        throw error;
      }
      changed.emit();
    },
    changed,
  };
}

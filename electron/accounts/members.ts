import { isDeepStrictEqual } from 'node:util';
import { AppError } from '#shared/errors.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import type { ParentCard } from './credentialStore/format.ts';
import type { CredentialStore } from './credentialStore/index.ts';
import type { CredentialChange } from './credentialStore/file.ts';
import { locksWhenRebuilt, readCopy, reconcile, writeCopy } from './credentialCopy.ts';

/** Who belongs to the household, kept alike in the credential file and in the database. */
export interface Members {
  parent: (parentId: string) => ParentCard;
  parentWith: (email: string) => ParentCard | undefined;
  hasChildren: () => boolean;
  /** Changes credentials. Only the credential file has to take it: the copy catches up when it can. */
  amend: (change: CredentialChange) => Promise<void>;
  /** Changes rows and credentials together, or neither. */
  commit: (rows: (db: FamilyDb) => Promise<unknown>, change: CredentialChange) => Promise<void>;
  changed: Subscribable;
}

interface Deps {
  db: FamilyDb;
  credentialStore: CredentialStore;
  clock: Clock;
  log: Log;
}

export async function openMembers({ db, credentialStore, clock, log }: Deps): Promise<Members> {
  const changed = createSignal();
  const copy = await readCopy(db);
  let hasChildren = Object.keys(copy.children).length > 0;

  function refreshCopy(): Promise<void> {
    return db
      .transaction()
      .execute((transaction) => writeCopy(transaction, credentialStore.state(), clock.now()))
      .catch((error: unknown) => log.error('Could not copy the credentials to the database', error));
  }

  const credentials = reconcile(credentialStore.state(), copy);
  if (!isDeepStrictEqual({ ...credentialStore.state(), ...credentials }, credentialStore.state())) {
    const lost = !credentialStore.wasFound && locksWhenRebuilt(credentials);
    credentialStore.note(({ locked }) => ({ ...credentials, locked: locked || lost }));
  }
  await refreshCopy();

  return {
    parent(parentId) {
      const card = credentialStore.state().parents.find(({ id }) => id === parentId);
      if (!card) throw new AppError('NOT_FOUND', 'Ce parent n’existe plus.');
      return card;
    },
    parentWith: (email) => credentialStore.state().parents.find((card) => card.email === email),
    hasChildren: () => hasChildren,
    async amend(change) {
      credentialStore.save(change);
      changed.emit();
      await refreshCopy();
    },
    async commit(rows, change) {
      let undo: CredentialChange | undefined;
      try {
        hasChildren = await db.transaction().execute(async (transaction) => {
          await rows(transaction);
          const { parents, removedParents, children } = credentialStore.state();
          credentialStore.save(change);
          undo = () => ({ parents, removedParents, children });
          await writeCopy(transaction, credentialStore.state(), clock.now());
          return (await transaction.selectFrom('children').select('id').executeTakeFirst()) !== undefined;
        });
      } catch (error) {
        if (undo) credentialStore.note(undo);
        throw error;
      }
      changed.emit();
    },
    changed,
  };
}

import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { readFrom } from '../db/inspection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { type Flag, flag } from '../db/tables/columns.ts';
import type { ChildSecrets, CredentialState, ParentCard } from './credentialStore/format.ts';

/** The part of the credential file that the database keeps a copy of. */
export type Credentials = Pick<CredentialState, 'parents' | 'children'>;

const PARENTS = `SELECT id, email, first_name AS firstName, last_name AS lastName, admin,
  onboarding_completed AS onboardingCompleted, password, recovery_key AS recoveryKey
  FROM parents LEFT JOIN parent_secrets ON parent_id = id ORDER BY created_at`;
const CHILDREN = 'SELECT id, pin, question, answer FROM children LEFT JOIN child_secrets ON child_id = id';

type ParentRow = Omit<ParentCard, 'admin' | 'onboardingCompleted'> & {
  admin: Flag;
  onboardingCompleted: Flag;
};
type ChildRow = ChildSecrets & { id: string };

function credentialsOf(parents: ParentRow[], children: ChildRow[]): Credentials {
  return {
    parents: parents.map((row) => ({
      ...row,
      admin: row.admin === 1,
      onboardingCompleted: row.onboardingCompleted === 1,
    })),
    children: Object.fromEntries(children.map(({ id, ...secrets }) => [id, secrets])),
  };
}

export async function readCopy(db: FamilyDb): Promise<Credentials> {
  const parents = await sql.raw<ParentRow>(PARENTS).execute(db);
  return credentialsOf(parents.rows, (await sql.raw<ChildRow>(CHILDREN).execute(db)).rows);
}

/** The copy in a backup, or in a database that cannot be opened. Null when it cannot be read. */
export function readCopyIn(file: string): Credentials | null {
  return readFrom(file, (connection) =>
    credentialsOf(
      connection.prepare<[], ParentRow>(PARENTS).all(),
      connection.prepare<[], ChildRow>(CHILDREN).all(),
    ),
  );
}

/** Deleting the credential file must not be a way out of the kiosk. */
export function locksWhenRebuilt({ parents, children }: Credentials): boolean {
  return Object.keys(children).length > 0 && parents.some(({ recoveryKey }) => recoveryKey !== null);
}

/** Writes only what differs, so an ordinary start writes nothing. */
export async function writeCopy(db: FamilyDb, credentials: Credentials, now: number): Promise<void> {
  const copy = await readCopy(db);
  for (const card of credentials.parents) {
    if (copy.parents.some((copied) => isDeepStrictEqual(copied, card))) continue;
    const { password, recoveryKey, ...parent } = card;
    const flags = { admin: flag(card.admin), onboardingCompleted: flag(card.onboardingCompleted) };
    await db
      .insertInto('parents')
      .values({ ...parent, ...flags, createdAt: now })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(flags))
      .execute();
    await db.replaceInto('parentSecrets').values({ parentId: card.id, password, recoveryKey }).execute();
  }
  for (const [childId, copied] of Object.entries(copy.children)) {
    const secrets = credentials.children[childId];
    if (!secrets || isDeepStrictEqual(secrets, copied)) continue;
    await db
      .replaceInto('childSecrets')
      .values({ childId, ...secrets })
      .execute();
  }
}

/** A parent whom an import brought has no password until another gives them one. */
export const isActingAdmin = ({ admin, password }: ParentCard): boolean => admin && password !== null;

/** A household left with no admin who can sign in gets its first parent who can. */
function withActingAdmin(parents: ParentCard[]): ParentCard[] {
  const heir = parents.find(isActingAdmin) ?? parents.find(({ password }) => password !== null);
  return parents.map((card) => (card === heir ? { ...card, admin: true } : card));
}

/**
 * The credential file is today's truth, and the database may be last month's, or another computer's.
 * So the file wins for everybody it knows, and the copy speaks only for the others.
 */
export function reconcile(stored: CredentialState, copy: Credentials): Credentials {
  const known = stored.parents.map((card) => ({
    ...card,
    id: copy.parents.find(({ email }) => email === card.email)?.id ?? card.id,
  }));
  const others = copy.parents
    .filter(({ email }) => !known.some((card) => card.email === email))
    .map((card) =>
      stored.removedParents.includes(card.id)
        ? { ...card, admin: false, password: null, recoveryKey: null }
        : card,
    );
  return {
    parents: withActingAdmin([...known, ...others]),
    children: { ...copy.children, ...stored.children },
  };
}

import pLimit from 'p-limit';
import { ACCOUNT_ERRORS, MIN_PASSWORD_LENGTH, PIN_LENGTH, RECOVERY_KEY } from '#shared/accounts.ts';
import { AppError } from '#shared/errors.ts';
import type { Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';
import { createSignal, type Subscribable } from '../../platform/signal.ts';
import { type CredentialState } from './format.ts';
import { credentialFileIn } from './location.ts';
import { hashSecret, matchesHash, SCRYPT_COST } from './scrypt.ts';
import type { TimeSource } from './stopwatch.ts';
import { type CredentialFile, openCredentialFile } from './file.ts';
import { type SecretId, type SecretKind, waitAfter, waitInWords } from './waits.ts';

export interface Attempt {
  kind: SecretKind;
  /** Whose secret it may be. */
  ownerIds: string[];
  typed: string;
  wrong: string;
  field: string;
}

/** The lock, the hashes and the waits. It needs no database, so that a parent is never trapped. */
export interface CredentialStore extends CredentialFile {
  hash: (secret: string) => Promise<string>;
  /** Answers whose secret it is, or throws `WRONG_SECRET` or `TOO_MANY_TRIES`. */
  verify: (attempt: Attempt) => Promise<string>;
  checkParentPassword: (password: string, field?: string) => Promise<{ parentId: string }>;
  checkPasswordOf: (parentId: string, password: string) => Promise<void>;
  waitBegan: Subscribable<SecretId & { failures: number }>;
}

interface Deps {
  paths: Pick<Paths, 'data'>;
  clock: TimeSource;
  log: Log;
  scryptCost?: number;
}

/** Stands for the owner of an unknown e-mail address, which must behave like a known one. */
export const STRANGER = 'stranger';

const SHORTEST: Record<SecretKind, number> = {
  password: MIN_PASSWORD_LENGTH,
  recoveryKey: RECOVERY_KEY.groups * RECOVERY_KEY.groupLength,
  pin: PIN_LENGTH,
  answer: 1,
};

function hashOf(state: CredentialState, { kind, ownerId }: SecretId): string | null | undefined {
  if (kind === 'pin' || kind === 'answer') return state.children[ownerId]?.[kind];
  return state.parents.find(({ id }) => id === ownerId)?.[kind];
}

function tooManyTries({ kind, field }: Attempt, leftMs: number): AppError {
  const tryAgain = kind === 'pin' || kind === 'answer' ? 'Réessaie' : 'Réessayez';
  return new AppError('TOO_MANY_TRIES', `Trop d’essais. ${tryAgain} dans ${waitInWords(leftMs)}.`, {
    field,
    retryInMs: leftMs,
  });
}

export function openCredentialStore({ paths, clock, log, scryptCost = SCRYPT_COST }: Deps): CredentialStore {
  const store = openCredentialFile(credentialFileIn(paths.data), clock, log);
  const { waits } = store;
  const waitBegan = createSignal<SecretId & { failures: number }>();
  // Tries sent together would otherwise all start before the first one is counted.
  const oneAtATime = pLimit(1);
  const hash = (secret: string): Promise<string> => hashSecret(secret, scryptCost);

  async function matches(secret: SecretId, typed: string): Promise<boolean> {
    const stored = hashOf(store.state(), secret);
    // With nothing to compare, the refusal still takes as long.
    return stored ? matchesHash(typed, stored) : hash(typed).then(() => false);
  }

  async function judge(attempt: Attempt): Promise<string> {
    const { kind, ownerIds, typed, wrong, field } = attempt;
    store.catchUp();
    const secrets = ownerIds.map((ownerId) => ({ kind, ownerId }));
    const tried = typed.length < SHORTEST[kind] ? [] : secrets.filter((secret) => waits.leftMs(secret) === 0);
    for (const secret of tried) {
      if (!(await matches(secret, typed))) continue;
      if (tried.map(waits.forget).includes(true)) store.note();
      return secret.ownerId;
    }

    for (const secret of tried) {
      const failures = waits.fail(secret);
      if (waitAfter(failures) > 0) waitBegan.emit({ ...secret, failures });
    }
    if (tried.length > 0) store.note();
    const leftMs = Math.max(0, ...secrets.map(waits.leftMs));
    throw leftMs > 0 ? tooManyTries(attempt, leftMs) : new AppError('WRONG_SECRET', wrong, { field });
  }

  const verify = (attempt: Attempt): Promise<string> => oneAtATime(judge, attempt);
  const verifyPassword = (ownerIds: string[], typed: string, field = 'password'): Promise<string> =>
    verify({ kind: 'password', ownerIds, typed, wrong: ACCOUNT_ERRORS.wrongPassword, field });

  return {
    ...store,
    hash,
    verify,
    async checkParentPassword(password, field) {
      const everyParent = store.state().parents.map(({ id }) => id);
      return { parentId: await verifyPassword(everyParent, password, field) };
    },
    async checkPasswordOf(parentId, password) {
      await verifyPassword([parentId], password);
    },
    waitBegan,
  };
}

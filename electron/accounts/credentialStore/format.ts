import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { despiteAntivirus } from '../../platform/antivirus.ts';
import { hasUnsavedLock } from './location.ts';

const hash = z.string().nullable();

const parentCard = z.object({
  id: z.string(),
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  admin: z.boolean(),
  onboardingCompleted: z.boolean(),
  password: hash,
  /** Null until the parent has confirmed a key. */
  recoveryKey: hash,
});

const childSecrets = z.object({ pin: hash, question: z.string().nullable(), answer: hash });
const storedWait = z.object({ failures: z.number(), leftMs: z.number(), at: z.number() });

const credentialState = z.object({
  locked: z.boolean(),
  everLocked: z.boolean(),
  parents: z.array(parentCard),
  /** Their passwords must not come back with an old backup. */
  removedParents: z.array(z.string()),
  children: z.record(z.string(), childSecrets),
  waits: z.record(z.string(), storedWait),
  remembered: z.object({ parentId: z.string(), since: z.number(), activeAt: z.number() }).nullable(),
  /** Left by the last-resort reset, until the app has turned it into a notice. */
  forcedReset: z.object({ email: z.string(), at: z.number() }).nullable(),
});

export type ParentCard = z.infer<typeof parentCard>;
export type ChildSecrets = z.infer<typeof childSecrets>;
export type StoredWait = z.infer<typeof storedWait>;
export type CredentialState = z.infer<typeof credentialState>;

export const NO_CREDENTIALS: CredentialState = {
  locked: false,
  everLocked: false,
  parents: [],
  removedParents: [],
  children: {},
  waits: {},
  remembered: null,
  forcedReset: null,
};

/** Null when the file is missing or damaged. */
export function readCredentialFile(file: string): CredentialState | null {
  try {
    const state = credentialState.parse(JSON.parse(readFileSync(file, 'utf8')));
    return hasUnsavedLock(file) ? { ...state, locked: true, everLocked: true, remembered: null } : state;
  } catch {
    return null;
  }
}

/** All or nothing. The file keeps its owner, even when root writes it. */
export function writeCredentialFile(file: string, state: CredentialState): void {
  mkdirSync(dirname(file), { recursive: true });
  despiteAntivirus(() => writeFileAtomic.sync(file, JSON.stringify(state, null, 2), { mode: 0o600 }));
}

export function withParent(
  { parents }: CredentialState,
  parentId: string,
  change: Partial<ParentCard>,
): Pick<CredentialState, 'parents'> {
  return { parents: parents.map((parent) => (parent.id === parentId ? { ...parent, ...change } : parent)) };
}

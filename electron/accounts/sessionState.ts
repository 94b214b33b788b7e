import { INACTIVITY, REMEMBER_FOR } from '#shared/accounts.ts';
import type { SignedInChild, Who } from '#shared/session.ts';
import type { CredentialState } from './credentialStore/format.ts';

/** Who sits at the computer, and on what terms. */
export type SessionState =
  | { role: 'nobody'; expired: 'parent' | 'child' | null }
  | { role: 'parent'; parentId: string; confirmed: boolean }
  | ChildSession;

export interface ChildSession {
  role: 'child';
  child: SignedInChild;
  remembered: boolean;
}

export const NOBODY_SIGNED_IN: SessionState = { role: 'nobody', expired: null };

export function whoIsIn(sessionState: SessionState, stored: CredentialState): Who {
  if (sessionState.role === 'nobody') return { role: 'nobody' };
  if (sessionState.role === 'child') return sessionState.child;
  const card = stored.parents.find(({ id }) => id === sessionState.parentId);
  if (!card) return { role: 'nobody' };
  const { firstName, email, admin, onboardingCompleted } = card;
  return {
    ...sessionState,
    firstName,
    email,
    admin,
    onboardingCompleted,
    recoveryKeyConfirmed: card.recoveryKey !== null,
  };
}

export function isVisit(sessionState: SessionState, stored: CredentialState): boolean {
  return sessionState.role === 'parent' && stored.locked;
}

export function idleLimit(
  sessionState: Exclude<SessionState, { role: 'nobody' }>,
  stored: CredentialState,
): number {
  if (isVisit(sessionState, stored)) return INACTIVITY.visit;
  const remembered = sessionState.role === 'child' ? sessionState.remembered : stored.remembered !== null;
  return remembered ? INACTIVITY.remembered : INACTIVITY[sessionState.role];
}

/** A tick dated in the future was made under a wrong clock, and would otherwise last for years. */
export function isStillRemembered(since: number | null, now: number): boolean {
  return since !== null && Math.abs(now - since) < REMEMBER_FOR;
}

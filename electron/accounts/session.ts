import { isDeepStrictEqual } from 'node:util';
import { INACTIVITY } from '#shared/accounts.ts';
import type { SessionView, SignedInChild } from '#shared/session.ts';
import type { TrustedClock } from '../household/trustedClock.ts';
import { createSignal, type Subscribable, type Unsubscribe } from '../platform/signal.ts';
import type { CredentialStore } from './credentialStore/index.ts';
import { startStopwatch, type Stopwatch } from './credentialStore/stopwatch.ts';
import type { Members } from './members.ts';
import {
  type ChildSession,
  NOBODY_SIGNED_IN,
  idleLimit,
  isStillRemembered,
  isVisit,
  type SessionState,
  whoIsIn,
} from './sessionState.ts';

export interface Session {
  view: () => SessionView;
  changed: Subscribable<SessionView>;
  /** Counts the times that the computer may have changed hands: each sign-in, sign-out, lock, unlock and sleep. */
  handovers: () => number;
  /** The computer has slept or woken, or its screen was locked or unlocked. */
  noteAbsence: () => void;
  /** While the lock is stored, this is a visit, which is never remembered. A signed-in child waits meanwhile. */
  admitParent: (parentId: string, remember?: boolean) => void;
  admitChild: (child: SignedInChild, remembered: boolean) => void;
  confirmParent: () => void;
  /** Ends a visit: the waiting child is signed in again, or else nobody. */
  handBack: () => void;
  /** Takes the new profile of a child who is signed in or waiting. With null, they wait no longer. */
  updateChild: (childId: string, child: SignedInChild | null) => void;
  signOut: () => void;
  /** False until a parent has a way back in. */
  canLock: () => boolean;
  lock: () => void;
  unlock: () => void;
  setBackground: (background: boolean) => void;
  noteInput: () => void;
  /** During a visit, this is the waiting child's sound. */
  noteListening: () => void;
  close: () => void;
}

export function createSession(deps: {
  credentialStore: CredentialStore;
  members: Members;
  clock: TrustedClock;
}): Session {
  const { credentialStore, members, clock } = deps;
  const changed = createSignal<SessionView>();
  let sessionState = NOBODY_SIGNED_IN;
  /** A child's session that a visit has set aside. Its idle time runs on. */
  let waiting: { session: ChildSession; idle: Stopwatch } | null = null;
  let background = false;
  let handovers = 0;
  let idle = startStopwatch(clock);
  let cancelCheck: Unsubscribe | undefined;
  let view = currentView();

  function currentView(): SessionView {
    const state = credentialStore.state();
    const visiting = isVisit(sessionState, state);
    return {
      who: whoIsIn(sessionState, state),
      locked: state.locked && !visiting && !background,
      background,
      visiting,
      waitingChild: waiting?.session.child ?? null,
      hasParents: state.parents.length > 0,
      hasChildren: members.hasChildren(),
      expired: sessionState.role === 'nobody' ? sessionState.expired : null,
    };
  }

  function announce(): void {
    const next = currentView();
    if (isDeepStrictEqual(next, view)) return;
    view = next;
    changed.emit(view);
  }

  function sit(next: SessionState, idleFor = 0): void {
    if (next.role !== 'parent') waiting = null;
    else if (sessionState.role === 'child') waiting = { session: sessionState, idle };
    sessionState = next;
    handovers += 1;
    idle = startStopwatch(clock, idleFor);
    if (sessionState.role !== 'parent' && credentialStore.state().remembered)
      credentialStore.note(() => ({ remembered: null }));
    watch();
    announce();
  }

  function hasExpired(): boolean {
    if (sessionState.role === 'nobody') return false;
    const state = credentialStore.state();
    if (state.remembered && !isStillRemembered(state.remembered.since, clock.now())) return true;
    return idle() >= idleLimit(sessionState, state);
  }

  function expireWaiting(): void {
    if (!waiting || waiting.idle() < idleLimit(waiting.session, credentialStore.state())) return;
    waiting = null;
    announce();
  }

  function handBack(): void {
    expireWaiting();
    sit(waiting?.session ?? NOBODY_SIGNED_IN, waiting?.idle());
  }

  function expireIfIdle(): void {
    expireWaiting();
    if (sessionState.role === 'nobody' || !hasExpired()) return;
    if (view.visiting) handBack();
    else sit({ role: 'nobody', expired: sessionState.role });
  }

  function watch(): void {
    cancelCheck?.();
    if (sessionState.role === 'nobody') return;
    const left = Math.max(0, idleLimit(sessionState, credentialStore.state()) - idle());
    cancelCheck = clock.after(Math.min(left, INACTIVITY.checkEvery), () => {
      expireIfIdle();
      storeActivity();
      watch();
    });
  }

  function storeActivity(): void {
    const { remembered } = credentialStore.state();
    if (remembered)
      credentialStore.note(() => ({ remembered: { ...remembered, activeAt: clock.now() - idle() } }));
  }

  function noteInput(): void {
    expireIfIdle();
    idle = startStopwatch(clock);
  }

  function lockWith(next: SessionState): void {
    if (!credentialStore.state().locked)
      credentialStore.note(() => ({ locked: true, everLocked: true, remembered: null }));
    background = false;
    sit(next);
  }

  const { remembered } = credentialStore.state();
  if (remembered) {
    const restored: SessionState = {
      role: 'parent',
      parentId: remembered.parentId,
      confirmed: !view.hasChildren,
    };
    const stillThere = whoIsIn(restored, credentialStore.state()).role === 'parent' && !view.locked;
    sit(stillThere ? restored : NOBODY_SIGNED_IN, Math.max(0, clock.now() - remembered.activeAt));
    expireIfIdle();
  }
  members.changed.subscribe(announce);
  // A jump of the clock that a parent has just accepted is not time spent away.
  clock.doubtChanged.subscribe((inDoubt) => {
    if (!inDoubt) idle = startStopwatch(clock);
  });

  return {
    view: () => view,
    changed,
    handovers: () => handovers,
    noteAbsence() {
      handovers += 1;
      expireIfIdle();
    },
    admitParent(parentId, remember = false) {
      const now = clock.now();
      const kept =
        remember && !credentialStore.state().locked ? { parentId, since: now, activeAt: now } : null;
      if (kept ?? credentialStore.state().remembered) credentialStore.note(() => ({ remembered: kept }));
      background = false;
      sit({ role: 'parent', parentId, confirmed: true });
    },
    admitChild: (child, isRemembered) => lockWith({ role: 'child', child, remembered: isRemembered }),
    confirmParent() {
      if (sessionState.role === 'parent') sit({ ...sessionState, confirmed: true });
    },
    handBack,
    updateChild(childId, child) {
      if (child && sessionState.role === 'child' && sessionState.child.childId === childId)
        sessionState = { ...sessionState, child };
      if (waiting?.session.child.childId === childId)
        waiting = child && { ...waiting, session: { ...waiting.session, child } };
      announce();
    },
    signOut: () => sit(NOBODY_SIGNED_IN),
    canLock: () =>
      credentialStore.state().locked ||
      credentialStore.state().parents.some(({ recoveryKey }) => recoveryKey !== null),
    lock: () => lockWith(NOBODY_SIGNED_IN),
    unlock() {
      credentialStore.note(() => ({ locked: false }));
      background = false;
      sit(NOBODY_SIGNED_IN);
    },
    setBackground(next) {
      if (background !== next) handovers += 1;
      background = next;
      announce();
    },
    noteInput,
    noteListening() {
      // Music must not hold the parent space open for whoever walks by.
      if (!view.visiting) noteInput();
      else if (waiting) waiting.idle = startStopwatch(clock);
    },
    close() {
      cancelCheck?.();
      storeActivity();
    },
  };
}

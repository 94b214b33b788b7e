import { isDeepStrictEqual } from 'node:util';
import { INACTIVITY } from '#shared/accounts.ts';
import type { SessionView, SignedInChild } from '#shared/session.ts';
import type { TrustedClock } from '../household/trustedClock.ts';
import { createSignal, type Subscribable, type Unsubscribe } from '../platform/signal.ts';
import type { Door } from './door/index.ts';
import { startStopwatch } from './door/stopwatch.ts';
import type { Register } from './register.ts';
import { EMPTY_SEAT, idleLimit, isStillRemembered, isVisit, type Seat, whoIsIn } from './seat.ts';

export interface Session {
  view: () => SessionView;
  changed: Subscribable<SessionView>;
  /** Counts the times that the computer may have changed hands: each sign-in, sign-out, lock, unlock and sleep. */
  handovers: () => number;
  /** The computer has slept or woken, or its screen was locked or unlocked. */
  noteAbsence: () => void;
  /** While the lock is stored, this is a visit, which is never remembered. */
  seatParent: (parentId: string, remember?: boolean) => void;
  seatChild: (child: SignedInChild, remembered: boolean) => void;
  confirmParent: () => void;
  signOut: () => void;
  /** False until a parent has a way back in. */
  canLock: () => boolean;
  lock: () => void;
  unlock: () => void;
  setBackground: (background: boolean) => void;
  noteInput: () => void;
  noteListening: () => void;
  close: () => void;
}

export function createSession(deps: { door: Door; register: Register; clock: TrustedClock }): Session {
  const { door, register, clock } = deps;
  const changed = createSignal<SessionView>();
  let seat = EMPTY_SEAT;
  let background = false;
  let handovers = 0;
  let idle = startStopwatch(clock);
  let cancelCheck: Unsubscribe | undefined;
  let view = currentView();

  function currentView(): SessionView {
    const state = door.state();
    const visiting = isVisit(seat, state);
    return {
      who: whoIsIn(seat, state),
      locked: state.locked && !visiting && !background,
      background,
      visiting,
      hasParents: state.parents.length > 0,
      hasChildren: register.hasChildren(),
      expired: seat.role === 'nobody' ? seat.expired : null,
    };
  }

  function announce(): void {
    const next = currentView();
    if (isDeepStrictEqual(next, view)) return;
    view = next;
    changed.emit(view);
  }

  function sit(next: Seat, idleFor = 0): void {
    seat = next;
    handovers += 1;
    idle = startStopwatch(clock, idleFor);
    if (seat.role !== 'parent' && door.state().remembered) door.note(() => ({ remembered: null }));
    watch();
    announce();
  }

  function hasExpired(): boolean {
    if (seat.role === 'nobody') return false;
    const state = door.state();
    if (state.remembered && !isStillRemembered(state.remembered.since, clock.now())) return true;
    return idle() >= idleLimit(seat, state);
  }

  function expireIfIdle(): void {
    if (seat.role === 'nobody' || !hasExpired()) return;
    sit({ role: 'nobody', expired: view.visiting ? null : seat.role });
  }

  function watch(): void {
    cancelCheck?.();
    if (seat.role === 'nobody') return;
    const left = Math.max(0, idleLimit(seat, door.state()) - idle());
    cancelCheck = clock.after(Math.min(left, INACTIVITY.checkEvery), () => {
      expireIfIdle();
      storeActivity();
      watch();
    });
  }

  function storeActivity(): void {
    const { remembered } = door.state();
    if (remembered) door.note(() => ({ remembered: { ...remembered, activeAt: clock.now() - idle() } }));
  }

  function noteInput(): void {
    expireIfIdle();
    idle = startStopwatch(clock);
  }

  function lockWith(next: Seat): void {
    if (!door.state().locked) door.note(() => ({ locked: true, everLocked: true, remembered: null }));
    background = false;
    sit(next);
  }

  const { remembered } = door.state();
  if (remembered) {
    const restored: Seat = { role: 'parent', parentId: remembered.parentId, confirmed: !view.hasChildren };
    const stillThere = whoIsIn(restored, door.state()).role === 'parent' && !view.locked;
    sit(stillThere ? restored : EMPTY_SEAT, Math.max(0, clock.now() - remembered.activeAt));
    expireIfIdle();
  }
  register.changed.subscribe(announce);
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
    seatParent(parentId, remember = false) {
      const now = clock.now();
      const kept = remember && !door.state().locked ? { parentId, since: now, activeAt: now } : null;
      if (kept ?? door.state().remembered) door.note(() => ({ remembered: kept }));
      background = false;
      sit({ role: 'parent', parentId, confirmed: true });
    },
    seatChild: (child, isRemembered) => lockWith({ role: 'child', child, remembered: isRemembered }),
    confirmParent() {
      if (seat.role === 'parent') sit({ ...seat, confirmed: true });
    },
    signOut: () => sit(EMPTY_SEAT),
    canLock: () =>
      door.state().locked || door.state().parents.some(({ recoveryKey }) => recoveryKey !== null),
    lock: () => lockWith(EMPTY_SEAT),
    unlock() {
      door.note(() => ({ locked: false }));
      background = false;
      sit(EMPTY_SEAT);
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
    },
    close() {
      cancelCheck?.();
      storeActivity();
    },
  };
}

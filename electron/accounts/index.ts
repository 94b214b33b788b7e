import type { PickerProfile } from '#shared/accounts.ts';
import type { accountsCalls } from '#shared/contract/accounts.ts';
import type { SessionView } from '#shared/session.ts';
import type { TrustedClock } from '../household/trustedClock.ts';
import type { Power } from '../platform/desktop.ts';
import type { Authenticator } from '../platform/dispatcher.ts';
import type { Environment, Feature } from '../platform/feature.ts';
import type { Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import type { Subscribable } from '../platform/signal.ts';
import { childrenHandlers } from './children.ts';
import type { AccountsContext, ChildHook, ParentHook } from './context.ts';
import { openCredentialStore } from './credentialStore/index.ts';
import { reportForcedReset } from './forcedReset.ts';
import { onboardingHandlers, onboardingNotices } from './onboarding.ts';
import { parentsHandlers } from './parents.ts';
import { pickerHandlers } from './picker.ts';
import { recoveryHandlers } from './recovery.ts';
import { openMembers } from './members.ts';
import { createSession } from './session.ts';
import { checkPasswordOrToken, sessionHandlers } from './signIn.ts';
import { createTokens } from './tokens.ts';
import { followWaitingChild } from './waitingChild.ts';
import { reportWrongTries } from './wrongTries.ts';

export interface Accounts extends Feature<typeof accountsCalls>, Authenticator {
  view: () => SessionView;
  /** Emitted synchronously, as soon as `view()` differs. */
  changed: Subscribable<SessionView>;
  /** Somebody used the keyboard, the mouse or the touch screen. */
  noteInput: () => void;
  /** Something is audible, which keeps a session from expiring. */
  noteListening: () => void;
  /** The window was reopened during "Laisser jouer en arrière-plan". */
  leaveBackground: () => void;
  /** For "always start locked". Does nothing until a recovery key is confirmed. */
  lockNow: () => void;
  pickerProfiles: () => Promise<PickerProfile[]>;
  /** Asked each time that a profile with no code is chosen. */
  guardOpenProfiles: (needsParent: (childId: string) => Promise<boolean>) => void;
  /** Runs as a child is created, who is kept only if it succeeds. */
  onChildAdded: (prepare: ChildHook) => void;
  /** Runs and is waited for before a child is deleted, once their session has ended. */
  onChildRemoved: (finish: () => Promise<unknown>) => void;
  /** Runs and is waited for before a parent is deleted. */
  onParentRemoved: (forget: ParentHook) => void;
}

interface Deps extends Omit<AccountsContext, 'credentialStore' | 'members' | 'session' | 'unlockTokens'> {
  clock: TrustedClock;
  paths: Paths;
  log: Log;
  power: Power;
  environment: Environment;
}

export async function createAccounts(deps: Deps): Promise<Accounts> {
  const { paths, clock, log, power, publish, notices, environment } = deps;
  const credentialStore = openCredentialStore({ paths, clock, log, scryptCost: environment.scryptCost });
  const members = await openMembers({ ...deps, credentialStore });
  const session = createSession({ credentialStore, members, clock });
  const context = { ...deps, credentialStore, members, session, unlockTokens: createTokens(clock, session) };
  const childAdded: ChildHook[] = [];
  const childRemoved: (() => Promise<unknown>)[] = [];
  const parentRemoved: ParentHook[] = [];
  let needsParent = async (_childId: string): Promise<boolean> => false;
  const picker = pickerHandlers(context, (childId) => needsParent(childId));

  session.changed.subscribe((view) => publish('session.changed', view));
  const stopWatchingPower = power.subscribe(session.noteAbsence);
  notices.derive(async () => onboardingNotices(session.view().who));
  reportWrongTries(context, log);
  followWaitingChild(context, log);
  reportForcedReset(context);
  credentialStore.forcedReset.subscribe(() => reportForcedReset(context));

  return {
    handlers: {
      ...sessionHandlers(context),
      ...picker,
      ...parentsHandlers(context, parentRemoved),
      ...recoveryHandlers(context),
      ...childrenHandlers(context, childAdded, childRemoved),
      ...onboardingHandlers(context),
    },
    who: () => session.view().who,
    checkParentPassword: (password) => checkPasswordOrToken(context, password),
    view: session.view,
    changed: session.changed,
    noteInput: session.noteInput,
    noteListening: session.noteListening,
    leaveBackground: () => session.setBackground(false),
    lockNow() {
      if (session.canLock()) session.lock();
    },
    pickerProfiles: picker['picker.profiles'],
    guardOpenProfiles: (guard) => void (needsParent = guard),
    onChildAdded: (prepare) => void childAdded.push(prepare),
    onChildRemoved: (finish) => void childRemoved.push(finish),
    onParentRemoved: (forget) => void parentRemoved.push(forget),
    close() {
      stopWatchingPower();
      session.close();
      // Stores the time that each wait has left.
      if (Object.keys(credentialStore.state().waits).length > 0) credentialStore.note();
      credentialStore.close();
    },
  };
}

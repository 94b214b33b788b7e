import type { accountsCalls } from '#shared/contract/accounts.ts';
import type { DatabaseProblem, rescueCalls, restoreCalls } from '#shared/contract/safekeeping.ts';
import { AppError } from '#shared/errors.ts';
import type { SessionView, SignedInParent } from '#shared/session.ts';
import { openCredentialStore } from '../accounts/credentialStore/index.ts';
import { type Credentials, locksWhenRebuilt, readCopyIn } from '../accounts/credentialCopy.ts';
import { familyFiles } from '../db/replacement.ts';
import type { SystemClock } from '../platform/clock.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Authenticator } from '../platform/dispatcher.ts';
import type { Handlers, Publish } from '../platform/handlers.ts';
import type { Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import { describeBackups } from './restore/contents.ts';
import { createRestoring } from './restoring.ts';

export interface Rescue extends Authenticator {
  view: () => SessionView;
  changed: Subscribable<SessionView>;
  handlers: Handlers<typeof rescueCalls & typeof restoreCalls & Pick<typeof accountsCalls, 'session.get'>>;
}

interface Deps {
  paths: Paths;
  system: SystemClock;
  log: Log;
  desktop: Desktop;
  publish: Publish;
}

const RESCUER: SignedInParent = {
  role: 'parent',
  parentId: 'rescuer',
  firstName: '',
  email: '',
  admin: false,
  confirmed: true,
  recoveryKeyConfirmed: true,
  onboardingCompleted: true,
};

function lastKnownCredentials(paths: Paths): Credentials | undefined {
  return familyFiles(paths)
    .values()
    .flatMap((file) => [readCopyIn(file)].filter((copy) => copy !== null))
    .find(({ parents }) => parents.some(({ password }) => password !== null));
}

/** Stands in for all the services when the database cannot be opened. It needs only the credential file. */
export function createRescue(deps: Deps, problem: DatabaseProblem): Rescue {
  const { paths, system, log, desktop, publish } = deps;
  const credentialStore = openCredentialStore({
    paths,
    log,
    clock: { now: system.wall, monotonic: system.monotonic },
  });
  const restoring = createRestoring(deps);
  const changed = createSignal<SessionView>();
  const recalled = credentialStore.state().parents.length === 0 ? lastKnownCredentials(paths) : undefined;
  if (recalled) credentialStore.note(() => recalled);
  // With neither a credential file nor a backup, there is no password left to ask for.
  let admitted = credentialStore.state().parents.length === 0;

  const view = (): SessionView => ({
    who: admitted ? RESCUER : { role: 'nobody' },
    locked: credentialStore.state().locked && !admitted,
    background: false,
    visiting: false,
    waitingChild: null,
    hasParents: true,
    hasChildren: false,
    expired: null,
  });

  return {
    view,
    changed,
    who: () => view().who,
    checkParentPassword: credentialStore.checkParentPassword,
    handlers: {
      ...restoring.handlers,
      'session.get': view,
      async 'rescue.status'() {
        const backups = await describeBackups(paths.backups);
        return {
          problem,
          backups: admitted ? backups : backups.map((backup) => ({ ...backup, contents: null })),
          passwordsFromBackup: recalled !== undefined,
        };
      },
      'rescue.unlock'() {
        // Not before: a parent who has changed their password since the last backup must be able to quit.
        if (recalled && locksWhenRebuilt(recalled)) credentialStore.note(() => ({ locked: true }));
        admitted = true;
        changed.emit(view());
        publish('session.changed', view());
        publish('stale', ['rescue.']);
      },
      'rescue.startAfresh': restoring.startAfresh,
      'rescue.retry': () => desktop.relaunch(),
      'rescue.quit'() {
        if (view().locked)
          throw new AppError('PASSWORD_REQUIRED', 'Saisissez le mot de passe d’un parent pour quitter.');
        desktop.quit();
      },
    },
  };
}

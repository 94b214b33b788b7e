import { app, type BrowserWindow, powerMonitor } from 'electron';
import { SECOND } from '#shared/calendar.ts';
import { endDriveWorkers } from '../platform/drives/stalls.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import { startAgainAfterExit } from './relaunch.ts';

/** However the services fare, the computer's shutdown waits no longer. */
const LONGEST_GOODBYE_MS = 3 * SECOND;

export interface Lifetime {
  /** Saves and exits, locked or not. */
  quit: () => void;
  relaunch: () => void;
  /** Lets the next `app.quit()` through, for the updater. */
  allowQuit: () => void;
  /** Runs in place of the user's next quit. Once only, so that a page that has hung cannot keep the app open. */
  askFirst: (question: (() => void) | null) => void;
  /** Windows is shutting down, and may end the process as soon as the subscribers have returned. */
  lastChance: Subscribable;
}

/** `app.exit` waits for every thread, and one that a drive holds may never end. */
async function exit(): Promise<void> {
  if (await endDriveWorkers()) app.exit();
  else process.kill(process.pid, 'SIGKILL');
}

/** A locked app refuses the user's ways of quitting, and obeys the system's. */
export function governLifetime(
  window: BrowserWindow,
  isHeld: () => boolean,
  save: () => Promise<void>,
): Lifetime {
  const lastChance = createSignal();
  let allowed = false;
  let leaving = false;
  let question: (() => void) | null = null;

  function quit(): void {
    if (leaving) return;
    leaving = true;
    setTimeout(() => void exit(), LONGEST_GOODBYE_MS);
    void save().finally(exit);
  }

  function onUserQuit(event: { preventDefault: () => void }): void {
    event.preventDefault();
    if (allowed) return quit();
    if (isHeld()) return;
    const next = question ?? quit;
    question = null;
    next();
  }

  window.on('close', onUserQuit);
  app.on('before-quit', onUserQuit);
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, quit);
  powerMonitor.on('shutdown', quit);
  // Windows sends neither of those, nor `before-quit`.
  window.on('session-end', () => {
    lastChance.emit();
    quit();
  });

  function relaunch(): void {
    if (!leaving) startAgainAfterExit(process, app);
    quit();
  }

  return {
    quit,
    relaunch,
    lastChance,
    allowQuit: () => void (allowed = true),
    askFirst: (next) => void (question = next),
  };
}

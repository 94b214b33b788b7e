import { type BrowserWindow, globalShortcut, screen, systemPreferences } from 'electron';
import { MINUTE } from '#shared/calendar.ts';
import { problemOf } from '../db/inspection.ts';
import { createDispatcher, type Dispatch } from '../platform/dispatcher.ts';
import { createRescue } from '../safekeeping/rescue.ts';
import type { Services, World } from '../services.ts';
import { appInfo, createAppCalls, thisLoginItem } from './appCalls.ts';
import type { Dialogs } from './dialogs.ts';
import { isOurPage } from './hardening.ts';
import type { Kiosk } from './kiosk.ts';
import type { Lifetime } from './lifetime.ts';
import { bindMediaKeys } from './mediaKeys.ts';
import { watchPulseHeadphones } from './pulseHeadphones.ts';
import { grantMicrophone } from './microphone.ts';
import type { SiteContent } from './site.ts';
import { openStartOptions } from './startOptions.ts';
import { stayAwakeWhilePlaying } from './stayAwake.ts';
import { createUpdates } from './updates/index.ts';
import { warnOfUncoveredScreens, type WindowSystem } from './wayland.ts';

/** Scans, backups and retries wait this long, to leave the processor to the first screen. */
const QUIET_START_MS = 1500;

export interface Shell {
  window: BrowserWindow;
  windowSystem: WindowSystem;
  kiosk: Kiosk;
  lifetime: Lifetime;
  dialogs: Dialogs;
}

/** What stands behind the window: the family's services, or the rescue when they cannot start. */
export interface BackEnd extends Omit<SiteContent, 'folder'> {
  dispatch: Dispatch;
  onPageLost: () => void;
  close: () => Promise<void>;
}

/** Has the window follow the session, and the session hear of the window. */
export async function attachServices(
  { window, windowSystem, kiosk, lifetime }: Shell,
  services: Services,
): Promise<BackEnd> {
  const { accounts, playback, catalogue, clock, eventLog } = services;
  const startOptions = openStartOptions(services, thisLoginItem());
  const appCalls = createAppCalls({ ...services, lifetime, startOptions });
  const updates = createUpdates({ ...services, lifetime });
  const dispatch = createDispatcher(
    { ...services.handlers, ...appCalls.handlers, ...updates.handlers },
    accounts,
    services.log,
  );

  if (await startOptions.startsLocked()) accounts.lockNow();
  kiosk.follow(accounts.view());
  accounts.changed.subscribe(kiosk.follow);
  accounts.changed.subscribe(() => lifetime.askFirst(null));
  kiosk.reopened.subscribe(accounts.leaveBackground);
  window.webContents.on('input-event', accounts.noteInput);

  let focusLoggedAt = -Infinity;
  kiosk.focusLost.subscribe(() => {
    if (clock.monotonic() - focusLoggedAt < MINUTE) return;
    focusLoggedAt = clock.monotonic();
    eventLog.record({ kind: 'focus_lost', summary: 'Une autre fenêtre est passée devant l’espace enfant' });
  });

  const countScreens = (): void =>
    warnOfUncoveredScreens(services.notices, windowSystem, screen.getAllDisplays().length);
  screen.on('display-added', countScreens).on('display-removed', countScreens);
  countScreens();

  bindMediaKeys({ windowSystem, globalShortcut, webContents: window.webContents }, playback, dispatch);
  const { session } = window.webContents;
  grantMicrophone({ session, systemPreferences, isOurPage, mayRecord: services.recorder.mayRecord });
  stayAwakeWhilePlaying(playback);
  const stopWatchingHeadphones = watchPulseHeadphones(
    playback,
    () => void dispatch('player.pause', undefined),
  );
  lifetime.lastChance.subscribe(() => {
    void playback.interrupt();
    services.rules.budget.saveNow();
  });
  const cancelStart = clock.after(QUIET_START_MS, () => services.start());

  return {
    dispatch,
    cover: catalogue.cover,
    audio: async (token) => playback.fileFor(token),
    onPageLost() {
      services.recorder.interrupt();
      void playback.interrupt();
    },
    async close() {
      cancelStart();
      stopWatchingHeadphones();
      await updates.close?.();
      await services.close();
    },
  };
}

export function attachRescue({ kiosk, lifetime }: Shell, world: World, cause: unknown): BackEnd {
  world.log.error('Could not open the family’s data', cause);
  const rescue = createRescue(world, problemOf(cause));
  const updates = createUpdates({ ...world, lifetime });
  const handlers = { ...rescue.handlers, ...updates.handlers, 'app.info': () => appInfo(true) };
  kiosk.follow(rescue.view());
  rescue.changed.subscribe(kiosk.follow);
  return {
    dispatch: createDispatcher(handlers, rescue, world.log),
    cover: async () => null,
    audio: async () => null,
    onPageLost() {},
    close: async () => updates.close?.(),
  };
}

import type { App, BrowserWindow } from 'electron';
import { SECOND } from '#shared/calendar.ts';
import type { SessionView } from '#shared/session.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';

/** A window manager may refuse the first request, and says nothing when it does. */
const INSIST_EVERY_MS = SECOND;

export interface Kiosk {
  follow: (view: Pick<SessionView, 'locked' | 'background'>) => void;
  isLocked: () => boolean;
  bringToFront: () => void;
  /** It has been locked, freed or sent to the background. */
  changed: Subscribable;
  engaged: Subscribable;
  focusLost: Subscribable;
  /** The window came back from playing in the background. */
  reopened: Subscribable;
}

/** Makes the window hold the screen while the session says that it is locked. */
export function createKiosk(window: BrowserWindow, app: Pick<App, 'focus'>): Kiosk {
  const changed = createSignal();
  const engaged = createSignal();
  const focusLost = createSignal();
  const reopened = createSignal();
  let mode: 'free' | 'locked' | 'background' = 'free';
  let insisting: NodeJS.Timeout | undefined;
  let minimised = false;
  const isLocked = (): boolean => mode === 'locked';

  function bringToFront(): void {
    if (window.isMinimized()) window.restore();
    window.show();
    app.focus({ steal: true });
    window.focus();
  }

  function holdScreen(): void {
    if (!isLocked() || window.isDestroyed()) return;
    if (window.isMinimized() || !window.isFocused()) bringToFront();
    // Not `setKiosk`, which macOS ignores once it is set.
    if (!window.isFullScreen()) window.setFullScreen(true);
  }

  function follow({ locked, background }: Pick<SessionView, 'locked' | 'background'>): void {
    const next = background ? 'background' : locked ? 'locked' : 'free';
    if (next === mode) return;
    mode = next;
    minimised = false;
    clearInterval(insisting);
    window.setKiosk(isLocked());
    window.setAlwaysOnTop(isLocked(), 'screen-saver');
    window.setVisibleOnAllWorkspaces(isLocked(), {
      visibleOnFullScreen: true,
      skipTransformProcessType: true,
    });
    window.setMinimizable(!isLocked());
    changed.emit();
    if (mode === 'background') window.minimize();
    if (mode === 'locked') insisting = setInterval(holdScreen, INSIST_EVERY_MS);
    holdScreen();
    if (mode === 'locked') engaged.emit();
  }

  function onReturn(): void {
    if (mode === 'background' && minimised) reopened.emit();
  }

  window.on('blur', () => {
    if (isLocked()) focusLost.emit();
    minimised ||= mode === 'background';
    holdScreen();
  });
  window.on('minimize', () => {
    minimised ||= mode === 'background';
    holdScreen();
  });
  window.on('leave-full-screen', () => {
    // macOS cannot minimise a window until it has left the full screen.
    if (mode === 'background') window.minimize();
    setImmediate(holdScreen);
  });
  window.on('restore', onReturn);
  window.on('focus', onReturn);

  return {
    follow,
    isLocked,
    changed,
    engaged,
    focusLost,
    reopened,
    bringToFront() {
      if (mode === 'background') reopened.emit();
      bringToFront();
    },
  };
}

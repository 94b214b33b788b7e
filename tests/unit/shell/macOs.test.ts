import { EventEmitter } from 'node:events';
import type { BrowserWindow, MenuItemConstructorOptions } from 'electron';
import { expect, onTestFinished, test } from 'vitest';
import { appMenu } from '#electron/shell/appMenu.ts';
import { createKiosk } from '#electron/shell/kiosk.ts';

/** Like Electron's on macOS, its `setKiosk` acts only when the value changes. */
function macWindow() {
  const state = { kiosk: false, fullScreen: false };
  const window = Object.assign(new EventEmitter(), {
    setKiosk(kiosk: boolean) {
      if (kiosk !== state.kiosk) Object.assign(state, { kiosk, fullScreen: kiosk });
    },
    setFullScreen: (fullScreen: boolean) => void (state.fullScreen = fullScreen),
    isFullScreen: () => state.fullScreen,
    isDestroyed: () => false,
    isMinimized: () => false,
    isFocused: () => true,
    setAlwaysOnTop() {},
    setVisibleOnAllWorkspaces() {},
    setMinimizable() {},
  });
  return { state, window: window as unknown as BrowserWindow };
}

test('a kiosk that loses the full screen regains it', async () => {
  const { state, window } = macWindow();
  const kiosk = createKiosk(window, { focus() {} });
  onTestFinished(() => kiosk.follow({ locked: false, background: false }));
  kiosk.follow({ locked: true, background: false });
  state.fullScreen = false;
  window.emit('leave-full-screen');
  await expect.poll(() => state).toEqual({ kiosk: true, fullScreen: true });
});

test('a parent has the usual shortcuts, and the kiosk only those that edit text', () => {
  const roles = (locked: boolean) =>
    appMenu('darwin', locked)!.flatMap(({ submenu }) =>
      (submenu as MenuItemConstructorOptions[]).flatMap(({ role }) => role ?? []),
    );
  expect(roles(false)).toEqual(expect.arrayContaining(['quit', 'close', 'hide', 'minimize', 'paste']));
  expect(roles(true)).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);
  expect([appMenu('win32', false), appMenu('linux', false)]).toEqual([null, null]);
});

import { EventEmitter } from 'node:events';
import type { WebContents } from 'electron';
import { expect, test, vi } from 'vitest';
import { createSignal } from '#electron/platform/signal.ts';
import { bindMediaKeys } from '#electron/shell/mediaKeys.ts';
import { warnOfUncoveredScreens, windowSystemOf } from '#electron/shell/wayland.ts';
import type { PlayerState } from '#shared/player.ts';
import { familyHome } from '../accounts/home.ts';

const linux = (session: string, ozonePlatform = '') =>
  windowSystemOf({ platform: 'linux', env: { XDG_SESSION_TYPE: session } }, ozonePlatform);

test.each([
  ['x11', '', false, true],
  ['x11', 'x11', false, true],
  ['wayland', '', true, false],
  ['wayland', 'wayland', true, false],
  ['wayland', 'x11', true, true],
  ['tty', 'wayland', true, false],
])('a %s session with the switch "%s"', (session, ozonePlatform, waylandSession, placesWindows) => {
  expect(linux(session, ozonePlatform)).toEqual({ waylandSession, placesWindows });
});

test('the parent is told for as long as there is a screen that cannot be covered', async () => {
  const { home } = await familyHome();
  async function expectWarning(session: string, screens: number, shown: boolean) {
    warnOfUncoveredScreens(home.services.notices, linux(session), screens);
    const titles = async () => (await home.call('notices.list')).map(({ title }) => title);
    await expect.poll(async () => (await titles()).includes('Un seul écran est protégé')).toBe(shown);
  }
  await expectWarning('wayland', 2, true);
  await expectWarning('wayland', 1, false);
  await expectWarning('wayland', 3, true);
  await expectWarning('x11', 3, false);
});

function playingIn(session: string, ozonePlatform?: string) {
  const globalShortcut = { register: vi.fn(() => true), unregister: vi.fn() };
  const webContents = new EventEmitter();
  const statusChanged = createSignal<PlayerState['status']>();
  const dispatch = vi.fn();
  bindMediaKeys(
    { windowSystem: linux(session, ozonePlatform), globalShortcut, webContents: webContents as WebContents },
    { status: () => 'playing', statusChanged },
    dispatch,
  );
  statusChanged.emit('playing');
  for (const key of ['MediaTrackNext', 'a', 'MediaPlayPause']) {
    for (const type of ['keyDown', 'keyUp'])
      webContents.emit('before-input-event', { preventDefault() {} }, { type, key });
  }
  return {
    asked: globalShortcut.register.mock.calls.length,
    heard: dispatch.mock.calls.map(([name]) => name),
  };
}

test('under Wayland, media keys are heard in the window and never asked of the desktop', () => {
  const inWindow = { asked: 0, heard: ['player.next', 'player.pause'] };
  expect(playingIn('wayland')).toEqual(inWindow);
  expect(playingIn('wayland', 'x11')).toEqual(inWindow);
  expect(playingIn('x11')).toEqual({ asked: 4, heard: [] });
});

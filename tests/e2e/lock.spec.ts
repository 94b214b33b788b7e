import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { TUNES_URI } from '#shared/music.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { type App, expect, pressKeys, test, xdotool } from './support/index.ts';

const HELD = {
  fullScreen: true,
  onTop: true,
  focused: true,
  minimised: false,
  devTools: false,
  zoom: 1,
  windows: 1,
};

function windowOf(app: App) {
  return app.electron.evaluate(({ BrowserWindow }) => {
    const windows = BrowserWindow.getAllWindows();
    const window = windows[0]!;
    return {
      fullScreen: window.isFullScreen(),
      onTop: window.isAlwaysOnTop(),
      focused: window.isFocused(),
      minimised: window.isMinimized(),
      devTools: window.webContents.isDevToolsOpened(),
      zoom: window.webContents.getZoomFactor(),
      windows: windows.length,
    };
  });
}

const expectHeld = (app: App) => expect.poll(() => windowOf(app)).toEqual(HELD);

const idOfWindow = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) =>
    String(BrowserWindow.getAllWindows()[0]!.getNativeWindowHandle().readUInt32LE()),
  );

/** Through main, since Playwright cannot follow a page across a crash. Null while the page is gone. */
function inPage(app: App, script: string) {
  return app.electron.evaluate(({ BrowserWindow }, code) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    return webContents.isCrashed() || webContents.isLoading() ? null : webContents.executeJavaScript(code);
  }, script);
}

test('no key, button, second launch or other window gets a child out of the kiosk', async ({
  app,
  demo,
  speaker,
}) => {
  const page = await app.launch();
  await signInChild(app.call, demo.hugo);
  await expectHeld(app);
  await expect(page.getByRole('button', { name: 'Espace parent' })).toBeVisible();
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  await pressKeys(
    'alt+F4',
    'super+q',
    'ctrl+q',
    'F11',
    'Escape',
    'ctrl+r',
    'F5',
    'ctrl+w',
    'ctrl+shift+i',
    'F12',
  );
  await pressKeys('ctrl+plus', 'ctrl+minus', 'ctrl+m', 'ctrl+n', 'ctrl+p', 'alt+Left', 'super+d');
  await xdotool('mousemove', '5', '500', 'click', '8', 'keydown', 'ctrl', 'click', '4', 'keyup', 'ctrl');
  const kioskId = await idOfWindow(app);
  // The window manager knows first that the desktop is shown, and then no window is active.
  const expectInFront = () => expect.poll(() => xdotool('getactivewindow').catch(() => 'none')).toBe(kioskId);
  await expectInFront();
  await expectHeld(app);
  await xdotool('windowminimize', '--sync', kioskId).catch(() => {});
  await expectInFront();
  await expectHeld(app);
  await app.electron.evaluate(({ app: electron }) => electron.quit());

  const { executablePath, args, env } = app.command;
  expect(await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')).toEqual([0, null]);

  await test.step('a dropped file, a link or a script leads nowhere', async () => {
    const devTools = await page.context().newCDPSession(page);
    const data = { items: [], files: [import.meta.filename], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devTools.send('Input.dispatchDragEvent', { type, x: 5, y: 500, data });
    }
    const before = demo.standIn.received().length;
    const attempts = await page.evaluate(async (address) => {
      const script = document.head.appendChild(
        Object.assign(document.createElement('script'), { text: 'window.injected = true' }),
      );
      script.remove();
      return {
        opened: window.open(address),
        fetched: await fetch(`${address}/v1/me`, { mode: 'no-cors' }).then(
          () => true,
          () => false,
        ),
        injected: 'injected' in window,
        notifications: await Notification.requestPermission(),
        node: 'require' in window || 'process' in window,
      };
    }, demo.standIn.url);
    expect(attempts).toEqual({
      opened: null,
      fetched: false,
      injected: false,
      notifications: 'denied',
      node: false,
    });
    await inPage(app, `location.href = '${demo.standIn.url}/authorize'`);
    expect(
      demo.standIn
        .received()
        .slice(before)
        .filter(({ path }) => ['/v1/me', '/authorize'].includes(path)),
    ).toEqual([]);
  });

  await test.step('another window is sent behind, and the parent is told', async () => {
    await app.electron.evaluate(async ({ BaseWindow, BrowserWindow }) => {
      const kiosk = BrowserWindow.getAllWindows()[0]!;
      const back = new Promise<void>((resolve) =>
        kiosk.once('blur', () => kiosk.once('focus', () => resolve())),
      );
      const other = new BaseWindow({ alwaysOnTop: true });
      other.focus();
      await back;
      other.destroy();
    });
    await expectHeld(app);
  });

  await test.step('the media keys go through the conductor', async () => {
    await inPage(app, `ritournelle.call('player.play', { from: '${TUNES_URI}' })`);
    await speaker.waitForSound();
    const title = () => inPage(app, `ritournelle.call('player.state').then(({ value }) => value.item.title)`);
    const first = await title();
    await pressKeys('XF86AudioNext');
    await expect.poll(title).not.toBe(first);
    await pressKeys('XF86AudioPlay');
    await speaker.waitForSilence();
  });

  expect(await inPage(app, '[window.neverReloaded, location.pathname]')).toEqual([true, '/enfant']);
});

// The virtual screen has one output, so the second display is announced to the app rather than plugged in.
test('a second display is covered while the kiosk is locked, and only then', async ({ app, demo }) => {
  const second = { x: 1200, y: 100, width: 640, height: 480 };
  const covers = () =>
    app.electron.evaluate(({ BaseWindow, BrowserWindow }) =>
      BaseWindow.getAllWindows()
        .filter(({ id }) => BrowserWindow.getAllWindows().every((window) => window.id !== id))
        .map((cover) => ({ ...cover.getBounds(), onTop: cover.isAlwaysOnTop() })),
    );
  const plug = (bounds: typeof second | null) =>
    app.electron.evaluate(({ screen }, added) => {
      const first = screen.getPrimaryDisplay();
      screen.getAllDisplays = () =>
        added ? [first, { ...first, id: first.id + 1, bounds: added }] : [first];
      screen.emit(added ? 'display-added' : 'display-removed');
    }, bounds);

  await app.launch();
  await signInChild(app.call, demo.lea);
  await plug(second);
  await expect.poll(covers).toEqual([{ ...second, onTop: true }]);
  await expectHeld(app);
  await unlockToParentSpace(app.call, demo.parent);
  await expect.poll(covers).toEqual([]);
  await app.call('lock.engage');
  await expect.poll(covers).toHaveLength(1);
  await plug(null);
  await expect.poll(covers).toEqual([]);
});

test('sleep pauses the music; a shutdown or a kill keeps the time used, and the app comes back locked', async ({
  app,
  demo,
  speaker,
}) => {
  const usedMs = async () => (await app.call('allowance.get')).usedMs;
  async function listenFor(ms: number) {
    const until = (await usedMs()) + ms;
    await app.call('player.play', { from: TUNES_URI });
    await speaker.waitForSound();
    await expect.poll(usedMs).toBeGreaterThan(until);
    return usedMs();
  }
  async function comeBack() {
    await speaker.waitForSilence();
    await app.launch();
    await expectHeld(app);
    await signInChild(app.call, demo.lea);
  }

  await app.launch({ RITOURNELLE_NOW: new Date(new Date().setHours(10)).toISOString() });
  await signInChild(app.call, demo.lea);
  await listenFor(0);
  await app.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'));
  await speaker.waitForSilence();
  await app.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('resume'));
  await speaker.expectSilence(500);

  const atShutdown = await listenFor(2000);
  const exited = once(app.electron.process(), 'exit');
  await app.electron.evaluate(({ powerMonitor }) => void setTimeout(() => powerMonitor.emit('shutdown')));
  await exited;
  await comeBack();
  expect(await usedMs()).toBeGreaterThanOrEqual(atShutdown);

  const atWindowsShutdown = await listenFor(2000);
  const ended = once(app.electron.process(), 'exit');
  await app.electron.evaluate(({ BrowserWindow }) => {
    setTimeout(() => {
      BrowserWindow.getAllWindows()[0]!.emit('session-end');
      process.kill(process.pid, 'SIGKILL');
    });
  });
  await ended;
  await comeBack();
  expect(await usedMs()).toBeGreaterThanOrEqual(atWindowsShutdown);

  const atKill = await listenFor(6500);
  await app.kill();
  await comeBack();
  expect(await usedMs()).toBeGreaterThanOrEqual(atKill - 5000);
});

for (const [fault, cause] of [
  ['crashes', 'crash'],
  ['hangs', 'hang'],
] as const) {
  test(`a page that ${fault} goes silent and comes back locked, where a parent can unlock`, async ({
    app,
    demo,
    speaker,
  }) => {
    await app.launch();
    await signInChild(app.call, demo.lea);
    await app.call('player.play', { from: TUNES_URI });
    await speaker.waitForSound();
    await app.electron.evaluate(async ({ BrowserWindow }, what) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      Object.assign(globalThis, {
        reloaded: new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve())),
      });
      if (what === 'crash') webContents.forcefullyCrashRenderer();
      else void webContents.executeJavaScript('setTimeout(() => { for (;;); })');
    }, cause);
    await speaker.waitForSilence(700, 8000);
    await app.electron.evaluate(() => Reflect.get(globalThis, 'reloaded').then(() => {}));

    await expect.poll(() => inPage(app, 'document.body.innerText')).toContain('Espace parent');
    await expectHeld(app);
    await speaker.expectSilence(500);
    await inPage(
      app,
      `ritournelle.call('lock.release', { password: '${demo.parent.password}', to: 'parentSpace' })`,
    );
    await expect.poll(() => windowOf(app)).toMatchObject({ fullScreen: false, onTop: false });
  });
}

test('music left in the background plays on, reopening locks again, and so does starting when the option is set', async ({
  app,
  demo,
  speaker,
}) => {
  await app.launch();
  await signInChild(app.call, demo.lea);
  await app.call('player.play', { from: TUNES_URI });
  await expectHeld(app);
  const windowId = await idOfWindow(app);
  await app.call('lock.release', { password: demo.parent.password, to: 'background' });
  await expect.poll(() => windowOf(app)).toMatchObject({ minimised: true, onTop: false });
  const before = (await app.call('allowance.get')).usedMs;
  await expect.poll(async () => (await app.call('allowance.get')).usedMs).toBeGreaterThan(before + 4000);
  await speaker.waitForSound();
  await xdotool('windowactivate', windowId);
  await expectHeld(app);

  await unlockToParentSpace(app.call, demo.parent);
  await app.call('kiosk.setOptions', { openAtLogin: false, alwaysStartLocked: true });
  await app.call('lock.engage');
  const exited = once(app.electron.process(), 'exit');
  await app.attempt('lock.release', { password: demo.parent.password, to: 'quit' }).catch(() => {});
  await exited;
  await app.launch();
  await expectHeld(app);
});

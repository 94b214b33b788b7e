import { enableCompileCache } from 'node:module';
import { join, resolve } from 'node:path';
import { app, protocol } from 'electron';
import { glanceAtCredentials } from './accounts/credentialStore/location.ts';
import type { Log } from './platform/log.ts';
import { pathsIn } from './platform/paths.ts';
import type { BackEnd, Shell } from './shell/backEnd.ts';
import { desktopOf, watchPower } from './shell/desktop.ts';
import { guardDialogs } from './shell/dialogs.ts';
import { coverOtherDisplays } from './shell/displayCovers.ts';
import { hardenApp, hardenSession, setMenu } from './shell/hardening.ts';
import { answerCalls, publisherTo } from './shell/ipc.ts';
import { createKiosk } from './shell/kiosk.ts';
import { governLifetime } from './shell/lifetime.ts';
import { openLog } from './shell/log.ts';
import { systemFetch, systemResolveHost } from './shell/network.ts';
import { watchPage } from './shell/pageWatch.ts';
import { resetPassword } from './shell/resetPassword.ts';
import { SCHEME, serveSite } from './shell/site.ts';
import { readSwitches } from './shell/switches.ts';
import { windowSystemOf } from './shell/wayland.ts';
import { openWindow } from './shell/window.ts';

const paths = pathsIn(resolve(process.env.RITOURNELLE_DATA_DIR || join(app.getPath('appData'), app.name)));

/** Imported here, so that the window is open and locked before the bulk of the code loads. */
async function openBackEnd(shell: Shell, log: Log): Promise<BackEnd> {
  enableCompileCache(join(paths.rebuildable, 'code'));
  const { attachRescue, attachServices } = await import('./shell/backEnd.ts');
  const { createServices } = await import('./services.ts');
  const { environment, system } = readSwitches(app.isPackaged, process.env, app);
  const world = {
    environment: { ...environment, fetch: systemFetch, resolveHost: systemResolveHost },
    system,
    paths,
    log,
    power: watchPower(),
    desktop: desktopOf(shell),
    publish: publisherTo(shell.window),
  };
  return createServices(world).then(
    (services) => attachServices(shell, services),
    (error: unknown) => attachRescue(shell, world, error),
  );
}

async function run(): Promise<void> {
  const log = openLog(paths);
  hardenApp();
  await app.whenReady();
  hardenSession();
  protocol.handle(
    SCHEME,
    serveSite({
      folder: join(app.getAppPath(), 'out/renderer'),
      cover: async (scheme, key) => (await backEnd).cover(scheme, key),
      audio: async (token) => (await backEnd).audio(token),
    }),
  );

  const { locked, hasChildren } = glanceAtCredentials(paths.data);
  const window = openWindow(hasChildren ? '/login-enfant' : '/');
  const windowSystem = windowSystemOf(process, app.commandLine.getSwitchValue('ozone-platform'));
  const kiosk = createKiosk(window, app);
  kiosk.changed.subscribe(() => setMenu(kiosk.isLocked()));
  if (windowSystem.placesWindows) coverOtherDisplays(window, kiosk);
  const lifetime = governLifetime(window, kiosk.isLocked, async () => (await backEnd).close());
  const shell = { window, windowSystem, kiosk, lifetime, dialogs: guardDialogs(kiosk, lifetime.relaunch) };
  kiosk.follow({ locked, background: false });
  const backEnd: Promise<BackEnd> = openBackEnd(shell, log);
  answerCalls(window, async (name, input) => (await backEnd).dispatch(name, input));
  watchPage(shell, log, () => void backEnd.then(({ onPageLost }) => onPageLost()));
  app.on('second-instance', kiosk.bringToFront);
  app.on('activate', kiosk.bringToFront);
}

if (process.argv.includes('--reset-password')) {
  void resetPassword(paths.data);
} else {
  // Chromium's own files go in a subfolder, which leaves the data folder readable at a glance.
  app.setPath('userData', join(paths.data, 'chromium'));
  app.commandLine.appendSwitch('lang', 'fr');
  if (app.requestSingleInstanceLock()) void run();
  else app.exit();
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { thisComputer } from '#electron/platform/browserHost.ts';
import { pathsIn } from '#electron/platform/paths.ts';
import { addressesOf } from '#electron/spotify/addresses.ts';
import { installedBrowsers } from '#electron/spotify/outputs/browserPaths.ts';
import { endOrphan, pidFileOf, profileFlag } from '#electron/spotify/outputs/orphan.ts';
import { profileIn } from '#electron/spotify/outputs/pageKeeper.ts';
import { servePage } from '#electron/spotify/outputs/pageServer.ts';
import { SECOND } from '#shared/calendar.ts';
import { PROGRAMS, standInComputer } from '#tests/spotify/browser/computer.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';
import {
  addChild,
  finishOnboarding,
  SIGN_UP,
  signInChild,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { isWine } from '#tests/support/wine.ts';
import { homeWith } from './browserHome.ts';

const PLAYING = { status: 'playing', failure: null };

describe('finding a browser', () => {
  function found(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, has: RegExp, defaultBrowser = '') {
    const host = { ...thisComputer, platform, env, isInstalled: (path: string) => has.test(path) };
    return installedBrowsers('root', host, () => defaultBrowser).map(({ program }) => program);
  }

  test('looks where each system installs one, takes each once, and Chromium last', () => {
    const windows = { 'ProgramFiles(x86)': 'C:\\P86', LOCALAPPDATA: 'C:\\Local' };
    expect(found('win32', windows, /msedge|Local.Google/, 'Microsoft Edge')).toEqual([
      PROGRAMS.windowsEdge,
      'C:\\Local\\Google\\Chrome\\Application\\chrome.exe',
    ]);
    expect(found('linux', { PATH: '/a::/b' }, /chrome|b\/chromium-browser/)).toEqual([
      '/a/google-chrome-stable',
      '/b/chromium-browser',
    ]);
  });

  test('sees the snap behind Ubuntu’s chromium-browser', () => {
    expect(found('linux', { PATH: '/usr/bin' }, /chromium-browser|^\/snap/)).toEqual([PROGRAMS.snap]);
  });

  test.for([
    ['Safari', [PROGRAMS.macChrome, PROGRAMS.macEdge]],
    ['', [PROGRAMS.macChrome, PROGRAMS.macEdge]],
    ['Google Chrome', [PROGRAMS.macEdge, PROGRAMS.macChrome]],
    ['Google Chrome.app', [PROGRAMS.macEdge, PROGRAMS.macChrome]],
  ] as const)('on macOS, puts the default browser last when it is "%s"', ([theirs, order]) => {
    expect(found('darwin', {}, /Chrome|Edge/, theirs)).toEqual(order);
  });
});

describe('on Windows', () => {
  const installed = { windowsEdge: {}, windowsChrome: {} };

  test('Edge keeps its pipe under a compatibility layer, and paints no box', async () => {
    const home = await homeWith({
      platform: 'win32',
      installed,
      env: { __COMPAT_LAYER: 'DetectorsAppHealth' },
    });
    expect(await home.play()).toMatchObject(PLAYING);
    expect(home.launched).toMatchObject([{ program: PROGRAMS.windowsEdge, paintsBox: false }]);
  });

  test('an Edge that relaunches itself is ended, and Chrome plays, from then on', async () => {
    const home = await homeWith({ platform: 'win32', installed, elevated: true });
    expect(await home.play()).toMatchObject(PLAYING);
    expect(home.running()).toMatchObject([{ program: PROGRAMS.windowsChrome, paintsBox: false }]);
    expect(new Set(home.launched.map(({ profile }) => profile)).size).toBe(2);

    home.running()[0]!.child.kill('SIGKILL');
    await home.until(() => home.launched.length === 3);
    expect(home.programs()).toEqual([PROGRAMS.windowsEdge, PROGRAMS.windowsChrome, PROGRAMS.windowsChrome]);
  });

  test('a browser that ignores its pipe is ended with the app all the same', async () => {
    const home = await homeWith({ platform: 'win32', installed: { windowsEdge: { hangs: true } } });
    expect(await home.play()).toMatchObject(PLAYING);
    await home.app.close();
    expect(home.running()).toEqual([]);
    expect(existsSync(pidFileOf(profileIn(pathsIn(home.dataDir))))).toBe(false);
  });

  test('a leftover is ended under whatever id it has, and the family’s own Edge is spared', async () => {
    const { host, dataDir, running } = standInComputer({ platform: 'win32', installed });
    const root = join(dataDir, 'spotify-browser');
    const start = (profile: string) =>
      host.spawn(PROGRAMS.windowsEdge, [profileFlag(profile)], { stdio: 'ignore' });
    const [theirs, ours] = [start(join(dataDir, 'Edge')), start(join(root, 'Microsoft Edge'))];
    writeFileSync(pidFileOf(root), String(theirs.pid));
    await Promise.all([once(ours, 'exit'), endOrphan(root, host)]);
    expect(running()).toMatchObject([{ child: { pid: theirs.pid } }]);
  });
});

describe('on Linux', () => {
  test('a Widevine that has just been downloaded brings one relaunch, on the same profile', async () => {
    const home = await homeWith({
      platform: 'linux',
      installed: { linuxChromium: { widevine: 'downloaded' } },
    });
    expect(await home.play()).toMatchObject(PLAYING);
    const [first, ...later] = home.launched;
    expect(later).toMatchObject([{ profile: first!.profile }]);
    expect(home.running()).toHaveLength(1);
  });

  test('which the other systems do without', async () => {
    const home = await homeWith({ platform: 'darwin', installed: { macChrome: { widevine: 'downloaded' } } });
    expect(await home.play()).toMatchObject(PLAYING);
    expect(home.launched).toHaveLength(1);
  });

  test('after a browser that crashes, the snap plays; disconnecting deletes its site data', async () => {
    const home = await homeWith({
      platform: 'linux',
      installed: { linuxChrome: { crashes: true }, snap: {} },
    });
    expect(await home.play()).toMatchObject(PLAYING);
    expect(home.programs()).toEqual([PROGRAMS.linuxChrome, PROGRAMS.snap]);

    const inOldLayout = join(profileIn(pathsIn(home.dataDir)), 'Default');
    const siteData = [...home.launched.map(({ profile }) => join(profile, 'Default')), inOldLayout];
    for (const folder of siteData) mkdirSync(folder, { recursive: true });
    await home.call('spotify.disconnect');
    expect(siteData.filter((folder) => existsSync(folder))).toEqual([]);
    expect(home.running()).toEqual([]);
  });
});

describe('on macOS', () => {
  const installed = { macChrome: {}, macEdge: {} };

  test('the browser has gone when a link opens, and the music keeps its place', async () => {
    const runningAtLink: number[] = [];
    let count = () => 0;
    const home = await homeWith(
      { platform: 'darwin', installed },
      { defaultBrowser: () => 'Google Chrome', openInBrowser: async () => void runningAtLink.push(count()) },
    );
    count = () => home.running().length;
    const { item, positionMs } = await home.play();
    await home.call('spotify.openLink', { uri: item!.uri });
    expect(runningAtLink).toEqual([0, 0]);
    expect(home.programs()).toEqual([PROGRAMS.macEdge]);
    const state = await home.call('player.state');
    expect(state).toMatchObject({ status: 'paused', failure: null });
    expect(state.positionMs).toBeGreaterThanOrEqual(positionMs);
  });

  test('elsewhere, a link leaves it playing', async () => {
    const home = await homeWith({ platform: 'win32', installed: { windowsEdge: {} } });
    await home.play();
    await home.call('spotify.openDashboard');
    expect(await home.call('player.state')).toMatchObject(PLAYING);
    expect(home.running()).toHaveLength(1);
  });

  test('it ends when the kiosk is left, unless the child’s music is to play on', async () => {
    const home = await homeWith({ platform: 'darwin', installed });
    const child = await addChild(home.call);
    await home.call('rules.setOverrides', { childId: child.childId, overrides: { filterLevel: 'basic' } });
    await finishOnboarding(home.call);
    await signInChild(home.call, child);
    expect(await home.play()).toMatchObject(PLAYING);
    await home.call('lock.release', { password: SIGN_UP.password, to: 'background' });
    const { positionMs } = await home.call('player.state');
    await home.until(async () => (await home.call('player.state')).positionMs > positionMs + SECOND);
    home.app.services.accounts.leaveBackground();
    await unlockToParentSpace(home.call);
    const heardMs = async () => (await home.call('rules.get')).children[0]!.allowance.usedMs;
    const beforeMs = await heardMs();
    await home.until(async () => (await heardMs()) > beforeMs + SECOND);
    await home.call('lock.engage');
    await unlockToParentSpace(home.call);
    await home.until(() => home.running().length === 0);
    expect(home.launched).toHaveLength(1);
  });
});

describe('the SDK', () => {
  const installed = { linuxChrome: {} };

  test.for([
    ['download', /spotify-player/],
    ['connect', /sdk\/commands/],
  ] as const)('has 30 s to %s', async ([, on]) => {
    const timers = fakeClock();
    const home = await homeWith({ platform: 'linux', installed, timers });
    const slowLine = Promise.withResolvers<void>();
    home.standIn.fail(slowLine.promise, { on });
    const playing = home.play();
    await home.until(() => home.standIn.received(on).length > 0);
    await timers.advance(29 * SECOND);
    slowLine.resolve();
    expect(await playing).toMatchObject(PLAYING);
    expect(home.launched).toHaveLength(1);
  });

  test('keeps its browser while it seeks its connection again', async () => {
    const home = await homeWith({ platform: 'linux', installed });
    const { stream } = home.standIn;
    await home.play();
    const before = stream.browser()!;
    before.browser!.send({ type: 'loseConnection', forMs: 0 });
    await home.until(() => ![undefined, before].includes(stream.current()?.device));
    expect(home.launched).toHaveLength(1);
  });
});

test('this system’s own list of processes gives a leftover, and spares one that merely got its id', async ({
  skip,
}) => {
  skip(isWine, 'Wine has no PowerShell, and shows no other process’s command line');
  const profile = join(scratchFolder(), 'Zoé d’Été', 'profile');
  mkdirSync(profile, { recursive: true });
  async function leftover(flag: string) {
    const child = spawn(process.execPath, ['-e', 'process.stdin.pipe(process.stdout)', '--', flag]);
    onTestFinished(() => void child.kill());
    await once(child, 'spawn');
    writeFileSync(pidFileOf(profile), String(child.pid));
    const exit = once(child, 'exit');
    await endOrphan(profile);
    child.stdin.on('error', () => {}).end();
    return exit;
  }
  expect(await leftover(profileFlag('/elsewhere'))).toEqual([0, null]);
  expect(await leftover(profileFlag(profile))).not.toEqual([0, null]);
});

test('the player page answers only with its secret and the right Host', async () => {
  const server = await servePage({
    addresses: addressesOf(null),
    accessToken: async () => 'token',
    onReport() {},
    onOpen() {},
    onHangUp() {},
  });
  onTestFinished(server.close);
  async function ask(path: string, headers = {}): Promise<IncomingMessage> {
    const [response] = await once(get(new URL(path, server.url), { headers }), 'response');
    return response.resume();
  }
  expect((await ask('index.html')).headers['content-security-policy']).toContain(
    "default-src 'self' https://sdk.scdn.co",
  );
  expect((await ask('token')).statusCode).toBe(200);
  expect((await ask('token', { host: 'exemple.fr' })).statusCode).toBe(404);
  for (const path of ['/token', '/secret/token', 'messages.ts'])
    expect((await ask(path)).statusCode).toBe(404);
  expect([(await ask('orders')).statusCode, (await ask('orders')).statusCode]).toEqual([200, 404]);
});

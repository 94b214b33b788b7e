import { hash } from 'node:crypto';
import { join, posix, win32 } from 'node:path';
import type { BrowserHost } from '../../platform/browserHost.ts';

const EDGE = 'Microsoft Edge';
const CHROME = 'Google Chrome';
const CHROMIUM = 'Chromium';
const SNAP = '/snap/bin/chromium';

export interface Browser {
  name: string;
  program: string;
  /** Each browser has its own, as none can read another's. */
  profile: string;
}

type System = Pick<BrowserHost, 'platform' | 'env'>;

/** Where each browser may be installed, best first. Chromium is last: it often comes without Widevine. */
function placesOn({ platform, env }: System): [name: string, programs: string[]][] {
  const under = (path: typeof posix, folders: (string | undefined)[], ...programs: string[]): string[] =>
    programs.flatMap((program) => folders.flatMap((folder) => (folder ? [path.join(folder, program)] : [])));

  if (platform === 'win32') {
    const folders = [env['ProgramFiles(x86)'], env.ProgramFiles, env.LOCALAPPDATA];
    return [
      [EDGE, under(win32, folders, 'Microsoft/Edge/Application/msedge.exe')],
      [CHROME, under(win32, folders, 'Google/Chrome/Application/chrome.exe')],
      [CHROMIUM, under(win32, folders, 'Chromium/Application/chrome.exe')],
    ];
  }
  if (platform === 'darwin') {
    const folders = ['/Applications', env.HOME && `${env.HOME}/Applications`];
    return [CHROME, EDGE, CHROMIUM].map((name) => [
      name,
      under(posix, folders, `${name}.app/Contents/MacOS/${name}`),
    ]);
  }
  const folders = env.PATH?.split(':') ?? [];
  return [
    [CHROME, under(posix, folders, 'google-chrome-stable', 'google-chrome')],
    [EDGE, under(posix, folders, 'microsoft-edge-stable', 'microsoft-edge')],
    // On Ubuntu, `chromium-browser` only starts the snap, which must be known for what it is.
    [CHROMIUM, [...under(posix, folders, 'chromium'), SNAP, ...under(posix, folders, 'chromium-browser')]],
  ];
}

/** A snap may not write in a hidden folder, and the data folder is in one. */
const snapProfileFor = (root: string, { env }: System): string =>
  join(env.HOME ?? '', 'snap', 'chromium', 'common', `ritournelle-${hash('sha256', root).slice(0, 8)}`);

/** The folders that may hold a profile of ours, whichever browsers are installed today. */
export function profileFolders(root: string, system: System): string[] {
  return system.platform === 'linux' ? [root, snapProfileFor(root, system)] : [root];
}

/** In the order in which to try them. Their profiles are in `root` wherever that can be. */
export function installedBrowsers(root: string, host: BrowserHost, defaultBrowser: () => string): Browser[] {
  const browsers = placesOn(host).flatMap(([name, programs]) => {
    const program = programs.find((path) => host.isInstalled(path));
    if (!program) return [];
    const folder = program.endsWith(SNAP) ? snapProfileFor(root, host) : root;
    return [{ name, program, profile: join(folder, name) }];
  });
  if (host.platform !== 'darwin') return browsers;
  // macOS gives the family's links to the copy of their browser that is running, even a hidden one.
  const theirs = defaultBrowser();
  return browsers.toSorted((a, b) => Number(theirs.includes(a.name)) - Number(theirs.includes(b.name)));
}

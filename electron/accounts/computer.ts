import { spawnSync } from 'node:child_process';
import { globSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** What the last-resort reset asks of the computer. */
export interface Computer {
  isAdministrator: () => boolean;
  /** Where the family's data may be: for whoever typed the command, and for every account of the computer. */
  dataFolders: (usual: string) => { own: string[]; all: string[] };
  now: () => number;
}

export interface OperatingSystem {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  uid: number | undefined;
  home: string;
  run: (program: string, ...args: string[]) => { status: number | null; stdout: string | null };
  list: (folder: string) => string[];
  realPath: (path: string) => string;
}

const thisSystem = (): OperatingSystem => ({
  platform: process.platform,
  env: process.env,
  uid: process.getuid?.(),
  home: homedir(),
  run: (program, ...args) => spawnSync(program, args, { encoding: 'utf8', windowsHide: true }),
  list: (folder) => globSync('*', { cwd: folder }),
  realPath: realpathSync.native,
});

/** Asked of the kernel, since anybody can point `PATH` or `SystemRoot` at a program of their own. */
function windowsFolder({ realPath }: OperatingSystem): string {
  try {
    return realPath(String.raw`\\?\GLOBALROOT\SystemRoot`);
  } catch {
    return String.raw`C:\Windows`;
  }
}

/** Each account's settings folder, and that of the user behind `sudo` or `pkexec`. */
function settingsFolders({ platform, env, home, run, list }: OperatingSystem): {
  sudo: string[];
  all: string[];
} {
  if (platform === 'win32') {
    const users = win32.dirname(home);
    return { sudo: [], all: list(users).map((name) => win32.join(users, name, 'AppData', 'Roaming')) };
  }
  if (platform === 'darwin') {
    const of = (name: string): string => `/Users/${name}/Library/Application Support`;
    return { sudo: env.SUDO_USER ? [of(env.SUDO_USER)] : [], all: list('/Users').map(of) };
  }
  const of = (...user: string[]): string[] =>
    (run('getent', 'passwd', ...user).stdout ?? '')
      .split('\n')
      .flatMap((entry) => entry.split(':').slice(5, 6))
      .map((folder) => posix.join(folder, '.config'));
  const uid = env.SUDO_UID ?? env.PKEXEC_UID;
  // Under sudo, this variable is the user's or is gone.
  const moved = env.XDG_CONFIG_HOME ? [env.XDG_CONFIG_HOME] : [];
  return { sudo: uid ? [...moved, ...of(uid)] : [], all: of() };
}

export function computerOf(system = thisSystem()): Computer {
  const path = system.platform === 'win32' ? win32 : posix;
  return {
    // On Windows, only an elevated process may run `fltmc`.
    isAdministrator: () =>
      system.platform === 'win32'
        ? system.run(win32.join(windowsFolder(system), 'System32', 'fltmc.exe')).status === 0
        : system.uid === 0,
    dataFolders(usual) {
      if (system.env.RITOURNELLE_DATA_DIR) return { own: [usual], all: [usual] };
      const { sudo, all } = settingsFolders(system);
      const inside = (settings: string): string => path.join(settings, path.basename(usual));
      const own = sudo.length > 0 ? sudo.map(inside) : [usual];
      return { own, all: [...new Set([...own, usual, ...all.map(inside)])] };
    },
    now: Date.now,
  };
}

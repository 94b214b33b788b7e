import { spawn } from 'node:child_process';

/** What is needed to start this copy of the app again. */
export interface RunningApp {
  platform: NodeJS.Platform;
  pid: number;
  execPath: string;
  argv: string[];
  env: NodeJS.ProcessEnv;
}

/**
 * Closes what it inherited, which would keep the old app's ports and its AppImage's mount in use. Then waits for
 * the old app to be gone or a zombie, as a copy that starts any sooner takes itself for a second one and exits.
 */
const START_AFTER_EXIT = `
  for path in /proc/$$/fd/*; do fd=\${path##*/}; ((fd > 2)) && exec {fd}>&-; done
  while read -r stat < /proc/$1/stat && [[ \${stat##*) } != Z* ]]; do sleep 0.05; done
  exec "\${@:2}"`;

/** The AppImage that we run from. The variables may be inherited from another one, such as an editor's terminal. */
export function appImageOf({ env, execPath }: Pick<RunningApp, 'env' | 'execPath'>): string | null {
  return env.APPIMAGE && execPath.startsWith(env.APPDIR ?? '') ? env.APPIMAGE : null;
}

/**
 * On Linux, Electron's relaunch passes on `no_new_privs`, under which nothing setuid works: not Chromium's sandbox
 * helper, not the mounting of an AppImage, not the next update's password prompt.
 */
export function startAgainAfterExit(running: RunningApp, electron: { relaunch: () => void }): void {
  if (running.platform !== 'linux') return electron.relaunch();
  // An AppImage's own executable is unmounted when it exits.
  const command = [appImageOf(running) ?? running.execPath, ...running.argv.slice(1)];
  const waiter = spawn('bash', ['-c', START_AFTER_EXIT, 'ritournelle', String(running.pid), ...command], {
    env: running.env,
    detached: true,
    stdio: 'ignore',
  });
  waiter.on('error', () => electron.relaunch()).unref();
}

import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { BrowserHost } from '#electron/platform/browserHost.ts';
import { systemClock, type Timers } from '#electron/platform/clock.ts';
import { scratchFolder } from '../../support/services.ts';

export const PROGRAMS = {
  windowsEdge: 'C:\\P86\\Microsoft\\Edge\\Application\\msedge.exe',
  windowsChrome: 'C:\\P86\\Google\\Chrome\\Application\\chrome.exe',
  macChrome: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  macEdge: '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  linuxChrome: '/usr/bin/google-chrome',
  linuxChromium: '/usr/bin/chromium',
  snap: '/snap/bin/chromium',
} as const;

interface Habits {
  /** `downloaded`: a new profile gets it when it is first asked for. */
  widevine?: 'present' | 'downloaded' | 'absent';
  crashes?: boolean;
  /** It runs on when its pipe closes. */
  hangs?: boolean;
}

export interface Traits extends Habits {
  program: string;
  platform: NodeJS.Platform;
  profile: string;
  hasPipe: boolean;
}

interface Launched {
  child: ChildProcess;
  program: string;
  flags: string[];
  profile: string;
  paintsBox: boolean;
}

export interface ComputerOptions {
  platform: NodeJS.Platform;
  installed: Partial<Record<keyof typeof PROGRAMS, Habits>>;
  /** The app runs as an administrator. */
  elevated?: boolean;
  env?: NodeJS.ProcessEnv;
  timers?: Timers;
}

const SCRIPT = ['--no-warnings', '--experimental-eventsource', join(import.meta.dirname, 'program.ts')];

const valueOf = (name: string, flags: string[]) =>
  flags.find((flag) => flag.startsWith(`${name}=`))?.slice(name.length + 1) ?? '';

/** A computer of any system, whose browsers are real processes that run `program.ts`. */
export function standInComputer({ platform, installed, elevated, env, timers }: ComputerOptions) {
  const home = join(scratchFolder(), 'Élodie Martin');
  const dataDir = join(home, '.config', 'Ritournelle');
  mkdirSync(dataDir, { recursive: true });
  const habits = new Map<string, Habits>(
    Object.entries(installed).map(([name, own]) => [PROGRAMS[name as keyof typeof PROGRAMS], own]),
  );
  const launched: Launched[] = [];
  const running = () => launched.filter(({ child }) => child.exitCode === null && child.signalCode === null);

  function start(program: string, flags: string[], options: SpawnOptions) {
    const profile = valueOf('--user-data-dir', flags);
    const hasPipe = options.stdio !== 'ignore';
    const traits: Traits = {
      widevine: 'present',
      ...habits.get(program),
      program,
      platform,
      profile,
      hasPipe,
    };
    const child = spawn(process.execPath, SCRIPT, {
      ...options,
      env: { ...process.env, ...options.env, STAND_IN_BROWSER: JSON.stringify(traits) },
    });
    const offScreen = Number.parseInt(valueOf('--window-position', flags), 10) < -10_000;
    const paintsBox = platform === 'win32' && flags.includes('--headless') && !offScreen;
    launched.push({ child, program, flags, profile, paintsBox });
    return child;
  }

  const host: BrowserHost = {
    platform,
    env: { PATH: '/usr/bin', HOME: home, 'ProgramFiles(x86)': 'C:\\P86', ...env },
    timers: timers ?? systemClock,
    isInstalled: (program) => habits.has(program),
    spawn(program, flags, options) {
      const inLayer = options.env?.['__COMPAT_LAYER'] && !flags.includes('--edge-skip-compat-layer-relaunch');
      if (program !== PROGRAMS.windowsEdge || !(inLayer || elevated)) return start(program, flags, options);
      // Edge relaunches itself: the process that has the pipe exits, and another runs on.
      start(program, flags, { ...options, stdio: 'ignore' });
      return spawn(process.execPath, ['-e', '0'], options);
    },
    processesWith: async (text) =>
      running().flatMap(({ child, flags }) => (flags.join(' ').includes(text) ? [child.pid!] : [])),
  };

  onTestFinished(() => running().forEach(({ child }) => child.kill('SIGKILL')));
  return { host, home, dataDir, launched, running };
}

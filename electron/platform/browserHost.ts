import { type ChildProcess, execFile, spawn, type SpawnOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { win32 } from 'node:path';
import { promisify } from 'node:util';
import { SECOND } from '#shared/calendar.ts';
import { systemClock, type Timers } from './clock.ts';

/** The computer that runs the hidden browser. Tests pass another, to be on any system with any browser. */
export interface BrowserHost {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  /** A browser lives in real time, whatever the family's clock says. */
  timers: Timers;
  isInstalled: (program: string) => boolean;
  spawn: (program: string, flags: string[], options: SpawnOptions) => ChildProcess;
  /** The ids of the processes whose command line holds this text. */
  processesWith: (text: string) => Promise<number[]>;
}

/** The text goes in by a variable and only numbers come out, so neither quoting nor the console's code page can spoil a path. */
const WINDOWS_QUERY =
  'Get-CimInstance Win32_Process | Where-Object { $_.CommandLine -and $_.CommandLine.Contains($env:SOUGHT) } | ForEach-Object { $_.ProcessId }';

async function linesFrom(program: string, args: string[], env = process.env): Promise<string[]> {
  const options = { env, windowsHide: true, timeout: 20 * SECOND, maxBuffer: Infinity };
  return (await promisify(execFile)(program, args, options)).stdout.split('\n');
}

/** Each line starts with a process id. */
async function linesAbout(text: string): Promise<string[]> {
  const holdsIt = (line: string): boolean => line.includes(text);
  if (process.platform === 'win32') {
    const system = process.env.SystemRoot ?? 'C:\\Windows';
    const powerShell = win32.join(system, 'System32/WindowsPowerShell/v1.0/powershell.exe');
    const args = ['-NoProfile', '-NonInteractive', '-Command', WINDOWS_QUERY];
    return linesFrom(powerShell, args, { ...process.env, SOUGHT: text });
  }
  if (process.platform !== 'linux') {
    // Outside a UTF-8 locale, which an app opened from the Finder lacks, `ps` escapes accents.
    const env = { ...process.env, LC_ALL: 'en_US.UTF-8' };
    return (await linesFrom('/bin/ps', ['-axww', '-o', 'pid=,command='], env)).filter(holdsIt);
  }
  const pids = (await readdir('/proc')).filter(Number);
  const lineOf = async (pid: string): Promise<string> =>
    `${pid} ${await readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '')}`;
  return (await Promise.all(pids.map(lineOf))).filter(holdsIt);
}

export const thisComputer: BrowserHost = {
  platform: process.platform,
  env: process.env,
  timers: systemClock,
  isInstalled: existsSync,
  spawn,
  processesWith: async (text) =>
    (await linesAbout(text)).map((line) => Number.parseInt(line, 10)).filter((pid) => pid > 0),
};

import { spawn, spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A failure whose message tells the user what to do; no stack is shown. */
export class SetupError extends Error {}

export const isRoot = process.getuid !== undefined && process.getuid() === 0;

/**
 * Writes to standard error: standard output belongs to the task.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`ritournelle: ${message}\n`);
}

/** @param {Error} error */
export function stopOnSetupError(error) {
  say(error instanceof SetupError ? error.message : String(error.stack));
  process.exit(1);
}

/** @param {string} program */
export function isOnPath(program) {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH || '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}

/**
 * A download that failed leaves a log, and is not tried again for a day: each try would delay a start.
 * @param {string} log
 */
export const failedLately = (log) => existsSync(log) && Date.now() - statSync(log).mtimeMs < 24 * 3_600_000;

/**
 * Runs one step of the set-up and returns its output, which is shown only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function step(program, args, options) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: Infinity,
    ...options,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  throw new SetupError(
    `${program} ${args.join(' ')} failed:\n${error ? error.message : [stdout, stderr].join('')}`,
  );
}

/**
 * Runs a program on this terminal, passes it our stop signals, and resolves to its exit code.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run(program, args, options) {
  const child = spawn(program, args, { stdio: 'inherit', ...options });
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => child.kill(signal);
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const signal of signals) process.on(signal, forward);
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code) => {
      for (const signal of signals) process.off(signal, forward);
      resolve(code === null ? 1 : code);
    });
  });
}

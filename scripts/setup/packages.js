import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './folders.js';
import { say, step } from './programs.js';

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Tree */

/**
 * Optional packages may be absent: most are binaries for other systems.
 * @param {Tree} locked
 * @param {Tree} installed
 */
export function matchesLock(locked, installed) {
  return Object.entries(locked).every(([path, wanted = {}]) => {
    const found = installed[path];
    return found ? found.version === wanted.version : path === '' || wanted.optional === true;
  });
}

/**
 * @param {string} file
 * @returns {Tree}
 */
const treeIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

/**
 * Runs the npm that started us, or else the one on the path.
 * @param {string} node
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
export function npm(node, args, options) {
  const cli = process.env.npm_execpath;
  if (cli && cli.endsWith('npm-cli.js')) step(node, [cli, ...args], options);
  else step('npm', args, { ...options, shell: process.platform === 'win32' });
}

/**
 * Runs `npm ci` when node_modules differs from the lock file.
 * @param {string} node
 * @param {string} [checkout]
 * @param {string[]} [flags]
 */
export function ensurePackages(node, checkout = ROOT, flags = []) {
  const locked = treeIn(join(checkout, 'package-lock.json'));
  if (matchesLock(locked, treeIn(join(checkout, 'node_modules/.package-lock.json')))) return;

  say(`installing npm packages in ${checkout}`);
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  npm(node, ['ci', '--include=dev', '--include=optional', ...quietly, ...flags], {
    cwd: checkout,
  });
}

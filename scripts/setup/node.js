import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from './folders.js';
import { isOnPath, say, SetupError, step } from './programs.js';

const PREFIX = join(CACHE, 'node-24');
const CACHED_NODE = process.platform === 'win32' ? join(PREFIX, 'node.exe') : join(PREFIX, 'bin', 'node');

/**
 * The scripts and tests are TypeScript, which Node runs by itself from 22.18 on, and from 23.6.
 * @param {string} version
 */
export function runsTypeScript(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major >= 24 || (major === 23 && minor >= 6) || (major === 22 && minor >= 18);
}

/** Returns the path of a recent enough Node: this one, or one from conda-forge. */
export function ensureNode() {
  if (runsTypeScript(process.versions.node)) return process.execPath;
  if (existsSync(CACHED_NODE)) return CACHED_NODE;
  if (!isOnPath('micromamba')) {
    throw new SetupError(
      `Node ${process.versions.node} is too old. Install Node 24 from https://nodejs.org.`,
    );
  }
  say(`Node ${process.versions.node} is too old: installing Node 24 in ${PREFIX}`);
  rmSync(PREFIX, { recursive: true, force: true });
  step('micromamba', ['create', '-y', '-p', PREFIX, '-c', 'conda-forge', 'nodejs=24']);
  return CACHED_NODE;
}

/**
 * npm puts node_modules/.bin first on the path, so every npm script then finds the cached Node.
 * @param {string} node
 */
export function linkNode(node) {
  const link = join(ROOT, 'node_modules', '.bin', 'node');
  if (node !== CACHED_NODE || process.platform === 'win32' || existsSync(link)) return;
  rmSync(link, { force: true });
  symlinkSync(node, link);
}

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm } from './packages.js';
import { ROOT } from './folders.js';
import { failedLately, isOnPath, say, SetupError } from './programs.js';
import { ensureSystem, TO_COMPILE_KEYTAR } from './system.js';

const BINARY = join(ROOT, 'node_modules/keytar/build/Release/keytar.node');
const LAST_FAILURE = join(ROOT, 'node_modules', '.keytar-failed.log');
/** The binary is tiny, and its downloader would wait for ever on a silent network. */
const LIMIT_MS = 3 * 60_000;

/**
 * Runs keytar's own install script, which downloads its binary, or else compiles it.
 * @param {string} node
 */
function install(node) {
  try {
    npm(node, ['rebuild', 'keytar', '--ignore-scripts=false'], { cwd: ROOT, timeout: LIMIT_MS });
  } catch (error) {
    writeFileSync(LAST_FAILURE, String(error));
  }
}

/**
 * keytar opens the system's keychain. It is the only package whose binary does not come from npm.
 * @param {string} node
 * @param {{ required: boolean }} options
 */
export function ensureKeytar(node, { required }) {
  if (!existsSync(BINARY) && (required || !failedLately(LAST_FAILURE))) {
    say('installing keytar');
    install(node);
    // Only now, since those who can download it, or have no compiler, need no headers.
    const lacksHeaders = process.platform === 'linux' && TO_COMPILE_KEYTAR.some(([, isMet]) => !isMet());
    if (
      !existsSync(BINARY) &&
      lacksHeaders &&
      isOnPath('g++') &&
      ensureSystem(TO_COMPILE_KEYTAR, { required })
    )
      install(node);
  }
  if (existsSync(BINARY)) return;

  const cause = `keytar could be neither downloaded nor compiled (${LAST_FAILURE} says why)`;
  if (required) throw new SetupError(`${cause}.`);
  say(
    `${cause}. The app works without it, but cannot use the keychain: Spotify must be connected again at each launch. ` +
      'The next try is in a day, or as soon as that file is deleted.',
  );
}

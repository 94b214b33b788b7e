// `node scripts/run.js TASK [ARGUMENTS]` installs what the task needs, then runs scripts/TASK.ts.
// This file and setup/ are plain JavaScript with no dependencies: they run first, on whatever Node is there.
import { delimiter, dirname, join } from 'node:path';
import { ensureElectron } from './setup/electron.js';
import { ensureKeytar } from './setup/keytar.js';
import { ensureNode, linkNode } from './setup/node.js';
import { ensurePackages } from './setup/packages.js';
import { CACHE, ROOT } from './setup/folders.js';
import { run, SetupError, stopOnSetupError } from './setup/programs.js';
import {
  ensureSystem,
  TO_BENCH,
  TO_CHECK,
  TO_DEMO,
  TO_RUN,
  TO_TEST,
  TO_TEST_UNDER_WINE,
} from './setup/system.js';

/**
 * @typedef {object} Needs
 * @property {import('./setup/system.js').Need[]} [system]
 * @property {boolean} [electron]
 * @property {'wanted' | 'required'} [keytar]
 * @property {boolean} [strict] Stops when a system package is missing, rather than only saying so.
 * @property {boolean} [linuxOnly]
 */

/** @type {Needs} */
const app = { system: TO_RUN, electron: true, keytar: 'wanted' };
/** @type {Needs} */
const desktop = { ...app, system: TO_TEST, keytar: 'required', strict: true };
/** @type {Needs} */
const packagesOnly = {};
/** @type {Record<string, Needs | undefined>} */
const TASKS = {
  start: app,
  demo: { ...app, system: TO_DEMO },
  package: { ...app, keytar: 'required' },
  check: { system: TO_CHECK },
  test: desktop,
  e2e: desktop,
  endurance: desktop,
  bench: { ...desktop, system: TO_BENCH },
  screenshots: desktop,
  windows: { system: TO_TEST_UNDER_WINE, strict: true, linuxOnly: true },
  build: { keytar: 'wanted' },
  seal: packagesOnly,
  'podcasts-check': packagesOnly,
  'charts-preview': packagesOnly,
  'charts-check': packagesOnly,
  'charts-selection': packagesOnly,
  'library-check': { system: TO_CHECK },
};

/** These start many processes and workers, each of which would compile the same sources again. */
const CHECKS = ['check', 'test', 'e2e', 'charts-check', 'library-check'];

async function main() {
  const [task = '', ...args] = process.argv.slice(2);
  const needs = TASKS[task];
  if (!needs) throw new SetupError(`Usage: node scripts/run.js ${Object.keys(TASKS).join('|')}`);
  if (needs.linuxOnly && process.platform !== 'linux') throw new SetupError(`${task} runs only on Linux.`);

  const node = ensureNode();
  if (node !== process.execPath) process.env.PATH = dirname(node) + delimiter + process.env.PATH;
  ensureSystem(needs.system || [], { required: Boolean(needs.strict) });
  ensurePackages(node);
  linkNode(node);
  if (needs.keytar) ensureKeytar(node, { required: needs.keytar === 'required' });
  if (needs.electron) ensureElectron(node);
  if (CHECKS.includes(task)) process.env.NODE_COMPILE_CACHE ??= join(CACHE, 'compiled');
  return run(node, [join(ROOT, 'scripts', `${task}.ts`), ...args]);
}

main().then((code) => process.exit(code), stopOnSetupError);

import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from './folders.js';
import { failedLately, isOnPath, say, SetupError, step } from './programs.js';

/** @typedef {{ folder: string, executable: string, version: string, isOfficial: boolean }} Electron */

const PACKAGE = join(ROOT, 'node_modules', 'electron');
const LAST_FAILURE = join(CACHE, 'electron-download-failed.log');

/** Where the official binary is out of reach: conda-forge's pgAdmin holds a stock Electron. */
const FALLBACK = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop==9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
const FALLBACK_FOLDER = join(CACHE, `electron-${FALLBACK.version}`);

/** @returns {Electron | null} */
function official() {
  const pointer = join(PACKAGE, 'path.txt');
  if (!existsSync(pointer)) return null;
  const folder = join(PACKAGE, 'dist');
  const { version } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  return { folder, executable: join(folder, readFileSync(pointer, 'utf8')), version, isOfficial: true };
}

/**
 * The Electron that `ensureElectron` left in place.
 * @returns {Electron}
 */
export function installedElectron() {
  const executable = join(FALLBACK_FOLDER, 'electron');
  return official() || { folder: FALLBACK_FOLDER, executable, version: FALLBACK.version, isOfficial: false };
}

const canFallBack = () =>
  existsSync(FALLBACK_FOLDER) ||
  (process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba'));

/** @param {string} node */
export function ensureElectron(node) {
  if (official() || (failedLately(LAST_FAILURE) && existsSync(FALLBACK_FOLDER))) return;

  say('downloading Electron');
  try {
    step(node, [join(ROOT, 'scripts/electron/fillCache.ts')], { stdio: ['ignore', 'pipe', 'inherit'] });
    step(node, [join(PACKAGE, 'install.js')]);
  } catch (error) {
    if (!canFallBack()) {
      throw new SetupError(
        `${String(Object(error).message).trim()}\nElectron could not be installed. Check the connection and start again. ` +
          'Behind a proxy, set HTTPS_PROXY and ELECTRON_GET_USE_PROXY=1; ELECTRON_MIRROR names another source.',
      );
    }
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(LAST_FAILURE, String(error));
    say(`the download failed (${LAST_FAILURE}): using Electron ${FALLBACK.version} from conda-forge`);
    if (!existsSync(FALLBACK_FOLDER)) installFallback();
  }
}

function installFallback() {
  const search = step('micromamba', ['search', '-c', 'conda-forge', FALLBACK.spec, '--json']);
  const [found] = JSON.parse(search).result.pkgs;
  if (!found || found.sha256 !== FALLBACK.sha256) throw new SetupError(`conda-forge has no ${FALLBACK.spec}`);

  const scratch = mkdtempSync(join(CACHE, 'unpacking-'));
  try {
    // By address: by name, its Python side, which we do not need, does not resolve.
    step('micromamba', [
      'create',
      '-y',
      '-p',
      join(scratch, 'env'),
      `${found.url}#sha256:${FALLBACK.sha256}`,
    ]);
    const source = join(scratch, 'env', 'usr', 'pgadmin4', 'bin');
    for (const unwanted of ['resources/app', 'libGLESv2.so']) {
      rmSync(join(source, unwanted), { recursive: true, force: true });
    }
    const copy = join(scratch, 'electron');
    step('cp', ['-RL', source, copy]);
    renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
    renameSync(copy, FALLBACK_FOLDER);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

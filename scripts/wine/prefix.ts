import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../setup/folders.js';
import { isOnPath, say, SetupError, step } from '../setup/programs.js';

export const WINE_CACHE = join(CACHE, 'wine');
const PREFIX = join(WINE_CACHE, 'prefix');
const NODE_VERSION = '22.22.2';

/** A Windows of our own, which offers to download neither Mono nor Gecko, and opens no window. */
export const WINE_ENV: NodeJS.ProcessEnv = {
  ...process.env,
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=',
  DISPLAY: undefined,
  WAYLAND_DISPLAY: undefined,
  // Wine reads file names in the locale's encoding, and ours have accents.
  LC_ALL: 'C.UTF-8',
};

/** Where Linux finds what Wine calls `C:\a\b`. Any other text is returned as it is. */
export function toLinuxPath(text: string): string {
  if (!/^[a-z]:\\/i.test(text)) return text;
  return join(PREFIX, 'dosdevices', text.slice(0, 2).toLowerCase(), ...text.slice(3).split('\\'));
}

export function ensurePrefix(): void {
  const library = join(PREFIX, 'drive_c/windows/system32/bcryptprimitives.dll');
  const finished = join(PREFIX, 'finished');
  if (existsSync(finished)) return;

  say(`setting up Wine in ${PREFIX}`);
  mkdirSync(PREFIX, { recursive: true });
  // Wine's services outlive these commands, and would hold a pipe open.
  const quietly = { env: WINE_ENV, stdio: 'ignore' } as const;
  step('wine', ['wineboot', '-i'], quietly);
  step('wine', ['winecfg', '-v', 'win10'], quietly);

  // Vite's native code takes its random bytes from ProcessPrng, which Wine 8 has only under an older name.
  if (!existsSync(library)) {
    const exports = join(PREFIX, 'bcryptprimitives.def');
    writeFileSync(exports, 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
    step('x86_64-w64-mingw32-ld', ['--shared', '-e', '0', '-o', library, exports]);
  }
  writeFileSync(finished, '');
}

/** Returns the path of Windows' own `node.exe`. */
export function ensureWindowsNode(): string {
  const folder = join(WINE_CACHE, `node-${NODE_VERSION}`);
  if (!existsSync(folder)) {
    if (!isOnPath('micromamba')) {
      throw new SetupError(
        `Install micromamba, or unpack Node ${NODE_VERSION} for Windows x64 as ${folder}.`,
      );
    }
    say(`installing Node ${NODE_VERSION} for Windows`);
    const draft = `${folder}-draft`;
    rmSync(draft, { recursive: true, force: true });
    const source = ['--platform', 'win-64', '-c', 'conda-forge', `nodejs=${NODE_VERSION}`];
    step('micromamba', ['create', '-y', '-p', draft, ...source]);
    renameSync(draft, folder);
  }
  return join(folder, 'node.exe');
}

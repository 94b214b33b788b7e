import { hash } from 'node:crypto';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { copySources } from '../copySources.ts';
import { ensurePackages } from '../setup/packages.js';
import { ROOT } from '../setup/folders.js';
import { WINE_CACHE } from './prefix.ts';

/** Brings up to date a copy of this checkout that has Windows' npm packages, and returns its path. */
export function copyForWindows(): string {
  const parent = join(WINE_CACHE, 'checkouts', hash('sha256', ROOT).slice(0, 8));
  const copy = join(parent, 'ritournelle');
  copySources(copy);

  // Tests look beside the checkout for reference files that are not ours to ship.
  rmSync(join(parent, 'shared'), { force: true });
  symlinkSync(join(ROOT, '..', 'shared'), join(parent, 'shared'));

  ensurePackages(process.execPath, copy, ['--os=win32', '--cpu=x64']);
  return copy;
}

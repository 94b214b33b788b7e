import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './setup/folders.js';

const NOT_SOURCE = new Set(['node_modules', '.git', 'out', 'release', 'test-results']);
const sourcesIn = (folder: string): string[] => readdirSync(folder).filter((name) => !NOT_SOURCE.has(name));

/** Makes `folder` a clone of this checkout, uncommitted work included. Packages that it has already stay. */
export function copySources(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const name of sourcesIn(folder)) rmSync(join(folder, name), { recursive: true });
  for (const name of sourcesIn(ROOT)) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
}

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../../scripts/setup/folders.js';

const SOURCE = join(import.meta.dirname, 'faultyDisk.c');
const version = createHash('sha256').update(readFileSync(SOURCE)).digest('hex').slice(0, 12);

/** For `LD_PRELOAD`, once `setup` has built it. */
export const FAULTY_DISK_LIBRARY = join(CACHE, `faulty-disk-${version}.so`);

export function setup() {
  if (existsSync(FAULTY_DISK_LIBRARY)) return;
  const draft = `${FAULTY_DISK_LIBRARY}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  execFileSync('cc', ['-shared', '-fPIC', '-O1', '-o', draft, SOURCE, '-ldl']);
  renameSync(draft, FAULTY_DISK_LIBRARY);
}

/** Makes a folder misbehave in a process that has the library preloaded, and gives the function that mends it. */
export function breakDisk(folder: string, fault: 'asleep' | 'half-asleep' | 'full' | 'root') {
  const flag = `${folder}.${fault}`;
  writeFileSync(flag, '');
  return () => rmSync(flag, { force: true });
}

// Makes folders as families have them, and checks what the real services make of each.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { run } from './setup/programs.js';
import { stopOnFailure, tool } from './tools.ts';

/** It is not ours to ship, so it lives beside the repository, when it is there at all. */
const MAKER = resolve(import.meta.dirname, '../../shared/library/make-library.sh');

if (!existsSync(MAKER)) {
  console.log(`Nothing checked: there is no ${MAKER}.`);
  process.exit(0);
}

const folder = mkdtempSync(join(tmpdir(), 'ritournelle-library-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
stopOnFailure(await run('bash', [MAKER, folder]));
process.env.RITOURNELLE_SAMPLE_FOLDERS = folder;
await tool('vitest', ['run', '--config', 'tests/library/vitest.config.ts', ...process.argv.slice(2)]);

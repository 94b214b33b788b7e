import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { archiveForLinux, packageApp } from './packaging.ts';
import { installedElectron } from './setup/electron.js';
import { ROOT } from './setup/folders.js';
import { say } from './setup/programs.js';
import { build } from './tools.ts';

const { values } = parseArgs({
  options: {
    feed: { type: 'string' },
    homepage: { type: 'string' },
    release: { type: 'boolean', default: false },
  },
});
const { release, ...addresses } = values;
for (const [option, address] of Object.entries(addresses)) {
  if (URL.parse(address)?.protocol === 'https:') continue;
  say(`--${option} needs an https address, not "${address}"`);
  process.exit(1);
}
const { isOfficial } = installedElectron();
if (release && !isOfficial) {
  say('a release needs the official Electron, which could not be downloaded');
  process.exit(1);
}

const output = join(ROOT, 'release');
rmSync(output, { recursive: true, force: true });
await build();
await packageApp({ output, ...addresses });
// Before the installers: making the .deb leaves a mark in the folder that would mislead the updater.
if (process.platform === 'linux') archiveForLinux(output, manifest.version);

try {
  if (!isOfficial) throw new Error('their tools come from the same place as the official Electron');
  await packageApp({ output, ...addresses, installers: true });
} catch (error) {
  if (release) throw error;
  say(`no installers were made: ${error instanceof Error ? error.message : String(error)}`);
}
say(`the app is in ${output}`);

// Run by the set-up before Electron's own installer, which shows no progress, and then finds its file in the cache.
import checksums from 'electron/checksums.json' with { type: 'json' };
import electron from 'electron/package.json' with { type: 'json' };
import { say } from '../setup/programs.js';
import { downloadPatiently } from './download.ts';

const cacheRoot = process.env.electron_config_cache;
try {
  await downloadPatiently(
    { artifactName: 'electron', version: electron.version, checksums, ...(cacheRoot && { cacheRoot }) },
    (progress) => say(`downloading Electron: ${progress}`),
  );
} catch (error) {
  // Read by the set-up, which decides whether the user needs to see it.
  console.log([error, Object(error).cause].filter(Boolean).join(': '));
  process.exit(1);
}

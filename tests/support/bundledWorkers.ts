// A worker that runs from its sources loads hundreds of modules at each start, which is most of a scan's test, and far
// more under Wine. So the unit tests run the workers bundled, as the built app does.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { commonJs, workers } from '../../scripts/bundling.ts';
import { ROOT } from '../../scripts/setup/folders.js';

/** One for each run, from which the native modules can be found. */
const FOLDER = join(ROOT, 'node_modules', '.cache', `test-workers-${process.pid}`);

/** Makes `startWorker` believe that it lies among the bundles. Vitest caches the result, so it names no folder. */
export const useBundledWorkers: Plugin = {
  name: 'bundled-workers',
  transform: {
    filter: { id: /electron\/platform\/workers\.ts$/ },
    handler: (code) =>
      code
        .replaceAll('import.meta.filename', "'main.cjs'")
        .replaceAll('import.meta.dirname', 'process.env.TEST_BUNDLES'),
  },
};

/** Programs that tests run as processes of their own. */
const PROGRAMS = { victim: 'tests/unit/kills/victim.ts', fuzzer: 'tests/unit/fuzz/fuzzer.ts' };

export async function setup(): Promise<void> {
  process.env.TEST_BUNDLES = FOLDER;
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: true,
      outDir: FOLDER,
      rolldownOptions: { input: { ...workers, ...PROGRAMS }, output: commonJs },
    },
  });
}

export function teardown(): void {
  rmSync(FOLDER, { recursive: true, force: true, maxRetries: 3 });
}

import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import type { StandIn } from '#tests/spotify/standIn.ts';
import type { DemoFamily } from '../../../scripts/demo/family.ts';
import { App } from './app.ts';
import { Speaker } from './speaker.ts';

export { expect };
export { expectAccessible } from './accessibility.ts';
export type { App } from './app.ts';
export { pressKeys, xdotool } from './keyboard.ts';
export { ALL_SIZES, atSize, screenshot } from './screenshot.ts';
export type { Speaker } from './speaker.ts';

interface Fixtures {
  /** An empty folder for the test's own files. */
  scratch: string;
  /** Not launched yet, so that the test can first fill `app.dataDir`. */
  app: App;
  /** Fills `app.dataDir` with the demo's family, as of today. The test then launches the app. */
  demo: DemoFamily & { standIn: StandIn };
  speaker: Speaker;
}

interface RunFixtures {
  /** Seeded once a run, then copied for each test. */
  seededDemo: { dataDir: string; family: DemoFamily };
}

async function withFolder(provide: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'ritournelle-test-'));
  await provide(folder);
  await rm(folder, { recursive: true, force: true, maxRetries: 10 });
}

/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from that pattern. */
export const test = base.extend<Fixtures, RunFixtures>({
  scratch: ({}, provide) => withFolder(provide),

  app: async ({ scratch }, provide, testInfo) => {
    const app = new App(join(scratch, 'data'));
    await provide(app);
    if (testInfo.status !== testInfo.expectedStatus) {
      const log = testInfo.outputPath('output.log');
      await writeFile(log, app.output);
      await testInfo.attach('output', { path: log });
      if (app.isRunning) {
        // The window may be the very thing that broke.
        await app.page
          .screenshot({ path: testInfo.outputPath('failure.png'), timeout: 5000 })
          .catch(() => {});
      }
    }
    await app.kill();
    expect(app.pageErrors, 'uncaught errors in the page').toEqual([]);
  },

  seededDemo: [
    ({}, provide) =>
      withFolder(async (folder) => {
        const { seedDemoFamily } = await import('../../../scripts/demo/family.ts');
        const dataDir = join(folder, 'data');
        await provide({
          dataDir,
          family: await seedDemoFamily(dataDir, { musicDir: folder, scryptCost: 16 }),
        });
      }),
    { scope: 'worker', timeout: 180_000 },
  ],

  demo: async ({ app, seededDemo }, provide) => {
    const standIn = await (await import('#tests/spotify/standIn.ts')).startStandIn();
    await cp(seededDemo.dataDir, app.dataDir, { recursive: true });
    app.env.RITOURNELLE_SPOTIFY_URL = standIn.url;
    await provide({ ...seededDemo.family, standIn });
    await standIn.close();
  },

  speaker: async ({}, provide) => {
    using speaker = await Speaker.listen();
    await provide(speaker);
  },
});

import { defineConfig } from '@playwright/test';

// Some specs run on the real clock, so a run starts at 14:00 local time and never meets midnight. These zones count westwards.
const hoursWest = ((new Date().getUTCHours() - 14 + 36) % 24) - 12;
if (process.platform === 'linux' && !process.env.TEST_WORKER_INDEX)
  process.env.TZ = `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;

export default defineConfig({
  testDir: 'tests/e2e',
  // The other specs listen to the test speaker and press real keys, which only the Linux test desktop allows.
  testMatch: process.platform === 'linux' ? '*.spec.ts' : 'launch.spec.ts',
  // These take minutes each, and are left to `npm run test:endurance`.
  testIgnore: process.env.RITOURNELLE_ENDURANCE ? [] : ['week.spec.ts', 'clone.spec.ts'],
  // There is one screen and one speaker.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
});

// The arguments go to Playwright.
import { openTestDesktop } from './desktop/index.ts';
import { build, CODE_CHECKS, runSteps, tool } from './tools.ts';

await runSteps({
  ...CODE_CHECKS,
  'test desktop': openTestDesktop,
  'unit tests': () => tool('vitest', ['run']),
  build,
  'end-to-end tests': () => tool('playwright', ['test', ...process.argv.slice(2)]),
});

// The everyday check: all that reads the code, then the quick unit tests and those named as arguments.
import { CODE_CHECKS, runSteps, tool } from './tools.ts';

/** What nearly every change can break: the calls and their roles, the lock, the rules, playback and stored data. */
const QUICK_TESTS = [
  'contract/',
  'accounts/',
  'rules/',
  'playback/',
  'platform/',
  'db/migrations',
  'db/released',
];

const tests = [...QUICK_TESTS.map((path) => `tests/unit/${path}`), ...process.argv.slice(2)];
await runSteps({ ...CODE_CHECKS, 'unit tests': () => tool('vitest', ['run', ...tests]) });

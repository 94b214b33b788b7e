import { defineConfig } from 'vitest/config';
import { useBundledWorkers } from '../support/bundledWorkers.ts';

export default defineConfig({
  plugins: [useBundledWorkers],
  test: {
    globalSetup: 'tests/support/bundledWorkers.ts',
    include: ['tests/library/*.check.ts'],
    reporters: 'verbose',
    testTimeout: 120_000,
  },
});

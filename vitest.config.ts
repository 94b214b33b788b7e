import { defineConfig } from 'vitest/config';
import { useBundledWorkers } from './tests/support/bundledWorkers.ts';
import { FAULTY_DISK_LIBRARY } from './tests/support/faultyDisk.ts';

/** These run with a library preloaded that makes a folder hang or fill up, which only Linux allows. */
const ON_FAULTY_DISKS = 'tests/unit/**/*.faulty.test.ts';

export default defineConfig({
  plugins: [useBundledWorkers],
  test: {
    globalSetup: 'tests/support/bundledWorkers.ts',
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], exclude: [ON_FAULTY_DISKS] },
      },
      {
        extends: true,
        test: {
          name: 'faulty disks',
          include: process.platform === 'linux' ? [ON_FAULTY_DISKS] : [],
          globalSetup: 'tests/support/faultyDisk.ts',
          env: { LD_PRELOAD: FAULTY_DISK_LIBRARY },
        },
      },
    ],
  },
});

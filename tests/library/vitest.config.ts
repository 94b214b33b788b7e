import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/library/*.check.ts'], reporters: 'verbose', testTimeout: 120_000 },
});

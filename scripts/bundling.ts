import { globSync } from 'node:fs';

/** `electron/library/scan.worker.ts` becomes `library-scan.worker.cjs`, where `startWorker` looks for it. */
export const workers = Object.fromEntries(
  globSync('**/*.worker.ts', { cwd: 'electron' }).map((file) => [
    file.replace(/[\\/]/g, '-').replace(/\.ts$/, ''),
    `electron/${file}`,
  ]),
);

// CommonJS loads faster than ES modules in main, and is the only format a sandboxed preload can have.
export const commonJs = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

import { globSync, readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { commonJs, workers } from './scripts/bundling.ts';

/** The Spotify player page is served as it is written, from beside the bundle. */
const playerPage: Plugin = {
  name: 'player-page',
  generateBundle() {
    for (const name of globSync('*.{js,html}', { cwd: 'electron/spotify/page' })) {
      this.emitFile({
        type: 'asset',
        fileName: `page/${name}`,
        source: readFileSync(`electron/spotify/page/${name}`),
      });
    }
  },
};

const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    plugins: [playerPage],
    build: {
      license,
      rolldownOptions: { input: { main: 'electron/main.ts', ...workers }, output: commonJs },
    },
  },
  preload: {
    build: { rolldownOptions: { input: { preload: 'electron/preload.ts' }, output: commonJs } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: {
      license,
      minify: true,
      chunkSizeWarningLimit: 600,
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});

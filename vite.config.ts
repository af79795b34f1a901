import { defineConfig } from 'vite';
import { inlineStyles, preloadPhaser } from './scripts/first-paint.ts';
import { gameTemplate } from './scripts/game-template/build.ts';
import { offlineSite } from './scripts/offline-site.ts';
import { BUILD_TARGET } from './scripts/oldest-browsers.ts';
import { trimPhaser } from './scripts/phaser/trim.ts';

// The address that the site is published at, with its last slash: some link previews need their image's full address.
process.env.VITE_SITE_URL ??= './';

// The benchmarks' baselines leave Phaser whole: mode `stock`, and mode `webgl`, which also draws with WebGL.
export default defineConfig(({ mode }) => ({
  // Relative, so that the site works from any sub-path.
  base: './',
  publicDir: 'assets/public',
  plugins: [
    !['stock', 'webgl'].includes(mode) && trimPhaser(import.meta.dirname),
    inlineStyles(),
    preloadPhaser(),
    gameTemplate(import.meta.dirname),
    offlineSite(),
  ],
  worker: { format: 'es' as const },
  build: {
    target: BUILD_TARGET,
    outDir: 'dist/site',
    license: { fileName: 'licences.txt' },
    chunkSizeWarningLimit: 2000,
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    // The game template is a build within a plugin, which a slow machine would report as a slow plugin.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
}));

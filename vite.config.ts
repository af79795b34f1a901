import { defineConfig, type PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { inlineStyles, preloadPhaser } from './scripts/first-paint.ts';
import { trimPhaser } from './scripts/phaser/trim.ts';

// The address that the site is published at, with its last slash: some link previews need their image's full address.
process.env.VITE_SITE_URL ??= './';

function offline(): PluginOption {
  return VitePWA({
    // The page registers the worker itself, once the game is ready, so that caching never competes with loading.
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    workbox: {
      globPatterns: ['**/*.{html,js,css,png,woff2}'],
      globIgnores: ['preview.png'],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
    manifest: {
      name: 'Ring & Fountain',
      short_name: 'Ring & Fountain',
      description: 'A turn-based tile adventure.',
      display: 'standalone',
      theme_color: '#120e1e',
      background_color: '#120e1e',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}

// The benchmarks' baselines leave Phaser whole: mode `stock`, and mode `webgl`, which also draws with WebGL.
export default defineConfig(({ mode }) => ({
  // Relative, so that the site works from any sub-path.
  base: './',
  publicDir: 'assets/public',
  plugins: [
    !['stock', 'webgl'].includes(mode) && trimPhaser(import.meta.dirname),
    inlineStyles(),
    preloadPhaser(),
    offline(),
  ],
  worker: { format: 'es' as const },
  build: {
    outDir: 'dist/site',
    license: { fileName: 'licences.txt' },
    chunkSizeWarningLimit: 2000,
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
  },
}));

import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';

const FLAGS: Readonly<Record<string, boolean>> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

/** Modules that Phaser's core requires but only builds on request, for features that the game never asks for. */
const UNUSED = [
  /^renderer\/webgl\/renderNodes\/(filters\/|DrawLine|DynamicTexture|Fill(Path|Tri)|StrokePath)/,
  /^renderer\/webgl\/renderNodes\/.*(PointLight|Shape|Strip|Tri\.|Mesh|GPULayer|Stamp|Vertex)/,
  /^renderer\/snapshot\//,
  /^filters\//,
  /^textures\/(DynamicTexture|parsers\/(?!index|Image\.|Canvas\.))/,
  /^gameobjects\/sprite\//,
  /^tilemaps\/(TilemapGPULayer|ObjectHelper|parsers\/(tiled\/(?!BuildTilesetIndex)|impact\/))/,
  /^animations\/Animation(Frame)?\.js/,
  /^input\/(keyboard|mouse|touch|gamepad)\//,
];

function trimModules(): Plugin {
  return {
    name: 'trim-phaser-modules',
    transform(code: string, id: string): { code: string; map: null } | null {
      const path = id.replaceAll('\\', '/').split('/node_modules/phaser/src/')[1];
      if (!path) return null;
      if (UNUSED.some((pattern) => pattern.test(path))) return { code: 'module.exports = null;', map: null };
      // Phaser's own build replaces these `typeof FLAG` tests in the same way.
      const flagged = code.replace(/typeof (\w+)/g, (test, flag: string) =>
        Object.hasOwn(FLAGS, flag) ? String(FLAGS[flag]) : test,
      );
      return { code: flagged, map: null };
    },
  };
}

/** Builds Phaser from its source, with only what entry.cjs names. */
export function trimPhaser(root: string): Plugin {
  const phaser = dirname(createRequire(join(root, 'package.json')).resolve('phaser/package.json'));
  return {
    ...trimModules(),
    config: (): UserConfig => ({
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: join(root, 'scripts/phaser/entry.cjs') },
          // The package does not export its source.
          { find: /^phaser\/src/, replacement: join(phaser, 'src') },
        ],
      },
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [trimModules()] } },
    }),
  };
}

// Builds Phaser from its source with only what the game uses, which is about a third of it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';

/** Phaser's own build switches. */
const FLAGS: Readonly<Record<string, boolean>> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

/** Modules that Phaser's core requires, for features that the game never asks for. Each becomes a placeholder. */
const UNUSED = [
  /^renderer\/webgl\/(?!Utils|renderNodes\/defaults\/)/,
  /^renderer\/snapshot\//,
  /^filters\//,
  /^textures\/parsers\/(?!index|Image\.|Canvas\.)/,
  /^tilemaps\/(TilemapGPULayer|ObjectHelper|parsers\/(tiled\/(?!BuildTilesetIndex)|impact\/))/,
  /^input\/(keyboard|mouse|touch|gamepad)\//,
];

/** The names of all the methods that the whole of Phaser puts on a scene's `add`, `make` and `load`. */
function factoryMethods(phaser: string): Record<string, string[]> {
  const source = readFileSync(join(phaser, 'dist/phaser.js'), 'utf8');
  const registeredWith = (owner: string): string[] =>
    Array.from(source.matchAll(new RegExp(`${owner}\\.register\\('(\\w+)'`, 'g')), ([, name]) => name as string);
  return {
    add: registeredWith('GameObjectFactory'),
    make: registeredWith('GameObjectCreator'),
    load: registeredWith('FileTypesManager'),
  };
}

function trimModules(scripts: string, phaser: string): Plugin {
  const placeholderFor = (path: string): string =>
    `module.exports = require(${JSON.stringify(join(scripts, 'placeholder.cjs'))})
      .placeholder(${JSON.stringify(path)}, 'Take it out of UNUSED in scripts/phaser/trim.ts.');`;
  return {
    name: 'trim-phaser-modules',
    transform(code: string, id: string): { code: string; map: null } | null {
      const file = id.replaceAll('\\', '/');
      if (file.endsWith('scripts/phaser/missing.cjs')) {
        return { code: `const FACTORY_METHODS = ${JSON.stringify(factoryMethods(phaser))};${code}`, map: null };
      }
      const path = file.split('/node_modules/phaser/src/')[1];
      if (!path) return null;
      if (UNUSED.some((pattern) => pattern.test(path))) return { code: placeholderFor(path), map: null };
      // Phaser's own build replaces these `typeof FLAG` tests in the same way.
      const flagged = code.replace(/typeof (\w+)/g, (test, flag: string) =>
        Object.hasOwn(FLAGS, flag) ? String(FLAGS[flag]) : test,
      );
      return { code: flagged, map: null };
    },
  };
}

/** Makes `import Phaser from 'phaser'` give entry.cjs, in a build and in the development server. */
export function trimPhaser(root: string): Plugin {
  const phaser = dirname(createRequire(join(root, 'package.json')).resolve('phaser/package.json'));
  const scripts = join(root, 'scripts/phaser');
  return {
    ...trimModules(scripts, phaser),
    config: (): UserConfig => ({
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: join(scripts, 'entry.cjs') },
          // The package does not export its source.
          { find: /^phaser\/src/, replacement: join(phaser, 'src') },
        ],
      },
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [trimModules(scripts, phaser)] } },
    }),
  };
}

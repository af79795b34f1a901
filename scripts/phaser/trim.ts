// Builds Phaser from its source with only what the game uses, which is about a fifth of it.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin, ResolvedConfig, UserConfig } from 'vite';
import { withoutUnusedCode } from './unused-code.ts';

const SCRIPTS = 'scripts/phaser';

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
  /^tilemaps\/components\/(?!index|Get\w+Function|SetLayerCollisionIndex)/,
  /^tilemaps\/parsers\/Parse(2DArray|CSV)?\./,
  /^gameobjects\/layer\//,
  /^tweens\/(tween\/Tween(Chain|FrameData)|builders\/TweenChainBuilder)/,
  /^textures\/CanvasTexture/,
  /^device\/(Audio|Video)/,
];

/** Modules that Phaser's core makes though the game has no use for them, each with the methods that it then calls. */
const IDLE: Readonly<Record<string, readonly string[]>> = {
  'core/DebugHeader.js': [],
  'input/InputManager.js': [],
  'math/random-data-generator/RandomDataGenerator.js': [],
  'gameobjects/tilesprite/TileSprite.js': ['setOrigin'],
  'cameras/2d/effects/Flash.js': ['update', 'reset', 'postRenderCanvas'],
  'cameras/2d/effects/Pan.js': ['update', 'reset'],
  'cameras/2d/effects/RotateTo.js': ['update', 'reset'],
  'cameras/2d/effects/Zoom.js': ['update', 'reset'],
};

/** Source that takes a module's place. Phaser's test of the browser makes a WebGL context, which slows the start. */
const REPLACED: Readonly<Record<string, string>> = {
  'device/Features.js': 'module.exports = { canvas: true, webGL: false };',
};

/** The names of all the methods that the whole of Phaser puts on a scene's `add` and `make`. */
function factoryMethods(phaser: string): Record<string, string[]> {
  const source = readFileSync(join(phaser, 'dist/phaser.js'), 'utf8');
  const registeredWith = (owner: string): string[] =>
    Array.from(source.matchAll(new RegExp(`${owner}\\.register\\('(\\w+)'`, 'g')), ([, name]) => name as string);
  return {
    add: registeredWith('GameObjectFactory'),
    make: registeredWith('GameObjectCreator'),
  };
}

/** A module of Phaser's source as the game's build of it reads: with its switches set, or as a placeholder. */
function configured(scripts: string, path: string, code: string): string {
  const standIn = (kind: string, list: string, ...more: unknown[]): string =>
    `module.exports = require(${JSON.stringify(join(scripts, 'placeholder.cjs'))})
      .${kind}(${[path, `Take it out of ${list} in scripts/phaser/trim.ts.`, ...more].map((each) => JSON.stringify(each))});`;
  if (REPLACED[path]) return REPLACED[path];
  if (UNUSED.some((pattern) => pattern.test(path))) return standIn('placeholder', 'UNUSED');
  if (Object.hasOwn(IDLE, path)) return standIn('idle', 'IDLE', IDLE[path]);
  // Phaser's own build replaces these `typeof FLAG` tests in the same way.
  return code.replace(/typeof (\w+)/g, (test, flag: string) =>
    Object.hasOwn(FLAGS, flag) ? String(FLAGS[flag]) : test,
  );
}

const pathInPhaser = (file: string): string | undefined =>
  file.replaceAll('\\', '/').split('/node_modules/phaser/src/')[1];

/** A folder's code, less the lines that are comments or imports. */
const textOf = (root: string, folder: string): string =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.(ts|cjs)$/.test(name))
    .map((name) => readFileSync(join(root, folder, name), 'utf8'))
    .join('\n')
    .replace(/^\s*(\/\/|\/?\*|import ).*/gm, '');

/** Phaser's modules without the methods that no code in `folders` names, by their path in its source. */
function usedModules(root: string, phaser: string, folders: readonly string[]): Map<string | undefined, string> {
  const { resolve } = createRequire(join(root, 'package.json'));
  const entry = textOf(root, SCRIPTS);
  const entries = Array.from(entry.matchAll(/require\('phaser\/(src\/.+?)'\)/g), ([, path]) =>
    resolve(join(phaser, path as string)),
  );
  const words = [entry, ...folders.map((folder) => textOf(root, folder))].join('\n').match(/\w+/g) ?? [];
  const read = (file: string): string =>
    configured(join(root, SCRIPTS), pathInPhaser(file) ?? '', readFileSync(file, 'utf8'));
  const modules = withoutUnusedCode(entries, words, { resolve, read });
  return new Map(Array.from(modules, ([file, code]) => [pathInPhaser(file), code]));
}

function trimModules(scripts: string, phaser: string, used: ReadonlyMap<string | undefined, string>): Plugin {
  return {
    name: 'trim-phaser-modules',
    transform(code: string, id: string): { code: string; map: null } | null {
      if (id.replaceAll('\\', '/').endsWith('scripts/phaser/missing.cjs')) {
        return { code: `const FACTORY_METHODS = ${JSON.stringify(factoryMethods(phaser))};${code}`, map: null };
      }
      const path = pathInPhaser(id);
      return path ? { code: used.get(path) ?? configured(scripts, path, code), map: null } : null;
    },
  };
}

/**
 * Makes `import Phaser from 'phaser'` give entry.cjs, in a build and in the development server.
 * `folders` hold all the code that calls Phaser.
 */
export function trimPhaser(root: string, folders: readonly string[] = ['src/scenes']): Plugin {
  const phaser = dirname(createRequire(join(root, 'package.json')).resolve('phaser/package.json'));
  const scripts = join(root, SCRIPTS);
  const used = new Map<string | undefined, string>();
  return {
    ...trimModules(scripts, phaser, used),
    configResolved({ command }: ResolvedConfig): void {
      // The development server keeps every method, since a scene may start to use one at any moment.
      if (command === 'build') for (const [path, code] of usedModules(root, phaser, folders)) used.set(path, code);
    },
    config: (): UserConfig => ({
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: join(scripts, 'entry.cjs') },
          // The package does not export its source.
          { find: /^phaser\/src/, replacement: join(phaser, 'src') },
        ],
      },
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [trimModules(scripts, phaser, used)] } },
    }),
  };
}

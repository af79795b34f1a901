import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';

/** A folder as Windows spells it. Elsewhere the backslashes are part of a name, but the rule sees the same text. */
const onWindows = (folder) => `any/x\\src\\${folder.replaceAll('/', '\\')}`;

const REFUSED = [
  [onWindows('engine'), "import '../quest/read.ts';"],
  [onWindows('ui/kit'), "import '../../scenes/world.ts';"],
  ['engine', "import '../quest/read.ts';"],
  ['engine', "export * from '../novel/thing.ts';"],
  ['engine', "import('../main.ts');"],
  ['engine', "export type T = import('../game/api.ts').Snapshot;"],
  ['engine', "import './../quest/read.ts';"],
  ['ui', "import 'phaser';"],
  ['ui/kit', "import '../../scenes/world.ts';"],
  ['editor/model/deep', "import '../../../cli/cli.ts';"],
  ['scenes/objects', "import 'node:fs/promises';"],
  ['novel', "import '../engine/turn.ts';"],
  ['novel/deep', "import 'fflate';"],
  ['novel', 'Math.random();'],
  ['novel/deep', 'Date.now();'],
  ['solver', 'window.close();'],
  ['session', 'document.close();'],
  ['ui', "import { kind } from '../engine/kind.ts'; switch (kind) { case 'a': break; }"],
];

const ACCEPTED = [
  [onWindows('ui/play'), "import '../kit/dom.ts'; import '../../engine/turn.ts';"],
  ['quest', "import '../engine/turn.ts';"],
  ['ui/play', "import '../kit/dom.ts';"],
  ['editor/model/deep', "import '../../canvas/camera.ts'; import '../../../ui/kit/dom.ts';"],
  ['scenes/objects', "import 'phaser';"],
  ['cli/commands', "import 'node:fs/promises';"],
  ['novel/deep', "import '../thing.ts'; import './other.ts';"],
  ['session', 'setTimeout(Math.random, Date.now());'],
  ['ui', "import { kind } from '../engine/kind.ts'; switch (kind) { case 'a': case 'b': break; }"],
];

const CASES = [...REFUSED, ...ACCEPTED];
const nameOf = (row) => `case-${CASES.indexOf(row)}.ts`;
const pathOf = (row) => `src/${row[0]}${row[0].includes('\\') ? '\\' : '/'}${nameOf(row)}`;
let errors = [];

// One run of the project's lint settings, over a scratch tree with a file for each case.
beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'layers-'));
  for (const file of ['biome.json', 'scripts/layers.grit', 'scripts/no-chance.grit']) cpSync(file, join(root, file));
  const files = [
    ['src/engine/kind.ts', "export declare const kind: 'a' | 'b';"],
    ...CASES.map((row) => [pathOf(row), row[1]]),
  ];
  for (const [path, code] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none', 'src'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  errors = stdout.split('\n').filter((line) => line.startsWith('::error'));
});

const errorsIn = (row) => errors.filter((line) => line.includes(nameOf(row)));

it.for(REFUSED)('the lint refuses in src/%s: %s', (row) => {
  expect(errorsIn(row)).toEqual([expect.stringMatching(/may not import|seeded dice|RestrictedGlobals|not exhaustive/)]);
});

it.for(ACCEPTED)('the lint accepts in src/%s: %s', (row) => {
  expect(errorsIn(row)).toEqual([]);
});

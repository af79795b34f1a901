// The part of the package test that imports an installed package: in Node, in the compiler and in a bundler.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';

/** Runs Node in the folder that the package is installed in, and gives what it printed. */
type RunNode = (...args: string[]) => Promise<string>;

const PROGRAM = `
import { newGame, solve } from 'ring-and-fountain';
import { GamePage } from 'ring-and-fountain/playwright';
const game = newGame('road-01');
for (const action of solve('road-01').actions) game.act(action);
console.log(game.snapshot().status, typeof GamePage.prototype.tapMove);
`;

const PATHS = `
for (const path of ['package.json', 'dist/site/index.html', 'dist/cli/main.js', 'dist/types/index.d.ts']) {
  require.resolve('ring-and-fountain/' + path);
}
`;

// Each expected error proves that a type has not decayed to `any`.
const TYPED_PROGRAM = `
import { type Move, newGame, type RingAndFountain, type Snapshot, solve } from 'ring-and-fountain';
import { GamePage } from 'ring-and-fountain/playwright';
export const moves: Move[] = solve('fountain', { seed: 1 }).actions ?? newGame('fountain').peek('e').fatal;
export const inPage: RingAndFountain = window.ringAndFountain;
export const play = (game: GamePage): Promise<Snapshot> => game.pressMove('ne');
// @ts-expect-error
newGame('fountain').snapshot().score;
// @ts-expect-error
new GamePage('no page');
`;

async function checkTypes(home: string, node: RunNode): Promise<void> {
  // A test author has Playwright, whose types the page object uses.
  mkdirSync(join(home, 'node_modules/@playwright'));
  symlinkSync(resolve('node_modules/@playwright/test'), join(home, 'node_modules/@playwright/test'), 'junction');
  writeFileSync(join(home, 'typed.mts'), TYPED_PROGRAM);
  const flags = '--noEmit --strict --skipLibCheck --module nodenext typed.mts';
  await node(resolve('node_modules/typescript/bin/tsc'), ...flags.split(' '));
}

export async function checkLibrary(home: string, node: RunNode): Promise<void> {
  writeFileSync(join(home, 'program.mjs'), PROGRAM);
  assert.equal(await node('program.mjs'), 'won function\n');
  await node('--eval', PATHS);

  const lib = { entry: 'program.mjs', formats: ['es' as const], fileName: (): string => 'program.mjs' };
  await build({ root: home, configFile: false, logLevel: 'warn', build: { lib, outDir: 'bundled' } });
  assert.equal(await node('bundled/program.mjs'), 'won function\n');
  assert.doesNotMatch(readFileSync(join(home, 'bundled/program.mjs'), 'utf8'), /^import |phaser|\bdocument\.\w/im);

  await checkTypes(home, node);
}

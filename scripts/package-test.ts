// Installs the package outside the checkout, from `npm pack`'s file and from a git URL, and uses every command
// and the library. The git URL gives what is committed, so commit first.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { name, version } from '../package.json';
import { Game } from '../src/game/game.ts';
import { writeRecord } from '../src/game/record.ts';
import { loadQuest } from '../src/quest/load.ts';
import { checkLibrary } from './package-library.ts';

const TIMEOUT = 300_000;
// `npm run` hands down its own settings, which would tie each install to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/i.test(key)),
);

async function output(cwd: string, program: string, args: readonly string[], input = ''): Promise<string> {
  const running = promisify(execFile)(program, args, { cwd, env, timeout: TIMEOUT });
  running.child.stdin?.end(input || undefined);
  return (await running).stdout;
}

async function checkCommands(home: string, bin: string): Promise<void> {
  const cli = (line: string, input?: string): Promise<string> => output(home, bin, line.split(' '), input);
  assert.equal(await cli('--version'), `${version}\n`);
  assert.match(await cli('--help'), /Usage:/);
  const groups = JSON.parse(await cli('list --json')).map(({ group }: { group: string }) => group);
  assert.deepEqual([...new Set(groups)], ['classic', 'road']);
  assert.match(await cli('play middle-earth --seed 1', 'c\nw\n'), /Middle Earth is free/);
  assert.match(await cli('play middle-earth --json', 'cheat-win\n'), /"status":"won"/);
  assert.match(await cli('show road-01'), /^title: /);
  assert.match(await cli('daily --date 2030-01-01'), /^seed: /m);

  writeFileSync(join(home, 'made.txt'), await cli('generate --seed 1 --difficulty easy'));
  const { actions } = JSON.parse(await cli('solve made.txt --json'));
  assert.match(await cli(`run made.txt ${actions.join(' ')} --json`), /"status":"won"/);
  assert.match(await cli('check fountain'), /can be won/);
  assert.equal(JSON.parse(await cli('odds fountain --json')).best, 1);

  await cli(`bundle node_modules/${name}/examples/three-crossings.txt --out game.html`);
  assert.match(readFileSync(join(home, 'game.html'), 'utf8'), /id="bundled-game">\{"title":"Three Crossings"/);

  const game = new Game(await loadQuest({ id: 'fountain' }), '1');
  game.act('e');
  assert.equal(await cli(`replay ${writeRecord(game)}`), await cli('run fountain e --seed 1'));
  await assert.rejects(cli('show missing.txt'), { code: 1 });
  await assert.rejects(cli('run fountain dance'), { code: 2 });
}

async function checkServer(home: string, bin: string): Promise<void> {
  const server = spawn(bin, ['--port', '0'], { cwd: home, stdio: ['ignore', 'pipe', 'inherit'], timeout: TIMEOUT });
  const closed = once(server, 'close');
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    assert.ok(address, 'The server printed no address.');
    assert.match(await (await fetch(address)).text(), /<script[^>]* src="\.\/assets\//);
    const site = join(home, 'node_modules', name, 'dist/site');
    for (const file of readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((path) => path.includes('.'))) {
      const response: Response = await fetch(address + file);
      await response.arrayBuffer();
      assert.equal(response.status, 200, file);
      assert.notEqual(response.headers.get('content-type'), 'application/octet-stream', file);
    }
    for (const path of ['package.json', '..%2fcli/main.js', '..%2f..%2fpackage.json']) {
      assert.equal((await fetch(address + path)).status, 404, path);
    }
  } finally {
    server.kill();
    await closed;
  }
}

async function checkInstall(home: string, source: string): Promise<void> {
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "private": true }');
  await output(home, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source]);
  const installed = readdirSync(join(home, 'node_modules')).filter((entry) => !entry.startsWith('.'));
  assert.deepEqual(installed, [name], 'The package should bring no dependencies.');
  const bin = join(home, 'node_modules/.bin', name);
  await checkServer(home, bin);
  await Promise.all([checkCommands(home, bin), checkLibrary(home, (...args) => output(home, process.execPath, args))]);
}

const scratch = mkdtempSync(join(tmpdir(), `${name}-`));
const SOURCES: Record<string, () => Promise<string>> = {
  pack: async () => {
    await output('.', 'npm', ['pack', '--pack-destination', scratch]);
    return join(scratch, `${name}-${version}.tgz`);
  },
  git: async () => {
    const commit = await output('.', 'git', ['rev-parse', 'HEAD']);
    return `git+${pathToFileURL('.').href}#${commit.trim()}`;
  },
};

await Promise.all(
  Object.entries(SOURCES).map(async ([kind, source]) => {
    try {
      await checkInstall(join(scratch, kind), await source());
      console.log(`Installed from ${kind}: the server, every command and the library work.`);
    } catch (error) {
      console.error(`Installed from ${kind}: failed.`, error);
      process.exitCode = 1;
    }
  }),
);
rmSync(scratch, { recursive: true, force: true });

import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

// A checkout with no packages, as `npm ci --omit=dev` leaves it.
const root = mkdtempSync(join(tmpdir(), 'prepare-'));
beforeAll(() => {
  for (const file of ['package.json', 'scripts/prepare.js', 'scripts/build.js', 'scripts/setup.js']) {
    cpSync(file, join(root, file));
  }
});
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ['ci', 'prepare.js', 0],
  ['pack', 'prepare.js', 1],
  ['run-script', 'build.js', 1],
])('without the development packages, npm %s says what to do', (command, script, status) => {
  const env = { ...process.env, NODE_PATH: '', npm_command: command };
  const result = spawnSync(process.execPath, [`scripts/${script}`], { cwd: root, env, encoding: 'utf8' });
  expect(result.stdout + result.stderr).toMatch(/^The game was not built.*npm ci --include=dev.*\s*$/);
  expect(result.status).toBe(status);
});

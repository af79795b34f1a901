// Solves a quest with the library, then plays the win in a browser. Run it with `npx playwright test playthrough.spec`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import { solve } from 'ring-and-fountain';
import { GamePage } from 'ring-and-fountain/playwright';

let server;
let url;

// `ring-and-fountain --port 0` serves the game on a free port, and prints its address.
test.beforeAll(async () => {
  const command = createRequire(import.meta.url).resolve('ring-and-fountain/dist/cli/main.js');
  server = spawn(process.execPath, [command, '--port', '0']);
  const [greeting] = await once(server.stdout, 'data');
  [url] = /http:\/\/[\d.:]+\//.exec(greeting);
});
test.afterAll(() => server.kill());

test('the first stage is won at par, by a tap and then by keys', async ({ page }) => {
  const { actions, par, seed } = solve('road-01');
  const [first, ...others] = actions;

  const game = new GamePage(page, url);
  await game.openQuest('road-01', { seed });
  await game.tapMove(first);
  for (const move of others) await game.pressMove(move);

  expect(await game.snapshot()).toMatchObject({ status: 'won', turn: par, assisted: false });
});

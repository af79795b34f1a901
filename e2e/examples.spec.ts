// The examples and the docs' programs that need no browser. They use the built package, so they are not unit tests.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { cli } from './harness.ts';

const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });

test('the bot wins most of its games, and no more than best play', () => {
  const [, bot, best] = /^The bot won (.+)% of 1000 games\. Best play wins (.+)%\.\n$/.exec(node('examples/bot.js'));
  expect(Number(bot)).toBeGreaterThan(50);
  expect(Number(bot)).toBeLessThan(Number(best));
});

test('each quest of the example pack can be won, and has no problems', () => {
  const checked = JSON.parse(cli('check', 'examples/three-crossings.txt', '--json'));
  expect(checked).toMatchObject(Array(3).fill({ result: 'winnable', problems: [] }));
});

for (const file of ['README.md', 'docs/library.md']) {
  test(`the program in ${file} runs as it is printed`, () => {
    const [, program] = /```js\n(.*?)```/s.exec(readFileSync(file, 'utf8'));
    expect(node('--input-type=module', '--eval', program)).toBe('won\n');
  });
}

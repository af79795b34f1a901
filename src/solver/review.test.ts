import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mustRead, readQuest } from '../quest/read.ts';
import { tellReview } from '../text/review.ts';
import { review } from './review.ts';
import { solve } from './solve.ts';
import { verdict } from './verdict.ts';

function tips(text, options) {
  const quest = mustRead(text);
  const found = tellReview(quest, review(quest, verdict(quest), options));
  return found.map(({ message, places }) => `${places.map(({ row, col }) => `${row},${col} `).join('')}${message}`);
}

test.each([
  ['@..>#W', ['1,6 Par is the same without this warg.']],
  ['@..>#O', ['1,6 Par is the same without this orc (seed 1).']],
  ['seed: a\n@..>#O', ['1,6 Par is the same without this orc.']],
  ['k@d>', []],
  ['@kd>', ['1,2 1,3 Par is the same without this key and the door at row 1, column 3.']],
  ['k@d>\n#.#.\n#.#.\n#...', ['1,1 The quest can be won without its key, in 8 turns.']],
  ['@X#X>', []],
  ['@X#X>\n#####\nXX###', ['3,1 3,2 Par is the same without this passage and its partner at row 3, column 2.']],
  ['@.v>\n....', []],
  ['ring: 1\n@.>', ['The quest can be won without the Ring, in 2 turns.']],
  ['po@g>', []],
  ['p.@g>\n##...', ['1,1 The quest can be won without its plate, in 4 turns.']],
])('the tips on %j', (text, wanted) => {
  expect(tips(text)).toEqual(wanted);
});

test('what was not settled is admitted, and never claimed', () => {
  expect(tips('@..>#uu', { budget: 1 })).toEqual([expect.stringMatching(/^Not every piece was tried.* 2 questions/)]);
  expect(tips(`@>#${'u'.repeat(90)}`).at(-1)).toMatch(/^Not every piece was tried.* 10 questions/);
});

test('a quest with no win has no review', () => {
  const quest = mustRead('@#>u');
  expect(review(quest, verdict(quest))).toBeNull();
});

test('rubbing an idle group out of the file leaves par as it was', () => {
  const squares = fc.array(fc.constantFrom(...'..........##uWOkdXXtovpg'), { minLength: 18, maxLength: 18 });
  let checked = 0;
  for (const sample of fc.sample(squares, { seed: 1, numRuns: 120 })) {
    const rows = `@${sample.join('')}>`.match(/.{5}/g);
    const { quest } = readQuest(`omens: yes\n${rows.join('\n')}`);
    const found = quest && verdict(quest, { budget: 20_000 });
    for (const { places } of (found && review(quest, found, { budget: 60_000 })?.idle) || []) {
      const grid = quest.areas[0].rows.map((row) => [...row]);
      for (const { row, col } of places) grid[row - 1][col - 1] = '.';
      const without = mustRead(`omens: yes\n${grid.map((row) => row.join('')).join('\n')}`);
      expect(solve(without, found.seed).par).toBe(found.par);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(30);
});

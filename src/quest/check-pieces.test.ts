import { expect, test } from 'vitest';
import { mustRead, readQuest } from './read.ts';

const errorsOf = (text) => readQuest(text).problems.filter(({ severity }) => severity === 'error');

test('a gate needs a plate in its own area', () => {
  expect(errorsOf('[A]\nHpgX\n[B]\nX.g>')).toMatchObject([
    { line: 4, column: 3, at: { area: 1, row: 1, col: 3 }, message: expect.stringContaining('no plate') },
  ]);
  expect(errorsOf('Hp.>')).toEqual([]);
});

test.each([
  ['o'.repeat(64), 'o', 'There are 65 boulders, over the limit of 64. Remove some.'],
  ['NOWRRGGG'.repeat(8), 'R', 'There are 65 monsters, over the limit of 64. Remove some.'],
])('%s is at the limit', (most, extra, message) => {
  expect(errorsOf(`H>${most}`)).toEqual([]);
  expect(errorsOf(`H>${most}${extra}`)).toMatchObject([{ column: 67, message }]);
});

test('a goal that only Gollum can reach is a goal', () => expect(errorsOf('H.#D.G')).toEqual([]));

test.each([
  ['p..>', '"p" is a plate: did you mean "@"?'],
  ['@..G', '"G" is Gollum: did you mean ">"?'],
  ['P..>', 'Did you mean "p" (plate) or "@" (adventurer)?'],
  ['@.r>', 'Did you mean "R" (Black Rider)?'],
  ['@,rock,>', 'Did you mean "o" (boulder)?'],
])('%j gets advice', (text, advice) => expect(errorsOf(text)[0].message).toContain(advice));

test('an error that is thrown names its square', () => {
  expect(() => mustRead('H,.,g,>')).toThrow(/^Line 1, column 5: This gate .* \(Row 1, column 3\)$/);
});

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHARS } from '../../engine/pieces.ts';
import { verdict } from '../../solver/verdict.ts';
import { guessesFor, isForeign, missingEnds, withChoices, withEnds } from './foreign-map.ts';
import { paint } from './map-edits.ts';
import { mapsOf, parseText } from './parsed-text.ts';
import { withResizedMap } from './resize-edits.ts';
import { withMaps } from './square-edits.ts';
import { withNewArea, withSetting } from './text-edits.ts';

const FILES = readdirSync('fixtures/foreign');
const open = (name) => parseText(readFileSync(`fixtures/foreign/${name}`, 'utf8'));
const asGuessed = (parsed) =>
  withEnds(withChoices(parsed, new Map(guessesFor(parsed).map(({ symbol, guess }) => [symbol, guess]))));
const painted = (parsed, row, col, piece) => withMaps(parsed, paint(mapsOf(parsed), 0, [{ row, col }], piece));

test.each(FILES)('%s is asked about, and can be won as guessed', (name) => {
  const parsed = open(name);
  expect([parsed.quest, isForeign(parsed)]).toEqual([null, true]);
  const mended = asGuessed(parsed);
  expect([mended.problems, verdict(mended.quest).result, isForeign(mended)]).toEqual([[], 'winnable', false]);
});

test('a Moving AI map is asked about its own letters, and keeps its header as comments', () => {
  const parsed = open('moving-ai.map');
  const asked = guessesFor(parsed).filter(({ isDoubtful }) => isDoubtful);
  expect(asked.map(({ symbol, count, guess }) => `${symbol}${count}${guess}`)).toEqual([
    'T36T',
    '@25#',
    'G1.',
    'S1.',
    'W1~',
  ]);
  expect(asGuessed(parsed).text).toMatch(/^legend: @=# G=\. S=\. W=~ \$=@\n\/\/ type octile\n/);
});

test('a map over the limit is refused for its size, and nothing is asked', () => {
  const parsed = parseText(`type octile\nheight 3\nwidth 129\nmap\n${`${'@'.repeat(129)}\n`.repeat(3)}`);
  expect([isForeign(parsed), missingEnds(parsed)]).toEqual([false, '']);
  expect(parsed.problems.map(({ message }) => message).join()).toContain('over the limit of 128 columns');
});

test('a piece that is kept against the guess is not asked about again', () => {
  const kept = withChoices(parseText('XXXXX\nX@.>X\nXXXXX'), new Map([['X', 'X']]));
  expect([kept.text.split('\n')[0], isForeign(kept)]).toEqual(['legend: X=X', false]);
});

test.each([
  ['.#....\n##.##.', '.#....\n##@##>'],
  ['.H...', '.H..>'],
  ['...f.', '@..f.'],
  ['###', '###'],
])('%j gets the ends that it lacks', (text, wanted) => {
  expect(withEnds(parseText(text)).text).toBe(wanted);
});

test.each([
  ['legend: X=# O=.\n@OO>', 2, '#', 'legend: X=# O=.\n@XO>'],
  ['legend: X=# O=.\n@XO>', 2, '.', 'legend: X=# O=.\n@OO>'],
  ['legend: X=# O=.\n@OO>', 2, 'k', 'legend: X=# O=.\n@kO>'],
  ['legend: O=. // mine\n@OO>', 2, 'O', 'legend: O=. $=O // mine\n@$O>'],
  ['legend: wall=# floor=.\n@,floor,wall,>', 2, '#', 'legend: wall=# floor=.\n@,wall,wall,>'],
  ['legend: 🧙‍♂️=@ ⬜=. 🧱=#\n🧙‍♂️⬜️⬜️>', 3, '#', 'legend: 🧙‍♂️=@ ⬜=. 🧱=#\n🧙‍♂️⬜️🧱>'],
  ['legend: " "=#\n@  >', 2, '.', 'legend: " "=#\n@. >'],
  ['legend: /=T\n@//.> // a', 4, 'T', 'legend: /=T\n@///> // a'],
])('painting %j keeps to its legend', (text, col, piece, wanted) => {
  expect(painted(parseText(text), 1, col, piece).text).toBe(wanted);
});

test('any strokes on a map with a legend give the painted map, and keep the legend', () => {
  const stroke = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 5 }), fc.constantFrom(...CHARS));
  const starts = FILES.map((name) => asGuessed(open(name)));
  const property = fc.property(fc.constantFrom(...starts), fc.array(stroke, { maxLength: 12 }), (start, strokes) => {
    let parsed = start;
    for (const [row, col, piece] of strokes) {
      const wanted = paint(mapsOf(parsed), 0, [{ row, col }], piece);
      parsed = withMaps(parsed, wanted);
      expect(mapsOf(parseText(parsed.text))).toEqual(wanted);
      expect(parsed.layout.legend).toBeDefined();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ['legend: 1=# 0=. 2=@ 3=>\n2 1 0 1 // a\n0 3 0 1', 'legend: 1=# 0=. 2=@ 3=>\n2 1 0 // a\n0 3 0\n0 0 0'],
  ['legend: wall=# air=.\n@,wall\nair,>', 'legend: wall=# air=.\n@,wall,air\nair,>,air\nair,air,air'],
  ['legend: 🧱=# ⬜=.\n@🧱\n⬜>', 'legend: 🧱=# ⬜=.\n@🧱⬜\n⬜>⬜\n⬜⬜⬜'],
  ['legend: x=#\n  1 2\n1 @ x\n2 . >', 'legend: x=#\n@ x .\n. > .\n. . .'],
  ['legend: .=#\n@.\n.>\n[B]\n.k.', 'legend: .=# $=.\n@.$\n$>$\n$$$\n[B]\n.k.'],
])('resizing %j keeps its legend', (text, wanted) => {
  expect(withResizedMap(parseText(text), 0, ['@#.', '.>.', '...']).text).toBe(wanted);
});

test('other edits keep the maps right', () => {
  const parsed = parseText('legend: .=# _=. // mine\n@_.>');
  expect(withResizedMap(parsed, 0, ['@.#>', '....']).text).toBe('legend: .=# _=. // mine\n@_.>\n____');
  expect(mapsOf(withNewArea(parsed, 'B', ['..']))).toEqual([['@.#>'], ['..']]);
  expect(withSetting(parsed, 'title', 'A_.').quest).toMatchObject({ title: 'A_.', areas: [{ rows: ['@.#>'] }] });
});

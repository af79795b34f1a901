import { expect, test } from 'vitest';
import { mustRead } from '../../quest/read.ts';
import { openWalksOf } from './open-walk.ts';
import { everyPieceWorks, fillsPitEarly, needsFeature } from './piece-checks.ts';
import { cannotGetStuck, findPar } from './search.ts';

const questOf = (map, ring = 0) => mustRead(`moves: 4\nwait: yes\nring: ${ring}\n[Map]\n${map.replaceAll(' ', '\n')}`);
const parOf = (quest, longest = undefined) => findPar(quest, openWalksOf(quest), longest);

test('par is found, or proved to be beyond the limit', () => {
  const quest = questOf('Ho.v>');
  expect([parOf(quest), parOf(quest, 4), parOf(quest, 3)]).toEqual([4, 4, Number.POSITIVE_INFINITY]);
  expect(parOf(questOf('H.v>'))).toBe(Number.POSITIVE_INFINITY);
});

test('Gollum’s way to Mount Doom counts where the hero has none', () => {
  expect(parOf(questOf('H..~D.G'))).toBe(2);
});

test('a search that gives up proves nothing', () => {
  const quest = questOf('H.......p ..o..o... ....o.... ..o...o.. ......... p#######g p#######> p########');
  expect(parOf(quest)).toBeNull();
  expect(needsFeature({ ...quest, ring: 1 }, 'ring', openWalksOf(quest))).toBe(false);
});

test.each([
  ['Ho.v> #####', true],
  ['Ho.v> .....', false],
])('whether %s needs its boulder', (map, needs) => {
  expect(needsFeature(questOf(map), 'boulders', openWalksOf(questOf(map)))).toBe(needs);
});

test.each([
  ['a boulder must be got behind', '..oHv> ....## ....##', 0, true],
  ['a warg is walled in', '..oHv> ....## ....#W', 0, false],
  ['the Ring is of no use', '..oHv> ....## ....##', 1, false],
])('whether every piece works when %s', (_, map, ring, works) => {
  const quest = questOf(map, ring);
  expect(everyPieceWorks(quest, parOf(quest), openWalksOf(quest))).toBe(works);
});

test('a pit that three turns can fill is filled early', () => {
  expect(['Ho..v>', 'Ho...v>'].map((map) => fillsPitEarly(questOf(map)))).toEqual([true, false]);
});

test.each([
  ['a boulder can be pushed into a corner', '..oHv> ....## ....##', false],
  ['every dead end is a capture', 'W..H..>', true],
])('whether the hero is safe from getting stuck when %s', (_, map, isSafe) => {
  expect(cannotGetStuck(questOf(map))).toBe(isSafe);
});

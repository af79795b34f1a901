import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHARS } from '../engine/pieces.ts';
import { anyQuest } from '../game/testing.ts';
import { easierWithoutMonsters } from './any-dice.ts';
import { solve } from './solve.ts';
import {
  breadthFirst,
  fixture,
  hugeMap,
  isProvedUnwinnable,
  played,
  questOf,
  questWith,
  smallQuest,
} from './testing.ts';
import { usesDice } from './uses-dice.ts';

function parOf(text, seed = '1', budget = undefined) {
  const quest = questOf(text);
  const { result, par, actions } = solve(quest, seed, { budget });
  if (result !== 'winnable') return result;
  expect(played(quest, seed, actions).position).toMatchObject({ turn: par, state: { status: 'won' } });
  return par;
}

const WORKED_GAMES = ['games.json', 'ring-games.json'].flatMap((name) => JSON.parse(fixture(name)));

test.each(WORKED_GAMES.filter(({ par }) => par))('$name: par is $par', ({ quest, seed, par }) => {
  expect(parOf(quest, seed)).toBe(par);
});

describe('agrees with breadth-first search', () => {
  /** Checks each quest, and gives the shares of them that both searches proved winnable and unwinnable. */
  function compare(quests, numRuns, seed = 2026) {
    const shares = { winnable: 0, unwinnable: 0 };
    const agrees = (text) => {
      const found = parOf(text, '1', 30_000);
      if (found === 'unwinnable') {
        // Monsters that may be of use cannot be left out, and a crowd of them is beyond any plain proof.
        const quest = questOf(text);
        const { state } = played(quest, '1');
        const isCrowd = !easierWithoutMonsters(quest, state) && usesDice(state) && state.monsters.length > 2;
        const proved = isProvedUnwinnable(quest, '1', isCrowd ? [300] : undefined);
        expect(isCrowd ? [true, null] : [true]).toContain(proved);
        if (proved) shares.unwinnable += 1 / numRuns;
        return;
      }
      const { par, tooFew } = breadthFirst(questOf(text), '1', 1000);
      if (par !== null) {
        expect(found).toBe(par);
        shares.winnable += 1 / numRuns;
      } else if (found !== 'unknown') expect(found).toBeGreaterThan(tooFew);
    };
    fc.assert(fc.property(quests, agrees), { seed, numRuns, endOnFailure: true });
    return shares;
  }

  test.each([
    ['any pieces', anyQuest.filter((text) => played(questOf(text), '1').state.monsters.length <= 5)],
    ['wargs and bushes', smallQuest(5, 6, '....uuu#', 'H>WW')],
    ['keys, doors and passages', smallQuest(4, 7, '....##kddu', '@fXXXX')],
    [
      'passages paired in any way',
      fc
        .shuffledSubarray([1, 1, 2, 2, 3, 3], { minLength: 6 })
        .chain((labels) => smallQuest(3, 7, '..##', '@>XXXXXX', { passages: labels.join(' ') })),
    ],
    ['teleporters', smallQuest(3, 7, '..##uukdt', '@>XX')],
    ['an orc in the bushes', smallQuest(4, 6, '..uuu#', '@>O')],
    ['the Ring, a warg and a Rider', smallQuest(3, 6, '....#', '@>WR', { ring: 1 })],
    ['Gollum, pits and bushes', smallQuest(3, 6, '....#uv', '@DG')],
    ['a boulder, a warg, pits and gates', smallQuest(3, 6, '.....#uvg', '@>oWp', { ring: 0 })],
    ['a boulder among teleporters', smallQuest(2, 7, '....#vtkd', '@>o', { ring: 0 })],
    ['a Nazgûl in the bushes', smallQuest(3, 7, '..uuu#', '@fN')],
  ])('with %s', (_, quests) => {
    const { winnable, unwinnable } = compare(quests, 70);
    expect(Math.min(winnable, unwinnable)).toBeGreaterThan(0);
    expect(winnable + unwinnable).toBeGreaterThan(0.75);
  });

  test.each(CHARS)('with the piece %s', (piece) => {
    const { winnable, unwinnable } = compare(questWith(3, 6, piece), 30, piece.charCodeAt(0));
    expect(winnable).toBeGreaterThan(0.25);
    expect(unwinnable).toBeGreaterThan(0);
    expect(winnable + unwinnable).toBeGreaterThan(0.75);
  });
});

describe('proves that there is no win', () => {
  test.each([
    ['a key behind its own door', fixture('wrong/key-behind-its-door.txt')],
    ['a walled-off goal, however the orc wanders', 'H...#>\n..O.##'],
    ['a teleporter that can only send the hero back', '@..t>'],
    ['an orc that can never be passed in a corridor', 'wait: yes\n@....O..>'],
    ['a warg in the way, while an orc rolls the dice for ever', 'wait: yes\n@..u.W>#.O.'],
    ['one key for two doors', '@kdd>#O.'],
  ])('%s', (_, text) => {
    expect(parOf(text)).toBe('unwinnable');
  });
});

test('a win by Gollum is found while an orc in another area is left out of the proofs', () => {
  const ledge = [
    'X.......~D~~~~~~~',
    '........~.~~~~~~~',
    '........~.~~~~~~~',
    '........~.~~~~~~~',
    '..o..o..~........',
    '........~........',
    '..o..o..~........',
    '.......H~.......G',
  ];
  expect(parOf(`moves: 4\n[Ledge]\n${ledge.join('\n')}\n[Camp]\nX#O.`)).toBe(21);
});

describe('on 128 x 128', () => {
  const corners = (row, col) => ({ '1,1': '@', '128,128': '>' })[`${row},${col}`];
  const bushy = (row, col) => ((row * 7 + col * 13) % 5 < 2 ? 'u' : '.');

  test('crosses a field of bushes', () => {
    expect(parOf(hugeMap((row, col) => corners(row, col) ?? bushy(row, col)))).toBe(254);
  });

  test('fetches a key for each of three doors, among bushes and monsters', () => {
    const pieces = { '100,1': 'k', '1,40': 'k', '128,70': 'k', '60,60': 'O', '20,110': 'N', '90,20': 'O' };
    const walls = (row, col) => (col % 32 === 0 && col < 128 ? (row === 64 ? 'd' : '#') : undefined);
    const map = hugeMap(
      (row, col) => corners(row, col) ?? pieces[`${row},${col}`] ?? walls(row, col) ?? bushy(row, col),
    );
    expect(parOf(map)).toBe(254 + 2 * 36 + 2 * 63 + 2 * 64);
  });

  test('ignores the bushes that a warg never sees, and proves that it bars the way', () => {
    const corridor = (row, col) => (row < 128 ? '#' : ({ 121: 'u', 125: 'W' }[col] ?? '.'));
    const map = hugeMap((row, col) => corners(row, col) ?? (col > 118 ? corridor(row, col) : bushy(row, col)));
    expect(parOf(map)).toBe('unwinnable');
  });

  test('sees at once that the key is behind its door', () => {
    const pieces = { '128,126': 'd', '128,127': 'k', '127,127': '#', '127,128': '#', '9,9': 'N', '50,50': 't' };
    const map = hugeMap((row, col) => corners(row, col) ?? pieces[`${row},${col}`] ?? bushy(row, col));
    expect(solve(questOf(map), '1', { budget: 1 }).result).toBe('unwinnable');
  });
});

test('solves from the middle of a game', () => {
  const quest = questOf('middle-earth');
  const opening = solve(quest, 'shire').actions.slice(0, 10);
  const { par, actions } = solve(quest, 'shire', { from: played(quest, 'shire', opening).position });
  expect(par).toBe(15);
  expect(played(quest, 'shire', [...opening, ...actions]).state.status).toBe('won');
});

test('a start beside the fountain is not yet a win', () => {
  expect(parOf('.@f')).toBe(2);
});

test('says unknown when the budget runs out', () => {
  expect(solve(questOf('fountain'), '1', { budget: 10 })).toEqual({
    result: 'unknown',
    par: null,
    actions: null,
    unprovedWin: null,
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesOf } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { advance, openingPosition } from '../engine/position.ts';
import { StateKeys } from '../engine/state-key.ts';
import { Budget } from './budget.ts';
import { SearchSpace } from './search-space.ts';
import { SHORTCUTS } from './shortcuts.ts';
import { questOf, questWith } from './testing.ts';
import { BLOCKED, TriedSteps, UNSHARED } from './tried-steps.ts';

const MOST_POSITIONS = 150;

/** Plays every move from the first positions of a game. Gives the two outcomes of each move whose id an earlier one had. */
function repeatsIn(space, opening, dice) {
  const { quest } = space;
  const [keys, moves, budget] = [new StateKeys(), movesOf(quest), new Budget(100_000)];
  const steps = new TriedSteps(space.map, opening.state, moves);
  const found = new Map([[keys.of(opening.state, opening.drawn), { ...opening, cleared: space.nothingCleared }]]);
  const outcomes = new Map();
  const repeats = [];
  for (const from of found.values()) {
    const key = space.keyOf(from.state, from.cleared, from.drawn);
    moves.forEach((move, index) => {
      const id = steps.idOf({ state: from.state, key }, index);
      const { position, events } = advance(quest, dice, from, move);
      if (!position) return;
      expect(id).not.toBe(BLOCKED);
      const cleared = space.afterTurn(from, position.state, events, budget);
      const { status } = position.state;
      const outcome = status === 'playing' ? space.keyOf(position.state, cleared, position.drawn) : status;
      if (outcomes.has(id)) repeats.push([outcomes.get(id), outcome]);
      if (id !== UNSHARED) outcomes.set(id, outcome);
      if (status === 'playing' && found.size < MOST_POSITIONS)
        found.set(keys.of(position.state, position.drawn), { ...position, cleared });
    });
  }
  return repeats;
}

/** Checks that each repeat has the first one's outcome. */
function countRepeats(text) {
  const [quest, dice] = [questOf(text), new Dice('1')];
  const opening = openingPosition(quest, dice);
  const space = new SearchSpace(quest, opening.state, new Budget(100_000));
  let repeats = repeatsIn(space, opening, dice);
  while (space.trackMoreBushes()) repeats = repeatsIn(space, opening, dice);
  expect(repeats.filter(([first, later]) => first !== later)).toEqual([]);
  return repeats.length;
}

test('moves with the same id have the same outcome, with any piece', () => {
  const { pieces } = SHORTCUTS.skipRepeatedSteps;
  let repeats = 0;
  for (const piece of pieces) {
    const holds = (text) => {
      repeats += countRepeats(text);
    };
    fc.assert(fc.property(questWith(3, 5, piece, pieces), holds), { seed: piece.charCodeAt(0), numRuns: 8 });
  }
  expect(repeats).toBeGreaterThan(10_000);
});

test.each([
  ['a wait on a passage', 'wait: yes\n@X.#X..>\n...#....'],
  ['a push from either side', '@....\n..o..\n....>'],
])('and with %s', (_, text) => {
  expect(countRepeats(text)).toBeGreaterThan(0);
});

test('no step is shared while Gollum waits beyond a passage, which carries the step to him', () => {
  const text = '[A]\n...\n.X.\n@..\n[B]\nX..#...\n..>#.G.\n...#...';
  expect(countRepeats(text)).toBe(0);
  expect(countRepeats(text.replace('G', '.'))).toBeGreaterThan(0);
});

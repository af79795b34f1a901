import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { legalMoves } from '../engine/danger.ts';
import { firstChoice } from '../engine/dice.ts';
import { firstStepOf } from '../engine/events.ts';
import { findSquares } from '../engine/grid.ts';
import { CHARS, isSolid } from '../engine/pieces.ts';
import { isDirection, sameSquare, toward } from '../engine/squares.ts';
import { terrainOf } from '../engine/state.ts';
import { step } from '../engine/turn.ts';
import { stepToward, walkTo } from './route.ts';
import { played, questOf, questWith, smallQuest, withoutShortcuts } from './testing.ts';

describe.each([
  ['the grid search', questOf],
  ['the plain search', (text) => withoutShortcuts(questOf(text))],
])('with %s', (_, read) => {
  function ask(find, rows, row, col, actions = []) {
    const quest = read(rows.join('\n'));
    return find(quest, played(quest, '1', actions).state, { row, col });
  }

  function walk(...args) {
    const found = ask(walkTo, ...args);
    return found.steps?.join(' ') ?? found.blocked;
  }

  describe('a walk', () => {
    test('goes straight where a zigzag is as short', () => {
      expect(walk(['.....>', 'H.....', '......'], 2, 5)).toBe('e e e e');
    });

    test('goes through bushes', () => {
      expect(walk(['@uu..>'], 1, 4)).toBe('e e e');
    });

    test.each(['t', 'X', '>'])('goes round %s, unless that is the target', (piece) => {
      const rows = [`@${piece}.#>`, `...#${piece === 'X' ? 'X' : '#'}`];
      expect(walk(rows, 1, 3)).toBe('s e e n');
      expect(walk(rows, 1, 2)).toBe('e');
    });

    test('keeps clear of the fountain on its way elsewhere', () => {
      expect(walk(['##f##', '@....', '.....'], 2, 5)).toBe('e s e e n e');
    });

    test('to the fountain ends beside it', () => {
      expect(walk(['@...f'], 1, 5)).toBe('e e e');
    });

    test('opens a door with a key in hand or on the way', () => {
      expect(walk(['k@.d.>'], 1, 5, ['w'])).toBe('e e e e');
      expect(walk(['@k.d.>'], 1, 5)).toBe('e e e e');
      expect(walk(['@.#.>', 'k.d.#'], 2, 4)).toBe('s e e e');
    });

    test('goes round a door when it has no key, or needs its key for another', () => {
      expect(walk(['@d.#>', '...##'], 1, 3)).toBe('s e e n');
      expect(walk(['@kd.d.>', '#...###'], 1, 6)).toBe('e s e e n e e');
    });

    test('goes round a boulder or a pit, and pushes only the neighbour that it is asked to', () => {
      expect(walk(['@o..>', '....#'], 1, 3)).toBe('s e e n');
      expect(walk(['@v..>', '....#'], 1, 3)).toBe('s e e n');
      expect(walk(['@o...>'], 1, 4)).toBe('no-way');
      expect(walk(['@o...>'], 1, 2)).toBe('e');
      expect(walk(['@.o..>'], 1, 3)).toMatchObject({ reason: 'occupied', by: 'o' });
      expect(ask(stepToward, ['@o...>#W'], 1, 5)).toBeNull();
    });

    test('passes a gate only if it will be open', () => {
      expect(walk(['@p.g.>'], 1, 5, ['e'])).toBe('shut-gate');
      expect(walk(['@.pg.>'], 1, 5)).toBe('e e e e');
      expect(walk(['po@g.>'], 1, 5, ['w'])).toBe('e e e');
      expect(walk(['.@.g.>#pW'], 1, 5, ['w'])).toBe('e e e e');
    });

    test('does not turn back for a key', () => {
      expect(walk(['k@.d.>'], 1, 5)).toBe('locked');
    });

    test('says why it cannot be made', () => {
      const rows = ['@.d.#.>'];
      expect(walk(rows, 1, 3)).toBe('locked');
      expect(walk(rows, 1, 6)).toBe('no-way');
      expect(walk(rows, 1, 5)).toMatchObject({ reason: 'occupied', by: '#' });
      expect(walk(rows, 1, 1)).toMatchObject({ reason: 'occupied', by: '@' });
      expect(walk(rows, 2, 1)).toMatchObject({ reason: 'out-of-bounds' });
      expect(walk(rows, 1, 2, ['quit'])).toEqual({ reason: 'game-over' });
    });

    test('is as short as any that the engine allows, and is played without a refusal', () => {
      const shortest = (quest, start, target) => {
        const queue = [[start, 0]];
        for (const [state, turns] of queue) {
          for (const move of legalMoves(quest, state)) {
            const { state: next, events } = step(quest, state, move, () => 0);
            if (!isDirection(move)) continue;
            if (sameSquare(events[0].to, target)) return turns + 1;
            const isCarried = events.some(({ type, how }) => type === 'fizzled' || (how && how !== 'walked'));
            if (!isCarried && !queue.some(([{ hero }]) => sameSquare(hero, next.hero))) queue.push([next, turns + 1]);
          }
        }
      };
      const check = (text, row, col) => {
        const quest = read(text);
        const { state } = played(quest, '1');
        fc.pre(!'@f'.includes(quest.areas[0].rows[row - 1][col - 1]));
        const { steps } = walkTo(quest, state, { row, col });
        expect(steps?.length).toBe(shortest(quest, state, { row, col }));
        played(quest, '1', steps);
      };
      const line = fc.integer({ min: 1, max: 6 });
      fc.assert(fc.property(smallQuest(6, 6, '.....##udt', '@f>XX'), line, line, check), { seed: 2026, numRuns: 300 });
    });
  });

  describe('one step toward a square', () => {
    test('follows the route, even away from the target', () => {
      expect(ask(stepToward, ['.@#.>', '.##..', '....O'], 1, 4)).toBe('w');
    });

    test('heads for a monster or a wall, and stops beside it', () => {
      expect(ask(stepToward, ['H...O>'], 1, 5)).toBe('e');
      expect(ask(stepToward, ['H...#>'], 1, 5)).toBe('e');
      expect(ask(stepToward, ['.H#>'], 1, 3)).toBeNull();
    });

    test('goes round a step that is to be avoided, but never further off', () => {
      const avoiding =
        (...moves) =>
        (quest, state, target) =>
          stepToward(quest, state, target, moves);
      const field = ['.....', 'H....', '....>'];
      expect(ask(avoiding('e', 'ne'), field, 2, 5)).toBe('se');
      expect(ask(avoiding('e', 'ne', 'se'), field, 2, 5)).toBeNull();
      expect(ask(avoiding('e', 'ne', 'se'), field, 3, 4)).toBe('s');
      expect(ask(avoiding('w'), ['.@.#>', '.###.', '.....'], 1, 5)).toBeNull();
    });

    test('gets as near as it can when there is no route', () => {
      expect(ask(stepToward, ['H.#..', '..#..', '..#.>'], 3, 5)).toBe('se');
      expect(ask(stepToward, ['.@#.>'], 1, 5)).toBeNull();
    });
  });
});

test.each(CHARS)('with the piece %s, each step of a walk but the last ends on the next square', (piece) => {
  let longWalks = 0;
  const check = (text) => {
    const quest = questOf(text);
    const start = { ...played(quest, '1').state, monsters: [] };
    for (const target of findSquares(terrainOf(start), (char) => !isSolid(char))) {
      const { steps } = walkTo(quest, start, target);
      if (!steps) continue;
      let state = start;
      for (const direction of steps.slice(0, -1)) {
        const next = step(quest, state, direction, firstChoice).state;
        expect([next.status, sameSquare(next.hero, toward(state.hero, direction))]).toEqual(['playing', true]);
        expect(next.boulders).toBe(state.boulders);
        state = next;
      }
      expect(firstStepOf(step(quest, state, steps.at(-1), firstChoice).events)).toMatchObject(target);
      longWalks += Number(steps.length > 2);
    }
  };
  fc.assert(fc.property(questWith(4, 5, piece), check), { seed: piece.charCodeAt(0), numRuns: 10 });
  expect(longWalks).toBeGreaterThan(0);
});

test('a monster is in the way only while it stands there, though walks on one terrain share a table', () => {
  const quest = questOf('moves: 4\nH..O..\n#####>');
  const { state } = played(quest, '1');
  const target = { row: 1, col: 6 };
  const [blocked, clear] = [{ blocked: 'no-way' }, { steps: ['e', 'e', 'e', 'e', 'e'] }];
  const walks = [state, { ...state, monsters: [] }, state].map((each) => walkTo(quest, each, target));
  expect(walks).toEqual([blocked, clear, blocked]);
});

import { expect, test } from 'vitest';
import { begin } from '../game/testing.ts';
import { marksOf, routeMarks } from './marks.ts';

const at = (row, col) => ({ row, col });

test('without omens nothing is marked', () => expect(marksOf(begin('>.H..W#O.N'))).toEqual([]));

test('a warg’s omen and the step that it makes fatal are marked', () => {
  expect(marksOf(begin('omens: yes\n>.H..W'))).toEqual([
    { type: 'omen', monster: 'warg', at: at(1, 5) },
    { type: 'fatal', at: at(1, 4) },
  ]);
});

test('a fatal wait is marked on the hero', () => {
  expect(marksOf(begin('omens: yes\nwait: yes\n>.H.W'))).toContainEqual({
    type: 'fatal',
    at: expect.objectContaining(at(1, 3)),
  });
});

test('an orc’s and a Nazgûl’s omens are where they then go', () => {
  const game = begin('omens: yes\nwait: yes\n>H#.O..N..');
  const omens = marksOf(game).filter(({ type }) => type === 'omen');
  game.act('wait');
  expect(omens).toEqual(
    game.state.monsters.map(({ kind, row, col }) => ({ type: 'omen', monster: kind, at: at(row, col) })),
  );
});

test.each([
  [{ kind: 'step', move: 'e', turnsLeft: 2 }, [{ type: 'hint', direction: 'e', at: at(1, 3) }]],
  [{ kind: 'odds', best: 'w', steps: [] }, [{ type: 'hint', direction: 'w', at: at(1, 1) }]],
  [{ kind: 'step', move: 'wait', turnsLeft: 3 }, [{ type: 'wait', at: at(1, 2) }]],
  [{ kind: 'no-win', lastWinnable: 0 }, []],
  [{ kind: 'unknown' }, []],
])('the hint %j is marked as %j', (hint, marks) => expect(marksOf(begin('.H.>'), hint)).toMatchObject(marks));

test('a finished game has no marks', () => {
  const game = begin('omens: yes\n>H..W');
  game.act('w');
  expect(marksOf(game, { kind: 'step', move: 'e', turnsLeft: 1 })).toEqual([]);
});

test('a route is its dots, then its cursor', () => {
  expect([routeMarks([at(1, 2)], at(1, 2)).map(({ type }) => type), routeMarks([], null)]).toEqual([
    ['route', 'cursor'],
    [],
  ]);
});

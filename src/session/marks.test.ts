import { expect, test } from 'vitest';
import { forecast } from '../engine/forecast.ts';
import { begin } from '../game/testing.ts';
import { marksOf, routeMarks, withoutPiles } from './marks.ts';

const at = (row, col) => ({ row, col });

test('without omens nothing is marked', () => expect(marksOf(begin('>.H..W#O.N'))).toEqual([]));

test('a warg’s omen and the step that it makes fatal are marked', () => {
  expect(marksOf(begin('omens: yes\n>.H..W'))).toEqual([
    { type: 'fatal', at: at(1, 4), isTaken: false },
    { type: 'may', monster: 'warg', from: at(1, 6), at: at(1, 5) },
  ]);
});

test('a fatal wait is marked on the hero', () => {
  expect(marksOf(begin('omens: yes\nwait: yes\n>.H.W'))).toContainEqual({
    type: 'fatal',
    at: expect.objectContaining(at(1, 3)),
    isTaken: true,
  });
});

test('an orc’s and a Nazgûl’s omens are where they then go', () => {
  const game = begin('omens: yes\nwait: yes\n>H#.O..N..');
  const omens = marksOf(game).filter((mark) => 'monster' in mark);
  game.act('wait');
  expect(omens).toMatchObject(game.state.monsters.map(({ kind, row, col }) => ({ monster: kind, at: at(row, col) })));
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

/** Each mark as "type row,col". */
function previewed(text, move, hint) {
  const game = begin(text);
  const marks = withoutPiles(marksOf(game, hint, move && forecast(game.quest, game.state, move)));
  return marks.map(({ type, at }) => `${type} ${at.row},${at.col}`);
}

test.each([
  ['only its own outcome', 'omens: yes\n>.H..W\n......', 'sw', ['omen 2,5', 'hero 2,2']],
  ['its capture, even without omens', '>.H..W', 'e', ['omen 1,5', 'fatal 1,4', 'hero 1,4']],
  ['a monster that stays', '>.H#W', 'w', ['stays 1,5', 'hero 1,2']],
  ['nothing of a monster whose dice are hidden', '>.H#.O.', 'w', ['hero 1,2']],
  ['the far end of a passage', '>XH..X', 'w', ['hero 1,6']],
  ['the teleporter, and not the landing', '>..tH..', 'w', ['hero 1,4']],
])('a preview marks %s', (_, text, move, marks) => expect(previewed(text, move)).toEqual(marks));

test('a warg is marked as staying only if no move frees it', () => {
  expect(previewed('omens: yes\n>.H#W', null)).toEqual(['stays 1,5']);
  expect(previewed('omens: yes\n>H..#W\n......', null)).toEqual(['may 2,5']);
});

test('a hint stays during a preview, and takes the hero’s place on its own square', () => {
  const hint = { kind: 'step', move: 'e', turnsLeft: 2 };
  expect(previewed('.H.>', 'w', hint)).toEqual(['hero 1,1', 'hint 1,3']);
  expect(previewed('.H.>', 'e', hint)).toEqual(['hint 1,3']);
});

test('a route’s dot and the cursor give way to the previewed hero', () => {
  const hero = { type: 'hero', char: 'H', from: at(1, 1), at: at(1, 2) };
  expect(withoutPiles([...routeMarks([at(1, 2)], at(1, 2)), hero])).toEqual([hero]);
});

test('a hint to put on the Ring is marked on the hero', () => {
  const game = begin('ring: 1\nH..>');
  expect(marksOf(game, { kind: 'step', move: 'ring' })).toEqual([{ type: 'wait', move: 'ring', at: game.state.hero }]);
});

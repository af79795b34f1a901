import { expect, test } from 'vitest';
import { begin } from '../game/testing.ts';
import { viewOf } from './view.ts';

function viewAfter(quest, ...actions) {
  const game = begin(quest);
  for (const action of actions) game.act(action);
  return viewOf(game.state);
}

test('what has fallen into a pit is gone, and the other monsters keep their numbers', () => {
  const { terrain, actors } = viewAfter('>Hovo.vW.R', 'e');
  expect(terrain).toEqual(['>.........']);
  expect(actors.map(({ id, char, at, isWraith }) => [id, char, at.col, isWraith])).toEqual([
    ['hero', 'H', 3, true],
    ['monster 1', 'R', 10, true],
    ['boulder 0', 'o', 5, false],
  ]);
});

test('the last-seen square shows only in its own area', () => {
  const quest = 'ring: 1\n[Upper]\nHX#>\n[Lower]\nX...';
  expect(viewAfter(quest, 'ring').ring).toMatchObject({ turns: 3, lastSeen: { row: 1, col: 1 } });
  expect(viewAfter(quest, 'ring', 'e').ring).toEqual({ turns: 2, lastSeen: null });
});

test('a win brings the colour back', () => {
  expect(viewAfter('ring: 1\nH>', 'ring', 'e').ring).toBeNull();
});

import { expect, test } from 'vitest';
import { begin } from '../game/testing.ts';
import { mustRead } from '../quest/read.ts';
import { tellGoal } from './goal.ts';
import { isNews } from './tell.ts';

test.each([
  ['H.D', 0, 'Reach Mount Doom.'],
  ['>H.f>', 0, 'Reach the way onward, or stand beside the fountain.'],
  ['[Town]\n@X\n[Dungeon]\nX.f', 0, 'Stand beside the fountain, in the dungeon.'],
  ['[Town]\n@X\n[Dungeon]\nX.f', 1, 'Stand beside the fountain.'],
])('the goal of %j from area %i is "%s"', (text, area, goal) => expect(tellGoal(mustRead(text), area)).toBe(goal));

test.each([
  ['s', false],
  ['wait', false],
  ['e', true],
  ['w', true],
])('whether the move %s is news: %s', (move, news) => {
  const game = begin('wait: yes\n>Hk....W\n........');
  game.act(move);
  expect(isNews(game.events)).toBe(news);
});

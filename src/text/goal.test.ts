import { expect, test } from 'vitest';
import { begin } from '../game/testing.ts';
import { tellGoal } from './goal.ts';
import { isNews } from './tell.ts';

test.each([
  ['H.D', [], 'Reach Mount Doom.'],
  ['H.#DvG', [], 'Reach Mount Doom, or steer Gollum onto it.'],
  ['H.#DvG', ['e'], 'Reach Mount Doom.'],
  ['>H.#.G', [], 'Reach the way onward.'],
  ['>H.f>', [], 'Reach the way onward, or stand beside the fountain.'],
  ['[Town]\n@X\n[Dungeon]\nX.f', [], 'Stand beside the fountain, in the dungeon.'],
  ['[Town]\n@X\n[Dungeon]\nX.f', ['e'], 'Stand beside the fountain.'],
])('the goal of %j after %j is "%s"', (text, moves, goal) => {
  const game = begin(text);
  for (const move of moves) game.act(move);
  expect(tellGoal(game.quest, game.state)).toBe(goal);
});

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

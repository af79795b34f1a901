import { expect, test } from 'vitest';
import games from '../../fixtures/games.json';
import ringGames from '../../fixtures/ring-games.json';
import { Game } from '../game/game.ts';
import { snapshotOf } from '../game/snapshot.ts';
import { loadQuest } from '../quest/load.ts';
import { parseAction } from './actions.ts';

test.each([...games, ...ringGames])('worked game: $name', async ({ quest, seed, actions, refusals, end }) => {
  const game = new Game(await loadQuest(/^[a-z-]+$/.test(quest) ? { id: quest } : { text: quest }), seed);
  const met = actions.split(' ').map((action) => game.act(parseAction(action)));
  expect(met.filter(Boolean).map(({ reason }) => reason)).toEqual(refusals);
  expect(snapshotOf(game, met.at(-1), '')).toMatchObject(end);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesOf } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { everyPick } from '../engine/every-pick.ts';
import { CHARS } from '../engine/pieces.ts';
import { advance, openingPosition } from '../engine/position.ts';
import { setUp } from '../engine/setup.ts';
import { StateKeys } from '../engine/state-key.ts';
import { step } from '../engine/turn.ts';
import { Budget } from './budget.ts';
import { enumerateOdds } from './enumerate-odds.ts';
import { bestOf } from './hint.ts';
import { odds } from './odds.ts';
import { oddsTable } from './odds-table.ts';
import { fixture, hugeMap, questOf, questWith, smallQuest } from './testing.ts';

const plenty = () => new Budget(10_000_000);

/** Value iteration over whole states, with nothing shared, pruned or forgotten. */
function plainOdds(quest) {
  const keys = new StateKeys();
  const nodes = new Map();
  const distribution = (play) =>
    [...everyPick(play)].map(([state, chance]) => {
      const key = state && keys.of(state);
      if (!nodes.has(key)) nodes.set(key, { state, odds: Number(state?.status === 'won') });
      return [nodes.get(key), chance];
    });
  const worth = (outcomes) => outcomes.reduce((sum, [node, chance]) => sum + node.odds * chance, 0);
  const opening = distribution((pick) => setUp(quest, pick));
  for (const node of nodes.values()) {
    const moves = node.state?.status === 'playing' ? movesOf(quest) : [];
    node.distributions = moves.map((move) => distribution((pick) => step(quest, node.state, move, pick).state));
  }
  for (let change = 1; change > 1e-11; ) {
    change = 0;
    for (const node of nodes.values()) {
      const best = Math.max(node.odds, ...node.distributions.map(worth));
      change = Math.max(change, best - node.odds);
      node.odds = best;
    }
  }
  return worth(opening);
}

test.each(JSON.parse(fixture('odds.json')))('the odds of $quest are $best', ({ quest, best }) => {
  expect(odds(questOf(quest))).toEqual({ best: expect.closeTo(best, 6), exact: true });
});

test.each(['HDNO', 'HfNO', 'HDN'])('the table agrees with enumeration, with %s', (pieces) => {
  const agrees = (text) => {
    const quest = questOf(text);
    const table = oddsTable(quest, plenty());
    expect(table.best(setUp(quest, () => 0))).toBeCloseTo(enumerateOdds(quest, plenty()), 6);
  };
  fc.assert(fc.property(smallQuest(3, 5, '....M', pieces, { omens: 'no', ring: 0 }), agrees), {
    seed: 2026,
    numRuns: 25,
  });
});

test.each([
  ['a Nazgûl', smallQuest(2, 5, '...#ukd', '@>N')],
  ['an orc and a warg', smallQuest(2, 5, '...#u', '@>OW')],
  ['teleporters and passages', smallQuest(2, 6, '..##utkd', '@>XXO')],
])('the odds agree with plain value iteration, with %s', (_, quests) => {
  const agrees = (text) => {
    expect(odds(questOf(text)).best).toBeCloseTo(plainOdds(questOf(text)), 6);
  };
  fc.assert(fc.property(quests, agrees), { seed: 2026, numRuns: 20 });
});

test.each(CHARS)('the odds agree with plain value iteration, with the piece %s', (piece) => {
  const agrees = (text) => {
    const quest = { ...questOf(text), omens: false };
    expect(odds(quest).best).toBeCloseTo(plainOdds(quest), 6);
  };
  fc.assert(fc.property(questWith(2, 5, piece), agrees), { seed: piece.charCodeAt(0), numRuns: 5 });
});

test('best play in real games of Middle Earth wins as often as the odds say', () => {
  const quest = questOf('middle-earth');
  const table = oddsTable(quest, plenty());
  const games = 1500;
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const dice = new Dice(`game ${seed}`);
    let position = openingPosition(quest, dice);
    while (position.state.status === 'playing') {
      position = advance(quest, dice, position, bestOf(table.steps(position.state)).move).position;
    }
    wins += Number(position.state.status === 'won');
  }
  const { best } = odds(quest);
  expect(Math.abs(wins / games - best)).toBeLessThan(3 * Math.sqrt((best * (1 - best)) / games));
});

test('a quest that can be won without the dice is certain, however large', () => {
  const pieces = { '1,1': '@', '128,128': '>', '3,3': 't' };
  expect(odds(questOf(hugeMap((row, col) => pieces[`${row},${col}`] ?? (row % 3 ? '.' : 'u')))).best).toBe(1);
});

test.each([
  ['in the open', 'middle-earth-omens'],
  ['behind a door', 'omens: yes\n[A]\n@kdX\n[B]\nX......>\n........\n........\n......NN'],
])('odds that are out of reach are given up early, with monsters %s', (_, quest) => {
  let spent = 0;
  const onProgress = (fraction) => {
    spent = fraction;
  };
  expect(odds(questOf(quest), { onProgress })).toEqual({ best: null, exact: false });
  expect(spent).toBeLessThan(0.02);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from './budget.ts';
import { NO_WAY } from './distance-bound.ts';
import { SearchSpace } from './search-space.ts';
import { breadthFirst, played, questOf, smallQuest } from './testing.ts';

function boundOf(text, actions = []) {
  const quest = questOf(text);
  const { state } = played(quest, '1', actions);
  const space = new SearchSpace(quest, state, new Budget(10_000));
  return space.leastTurnsLeft(state, space.nothingCleared);
}

test.each([
  ['goes round a Rider', 'moves: 4\nH.R.>\n.....\n.....', 8],
  ['adds only the turn of putting on the Ring, while there is one', 'moves: 4\nring: 1\nH.R.>\n.....\n.....', 5],
  ['finds no way past a Rider in a corridor', 'H..R.>', NO_WAY],
  ['lets the hero start beside a Rider', 'RH..>', 3],
  ['lets the hero win beside a Rider', 'H..>R', 3],
  ['lets the hero into a passage beside a Rider', 'H.XR#X.>', 4],
  ['lets Gollum pass beside a Rider', 'moves: 4\nH...#D..G\n....#.R..', 3],
  ['does not let Gollum through a Rider', 'H...#DR.G', NO_WAY],
])('the bound %s', (_, text, turns) => {
  expect(boundOf(text)).toBe(turns);
});

test('Riders are no walls while the Ring is on', () => {
  expect(boundOf('ring: 1\nH....R.>', ['ring'])).toBe(7);
});

test('no win is quicker than the bound', () => {
  let wins = 0;
  const holds = (text) => {
    const { par } = breadthFirst(questOf(text), '1', 2000);
    if (par === null || par === Number.POSITIVE_INFINITY) return;
    expect(boundOf(text)).toBeLessThanOrEqual(par);
    wins++;
  };
  for (const once of ['@>RR', '@fRXX', '@DRG', '@>Rkd'])
    fc.assert(fc.property(smallQuest(3, 6, '....#', once), holds), { seed: 1, numRuns: 40 });
  expect(wins).toBeGreaterThan(60);
});

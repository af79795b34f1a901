import { describe, expect, test } from 'vitest';
import { mustRead, readQuest } from '../../quest/read.ts';
import { writeQuest } from '../../quest/write.ts';
import { solve } from '../../solver/solve.ts';
import { DIFFICULTIES } from '../generate.ts';
import { featureOf, generateSeries2, LENGTHS } from './generate.ts';
import { rowsOf, withRows } from './piece-checks.ts';
import { FEATURE_CHARS, FEATURES, RECIPES } from './recipes.ts';
import { SCENERIES } from './sceneries.ts';
import { hashOf, playedPart } from './testing.ts';

const RULES = {
  ring: 'the Ring',
  riders: 'Black Rider',
  gates: 'gate',
  pits: 'pit',
  boulders: 'boulder',
  gollum: 'Gollum',
};

// The first seed that gives each feature at each difficulty.
const made = DIFFICULTIES.flatMap((difficulty) =>
  FEATURES.map((feature) => {
    let seed = 0;
    while (featureOf(String(seed), difficulty) !== feature) seed++;
    return { seed: String(seed), difficulty, feature, ...generateSeries2(String(seed), difficulty) };
  }),
);

describe.each(made)('$difficulty, $feature', ({ seed, difficulty, feature, quest, par }) => {
  const rows = rowsOf(quest);

  test('is a small quest with no dice, which names its rule and survives its file', () => {
    expect(readQuest(writeQuest(quest))).toMatchObject({ quest, problems: [] });
    expect(quest).toMatchObject({ seed, moves: 4, intro: expect.stringContaining(RULES[feature]) });
    expect(Math.max(rows.length, rows[0].length)).toBeLessThanOrEqual(13);
    expect(rows.join('')).not.toMatch(/[NOt]/);
  });

  test('has the par that the solver finds, within its range', () => {
    expect(solve(quest, seed)).toMatchObject({ result: 'winnable', par });
    expect(par).toBeGreaterThanOrEqual(LENGTHS[difficulty].par[0]);
    expect(par).toBeLessThanOrEqual(LENGTHS[difficulty].par[1]);
  });

  test('cannot be won without its featured piece', () => {
    const walled = rows.map((line) => line.replaceAll(FEATURE_CHARS[feature], '#'));
    const without = feature === 'ring' ? { ...quest, ring: 0 } : withRows(quest, walled);
    expect(solve(without, seed).result).toBe('unwinnable');
  });
});

// If one of these fails, the change has altered quests that people have played: undo it, and leave the pins alone.
test('the quests of these seeds never change', () => {
  expect(hashOf(made.map(playedPart))).toBe('831a6702d68668ec');
});

test('nor do the tables that other seeds draw from', () => {
  const building = SCENERIES.map(({ nouns, scene, ...rest }) => rest);
  expect(hashOf([FEATURES, LENGTHS, RECIPES, building])).toBe('3c7e4c8db45edd4b');
});

test.each(['', ' two\nlines\t'])('odd seed %# gives a quest whose printed seed gives it again', (seed) => {
  const first = generateSeries2(seed, 'easy');
  expect(mustRead(writeQuest(first.quest))).toEqual(first.quest);
  expect(generateSeries2(first.quest.seed, 'easy')).toEqual(first);
});

test('progress rises to 1, and watching it changes nothing', () => {
  const { seed, difficulty, quest } = made[3];
  const seen = [];
  expect(generateSeries2(seed, difficulty, (fraction) => seen.push(fraction)).quest).toEqual(quest);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);
});

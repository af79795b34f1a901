import { expect, test } from 'vitest';
import { readQuest } from '../../quest/read.ts';
import { writeQuest } from '../../quest/write.ts';
import { solve } from '../../solver/solve.ts';
import { BOARDS, FORGIVING_DEPTH, RING_SAVES, RUN_DEPTH, runBoard } from './run-board.ts';
import { cannotGetStuck } from './search.ts';
import { hashOf, playedPart } from './testing.ts';

const run = Array.from({ length: RUN_DEPTH }, (_, index) => ({ depth: index + 1, ...runBoard('acorn', index + 1) }));

test.each(run)('board $depth rolls no dice, and is won in par without the Ring', ({ quest, par }) => {
  expect(readQuest(writeQuest(quest))).toMatchObject({ quest: { ...quest, ring: 0 }, problems: [] });
  expect(quest.areas[0].rows.join('')).not.toMatch(/[NOt]/);
  expect(solve(quest, quest.seed)).toMatchObject({ result: 'winnable', par });
});

test.each(run.slice(0, -1))('the Ring shortens board $depth', ({ quest, par }) => {
  expect(solve({ ...quest, ring: 1 }, quest.seed).par).toBeLessThanOrEqual(par - RING_SAVES);
});

test('the first boards cannot leave the hero stuck', () => {
  expect(run.slice(0, FORGIVING_DEPTH).filter(({ quest }) => !cannotGetStuck(quest))).toEqual([]);
});

test('a run goes from the Shire to Mount Doom, and par rises all the way', () => {
  expect([...new Set(run.map(({ quest }) => quest.areas[0].look))]).toEqual(['shire', 'moor', 'mines', 'mordor']);
  expect(run.at(-1).quest.areas[0].rows.join('')).toContain('D');
  const pars = run.map(({ par }) => par);
  expect(pars).toEqual([...new Set(pars)].sort((a, b) => a - b));
});

// If this fails, the change has altered runs that people have saved and shared: undo it, and leave the pins alone.
test('a seed’s boards never change', () => {
  expect([run.map(playedPart), BOARDS].map(hashOf)).toEqual(['8b1a2e69ae48ad12', 'b42aa14b812f1a65']);
});

test.each([0, 11, 1.5, Number.NaN])('a depth of %s is refused', (depth) => {
  expect(() => runBoard('acorn', depth)).toThrow('from 1 to 10');
});

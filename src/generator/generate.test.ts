import { describe, expect, test } from 'vitest';
import { mustRead, readQuest } from '../quest/read.ts';
import { writeQuest } from '../quest/write.ts';
import { solve } from '../solver/solve.ts';
import { carefulWalk, monsterFreeWalk } from './careful-walker.ts';
import { DIFFICULTIES, generate, REQUIREMENTS } from './generate.ts';
import { LANDSCAPES } from './landscapes.ts';

const made = DIFFICULTIES.flatMap((difficulty) =>
  Array.from({ length: 9 }, (_, index) => {
    const seed = `${difficulty} ${index}`;
    return { seed, difficulty, ...generate(seed, difficulty) };
  }),
);

describe.each(made)('$seed', ({ seed, difficulty, quest, par }) => {
  test('is a small, worded quest that survives its file', () => {
    expect(readQuest(writeQuest(quest))).toMatchObject({ quest, problems: [] });
    expect(quest).toMatchObject({ seed, omens: true, title: expect.stringMatching(/^\w+ \w+$/) });
    const [{ rows }] = quest.areas;
    expect(Math.max(rows.length, rows[0].length)).toBeLessThanOrEqual(13);
    expect([/Nazgûl/, /orc/].map((word) => word.test(quest.intro))).toEqual(
      [/N/, /O/].map((char) => char.test(rows.join())),
    );
  });

  test('has the par that the solver finds, and meets its requirements', () => {
    const requirements = REQUIREMENTS[difficulty];
    expect(solve(quest, seed)).toMatchObject({ result: 'winnable', par });
    expect(par).toBeGreaterThanOrEqual(Math.max(requirements.par[0], monsterFreeWalk(quest) + requirements.detour));
    expect(par).toBeLessThanOrEqual(requirements.par[1]);
  });
});

test('the careful walker wins no normal or hard quest', () => {
  const won = made.filter(
    ({ difficulty, quest, seed }) => difficulty !== 'easy' && carefulWalk(quest, seed).result === 'won',
  );
  expect(won).toEqual([]);
});

test('every landscape turns up, and no map twice', () => {
  expect(LANDSCAPES.filter(({ scene }) => !made.some(({ quest }) => quest.intro.startsWith(scene)))).toEqual([]);
  expect(new Set(made.map(({ quest }) => quest.areas[0].rows.join())).size).toBe(made.length);
});

test.each([
  '',
  '  padded\t',
  'two\nlines\r\n[Area]',
  '// no comment',
  '\u001b[31m\u0000',
  '💍 \ud83d',
  '007',
  'x'.repeat(5000),
])('odd seed %# gives a quest whose printed seed gives it again', (seed) => {
  const first = generate(seed, 'easy');
  expect(mustRead(writeQuest(first.quest))).toEqual(first.quest);
  expect(generate(first.quest.seed, 'easy')).toEqual(first);
});

test('progress rises to 1, and watching it changes nothing', () => {
  const { seed, difficulty, quest } = made.at(-1);
  const seen = [];
  expect(generate(seed, difficulty, (fraction) => seen.push(fraction)).quest).toEqual(quest);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);
});

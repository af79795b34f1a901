import { expect, test } from 'vitest';
import { generate } from '../generator/generate.ts';
import { generateSeries2 } from '../generator/series-2/generate.ts';
import { runBoard } from '../generator/series-2/run-board.ts';
import { JOBS } from './jobs.ts';

const ignore = () => {};

test('the generate job takes series 1 unless it is told otherwise', () => {
  expect(JOBS.generate({ seed: 'a', difficulty: 'easy' }, ignore)).toEqual(generate('a', 'easy'));
  expect(JOBS.generate({ seed: 'a', difficulty: 'easy', series: 2 }, ignore)).toEqual(generateSeries2('a', 'easy'));
});

test('a run’s board can be sent to the page', () => {
  expect(structuredClone(JOBS.runBoard({ seed: 'a', depth: 2 }, ignore))).toEqual(runBoard('a', 2));
});

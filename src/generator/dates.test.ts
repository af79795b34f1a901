import { expect, test } from 'vitest';
import { dayNumber } from './dates.ts';

test.each([
  ['0001-01-01', 0],
  ['0004-02-29', 1154],
  ['0099-12-31', 36_158],
  ['0100-01-01', 36_159],
  ['1970-01-01', 719_162],
  ['9999-12-31', 3_652_058],
  ['0001-02-29', null],
  ['0001-13-12', null],
  ['9999-12-32', null],
])('the day number of %s is %s', (date, number) => {
  expect(dayNumber(date)).toBe(number);
});

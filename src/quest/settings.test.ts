import { expect, test } from 'vitest';
import { mustRead, readQuest } from './read.ts';

test.each([
  ['ring: 0', 0],
  ['ring: 9', 9],
  ['Ring = 2.0', 2],
  ['ring: no', 0],
  ['ring: yes', 1],
  ['ring: Two.', 2],
  ['ring: six', 6],
  ['ring: 3 uses // enough', 3],
  ['- ring: 2', 2],
  ['**Ring:** 2', 2],
  ['ring,2,,', 2],
])('%j gives the Ring %i uses', (line, uses) => expect(mustRead(`${line}\nH,.,.,>`).ring).toBe(uses));

test.each(['10', '-1', '1.5', '.5', '1,5', '1e1', 'ten', 'lots'])('"ring: %s" is refused', (value) => {
  expect(readQuest(`ring: ${value}\nH.>`).problems).toMatchObject([
    { line: 1, column: 7, message: `"ring" cannot be "${value}". Use a whole number of uses, from 0 to 9.` },
  ]);
});

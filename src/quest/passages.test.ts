import { expect, test } from 'vitest';
import { partnerOf } from '../engine/places.ts';
import { readRecord, writeRecord } from '../game/record.ts';
import { play } from '../game/testing.ts';
import { solve } from '../solver/solve.ts';
import { played } from '../solver/testing.ts';
import { rulesOf } from '../storage/drafts.ts';
import { mustRead, readQuest } from './read.ts';
import { writeQuest } from './write.ts';

const FLOORS = '[Upstairs]\n@X#X>\n[Downstairs]\nX...X';
const STAIRS = `passages: west east west east\n${FLOORS}`;

test('two floors with two staircases are won by going down and up again', async () => {
  const quest = mustRead(STAIRS);
  expect(partnerOf(quest, { area: 0, row: 1, col: 4 })).toEqual({ area: 1, row: 1, col: 5 });
  const { par, actions } = solve(quest, '1');
  expect([par, solve(mustRead(FLOORS), '1').par]).toEqual([6, 2]);
  expect(play(STAIRS, 'e').grid).toEqual(['@...X']);
  const replayed = await readRecord(writeRecord(played(quest, '1', actions)));
  expect([replayed.quest, replayed.state.status]).toEqual([quest, 'won']);
});

test.each(['passages: 7 3 7 3', 'Passages = a, b, a, b // stairs', '"passages: 1;2;1;2",,'])(
  '%s gives the same quest, which is written as it is read',
  (line) => {
    const quest = mustRead(`${line}\n${FLOORS}`);
    expect(quest).toEqual(mustRead(STAIRS));
    expect(writeQuest(quest)).toContain('passages: 1 2 1 2\n');
  },
);

test('pairs are part of the rules, unless they are those of reading order', () => {
  const rules = (labels) => rulesOf(mustRead(`passages: ${labels}\n${FLOORS}`));
  expect(rules('b b a a')).toBe('[4,false,false,false,null,[["@X#X>"],["X...X"]]]');
  expect(new Set(['1 1 2 2', '1 2 1 2', '1 2 2 1'].map(rules)).size).toBe(3);
  expect(mustRead(`passages: b b a a\n${FLOORS}`)).toStrictEqual(mustRead(FLOORS));
});

test.each([
  ['1 2 1', /no label: "passages" has 3 labels.*\(Downstairs, row 1, column 5\)/],
  ['1-3 2-4', /no label.*as in "passages: 1 2 1 2".*\(Downstairs, row 1, column 1\)/],
  ['1 2 1 2 3', /Line 1, column 11: "passages" has 5 labels, but the maps have 4 "X"/],
  ['a b a a', /already have the label "a".*\(Downstairs, row 1, column 5\)/],
  ['a b a c', /no other has its label, "b".*\(Upstairs, row 1, column 4\)/],
])('the labels %s are refused', (labels, message) => {
  expect(() => mustRead(`passages: ${labels}\n${FLOORS}`)).toThrow(message);
});

test.each(['Passages', 'Passages:', 'Passages 2', 'Passages, old and new', 'Passages - 3', '- Passages: the sequel'])(
  '%s is still a title',
  (title) => {
    expect(readQuest(`${title}\n@X.X>`).quest?.title).toBe(title);
  },
);

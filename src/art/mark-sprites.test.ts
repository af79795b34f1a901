import { expect, test } from 'vitest';
import { MONSTER_KINDS } from '../engine/pieces.ts';
import { DIRECTIONS, STEPS, toward } from '../engine/squares.ts';
import { FRAMES } from './frames.ts';
import { markSprites } from './mark-sprites.ts';

const from = { row: 5, col: 5 };
const omen = (monster, at) => ({ type: 'omen', monster, from, at });
const framesOf = (marks) => markSprites(marks, false).map(({ frame }) => frame);

test.each(DIRECTIONS[8])('an arrow to the %s points that way', (direction) => {
  const { frame, quarters } = markSprites([omen('orc', toward(from, direction))], false).at(-1);
  let { row, col } = frame.endsWith('diagonal') ? STEPS.ne : STEPS.e;
  for (let turn = 0; turn < quarters; turn++) [row, col] = [col, 0 - row];
  expect({ row, col }).toEqual(STEPS[direction]);
});

test('each kind of monster has a square and an arrow of its own', () => {
  const frames = MONSTER_KINDS.flatMap((kind) => framesOf([omen(kind, toward(from, 'e'))]));
  expect(new Set(frames.map((frame) => FRAMES[frame].join())).size).toBe(2 * MONSTER_KINDS.length);
});

test.each([7, 128])('a trail to column %i runs from edge to edge, in few dots', (col) => {
  const [, ...dots] = markSprites([omen('nazgul', { row: 5, col })], false);
  expect([dots[0].x, dots.at(-1).x]).toEqual([5 * 16 + 1, (col - 1) * 16 - 1]);
  expect(dots.length).toBeLessThan(100);
});

test('stripes fill an empty square, and only go round a piece or an omen', () => {
  const at = toward(from, 'e');
  expect(framesOf([omen('orc', at), { type: 'fatal', at }])).toEqual(['omen-orc', 'arrow-orc', 'mark-fatal-rim']);
  expect(framesOf([{ type: 'fatal', at, isTaken: true }])).toEqual(['mark-fatal-rim']);
  expect(framesOf([{ type: 'fatal', at }])).toEqual(['mark-fatal']);
});

test('an arrow onto a square that another monster is leaving is not hidden by it', () => {
  const at = toward(from, 'e');
  const [first] = markSprites([omen('warg', at), { ...omen('warg', toward(at, 'e')), from: at }], false);
  expect(first).toMatchObject({ frame: 'arrow-warg', overActors: true });
});

test('shows a hint to put on the Ring as a ring, and one to wait as an hourglass', () => {
  const wait = { type: 'wait', at: { row: 1, col: 1 } };
  expect(markSprites([{ ...wait, move: 'ring' }, wait], false).map(({ frame }) => frame)).toEqual([
    'ring',
    'mark-wait',
  ]);
});

// A stage's idea is tested by taking its piece or its trick away. The tests in this folder spoil the solutions.
import { expect, test } from 'vitest';
import { fewestTurns, swapped } from '../../../scripts/campaign/trials.ts';
import { sameSquare } from '../../engine/squares.ts';
import { monstersHere } from '../../engine/state.ts';
import { STAGES } from '../campaign.ts';
import { mustRead } from '../read.ts';

export const ofKind = (state, wanted) => monstersHere(state).filter(({ kind }) => kind === wanted);
export const wargs = (state) => ofKind(state, 'warg');

// A trial changes a quest, or forbids some turns.
export const swap = (piece, other, index) => ({ change: (quest) => swapped(quest, piece, other, index) });
export const setting = (settings) => ({ change: (quest) => ({ ...quest, ...settings }) });
export const never = (forbid) => ({ forbid });
export const noRing = setting({ ring: 0 });
export const happens = (type) => never((_before, _after, events) => events.some((event) => event.type === type));
export const monsterOn = (kind, row, col) =>
  never((_, after) => ofKind(after, kind).some((monster) => sameSquare(monster, { row, col })));
export const wargOn = (row, col) => monsterOn('warg', row, col);

export const stageOf = (file) => STAGES.find(({ id }) => id === `road-${file}`);

/**
 * Tests rows of a stage's file, what becomes of it, when, and the trial. `lost` is no win at all, and `slow` no win
 * near par. `longer` and `shorter` compare its par. Every stage that `covers` picks must have a row.
 */
export function proveIdeas(covers, rows) {
  test.each(rows)('%s is %s %s', (file, expected, _, { change = (quest) => quest, forbid, keys }) => {
    const { text, par, twoStars } = stageOf(file);
    const most = { lost: Number.POSITIVE_INFINITY, slow: twoStars, longer: par, shorter: par }[expected];
    const turns = fewestTurns(change(mustRead(text)), most, { forbid, keys });
    if (expected === 'shorter') expect(turns).toBeLessThan(par);
    else expect(turns).toBe(Number.POSITIVE_INFINITY);
  });

  test('every stage has a trial', () => {
    expect(new Set(rows.map(([file]) => stageOf(file)))).toEqual(new Set(STAGES.filter(covers)));
  });
}

export const isNumbered = ({ id }) => /\d$/.test(id);
export const namedIn =
  (...chapters) =>
  (stage) =>
    !isNumbered(stage) && chapters.includes(stage.chapter + 1);

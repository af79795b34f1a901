// What the solver says of quests that are too large for its exact search.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../engine/dice.ts';
import { MONSTER_CHARS } from '../engine/pieces.ts';
import { advance, openingPosition } from '../engine/position.ts';
import { tellHint } from '../text/findings.ts';
import { tellVerdict } from '../text/verdict.ts';
import { barringWargs } from './barring-wargs.ts';
import { Budget } from './budget.ts';
import { hint } from './hint.ts';
import { noveltySearch } from './novelty-search.ts';
import { solve } from './solve.ts';
import { breadthFirst, fixture, isProvedUnwinnable, played, questOf, smallQuest } from './testing.ts';
import { verdict } from './verdict.ts';

const sketch = (name) => questOf(fixture(`sketches/${name}.txt`));
const opening = (quest, seed = '1') => openingPosition(quest, new Dice(seed));
const wins = (quest, seed, actions) => played(quest, seed, actions).state.status === 'won';
const SMALL = { budget: 150_000 };

describe('a win that is not proved the shortest', () => {
  test.each(['roundabout-win', 'teleporter-win'])('is kept by solve in %s, with no par', (name) => {
    const { unprovedWin, ...rest } = solve(sketch(name), '1', SMALL);
    expect(rest).toEqual({ result: 'unknown', par: null, actions: null });
    expect(wins(sketch(name), '1', unprovedWin)).toBe(true);
  });

  test('is given as a hint, and the next hint is no longer than the rest of it', () => {
    const quest = sketch('teleporter-win');
    const first = hint(quest, '1', [], SMALL);
    expect(tellHint(first)).toMatch(/you can win in \d+ turns, and perhaps in fewer\.$/);
    const [made, knownWin] = [first.unprovedWin.slice(0, 3), first.unprovedWin.slice(3)];
    expect(hint(quest, '1', made, { budget: 100 }).kind).toBe('unknown');
    expect(hint(quest, '1', made, { budget: 100, knownWin })).toMatchObject({ kind: 'step', unprovedWin: knownWin });
    expect(hint(quest, '1', made, { budget: 100, knownWin: knownWin.slice(0, -1) }).kind).toBe('unknown');
  });

  test('is reported by a verdict before it ends', () => {
    const quest = sketch('teleporter-win');
    const early = [];
    const last = verdict(quest, { budget: 300_000, onEarlyVerdict: (each) => early.push(each) });
    expect(early[0]).toMatchObject({ result: 'winnable', par: null });
    expect(wins(quest, early[0].seed, early[0].actions)).toBe(true);
    expect(last.actions.length).toBeLessThanOrEqual(early[0].actions.length);
  });
});

test('the novelty search finds only real wins, and nearly all that breadth-first search does', () => {
  const found = { both: 0, plain: 0 };
  const agrees = (text) => {
    const quest = questOf(text);
    const line = noveltySearch(quest, new Dice('1'), opening(quest), new Budget(5000));
    if (line) expect(wins(quest, '1', line)).toBe(true);
    if (!Number.isFinite(breadthFirst(quest, '1', 500).par)) return;
    found.plain++;
    found.both += Number(line !== null);
  };
  fc.assert(fc.property(smallQuest(4, 6, '......#uvgkd', '@>WOop'), agrees), { seed: 2026, numRuns: 80 });
  expect(found.plain).toBeGreaterThan(20);
  expect(found.both).toBeGreaterThan(0.95 * found.plain);
});

describe('the simpler quest', () => {
  test.each([
    [
      'one-warg-bars',
      /^No win has been found with the seeds tried: the warg at row 11, column 14 cannot be got past unless another monster blocks it\.$/,
    ],
    [
      'two-wargs-bar',
      /: the wargs at row \d+, column \d+ and at row \d+, column \d+ cannot both be got past unless .* one of them\.$/,
    ],
    ['open-field', /: the warg at row 5, column 7 cannot be got past unless/],
  ])('names the wargs in %s, and does not call the quest lost', (name, sentence) => {
    const found = verdict(sketch(name), { budget: 250_000 });
    expect(found).toMatchObject({ result: 'unknown', reason: null });
    expect(tellVerdict(sketch(name), found)).toMatch(sentence);
  });

  test('gives way to a win in which an orc does block a warg', () => {
    const quest = sketch('orc-blocks-warg');
    const early = [];
    const last = verdict(quest, { onEarlyVerdict: (each) => early.push(each) });
    expect(early[0].barredBy.wargs).toHaveLength(3);
    expect(last).toMatchObject({ result: 'winnable', barredBy: null });
    expect(wins(quest, last.seed, last.actions)).toBe(true);
  });

  test('is told by a hint that finds no win', () => {
    expect(tellHint(hint(sketch('one-warg-bars'), '1', [], { budget: 20_000 }))).toMatch(
      /^No win was found from here: the warg at row 11, column 14 cannot/,
    );
  });

  const barring = (quest) => barringWargs(quest, opening(quest).state, new Budget(30_000));

  test('blames no warg for a map that has no win anyway', () => {
    expect(barring(questOf('@..W#>O.'))).toBeNull();
  });

  test('allows for other help where a monster could hold a plate', () => {
    expect(barring(questOf('@...W.>#O.'))).toMatchObject({ onlyByBlocking: true });
    expect(barring(questOf('@pg...W.>#O.'))).toMatchObject({ onlyByBlocking: false });
  });

  /** The quest with ground for every monster but these. */
  function withOnly(quest, wargs) {
    const isKept = (char, row, col) =>
      !Object.values(MONSTER_CHARS).includes(char) || wargs.some((at) => at.row === row + 1 && at.col === col + 1);
    const rows = quest.areas[0].rows.map((line, row) =>
      [...line].map((char, col) => (isKept(char, row, col) ? char : '.')).join(''),
    );
    return { ...quest, areas: [{ ...quest.areas[0], rows }] };
  }

  /** Whether some turn of a win moves these wargs otherwise than it would with the other monsters away. */
  function isBlockedIn(quest, seed, actions, wargs) {
    const dice = new Dice(seed);
    let from = opening(quest, seed);
    const named = from.state.monsters.map(({ row, col }) => wargs.some((at) => at.row === row && at.col === col));
    const only = ({ monsters }) => monsters.filter((_, index) => named[index]);
    return actions.some((action) => {
      const alone = advance(quest, dice, { ...from, state: { ...from.state, monsters: only(from.state) } }, action);
      from = advance(quest, dice, from, action).position;
      return JSON.stringify(alone.position.state.monsters) !== JSON.stringify(only(from.state));
    });
  }

  test('is never wrong: plain search finds no win against those wargs, and each real win has one of them blocked', () => {
    const seen = { barred: 0, wonAnyway: 0 };
    const holds = (text) => {
      const quest = questOf(text);
      const found = barring(quest);
      if (!found) return;
      seen.barred++;
      expect(isProvedUnwinnable(withOnly(quest, found.wargs), '1')).toBe(true);
      expect(breadthFirst(withOnly(quest, []), '1', 30_000).par).toBeLessThan(Number.POSITIVE_INFINITY);
      for (const seed of ['1', '2', '3']) {
        const { actions } = solve(quest, seed, { budget: 2000 });
        if (!actions) continue;
        seen.wonAnyway++;
        expect(isBlockedIn(quest, seed, actions, found.wargs)).toBe(true);
      }
    };
    const quests = smallQuest(4, 7, '.......#u', '@>WWOR', { ring: 0 });
    fc.assert(fc.property(quests, holds), { seed: 2026, numRuns: 300 });
    expect(seen.barred).toBeGreaterThan(50);
    expect(seen.wonAnyway).toBeGreaterThan(0);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { odds } from './odds.ts';
import { solve } from './solve.ts';
import { fixture, hugeMap, played, questOf, smallQuest, withoutShortcuts } from './testing.ts';
import { verdict } from './verdict.ts';

const at = (row, col) => ({ area: 0, row, col });
const AMBUSH = 'H.....\n......\nO...OD';

test.each(['fountain', 'middle-earth', 'middle-earth-omens'])('%s can be won, with no warning', (id) => {
  const quest = questOf(id);
  const { result, par, actions, seed, reason, warnings } = verdict(quest);
  expect([result, reason, warnings]).toEqual(['winnable', null, []]);
  expect(played(quest, seed, actions).position).toMatchObject({ turn: par, state: { status: 'won' } });
});

test.each([
  ['key-behind-door', fixture('wrong/key-behind-its-door.txt'), at(5, 8)],
  ['walled-off', '@.#>', at(1, 4)],
  ['walled-off', 'omens: yes\n@.#>#N.N.N.N.N.N.', at(1, 4)],
  ['no-key', '@.d>', at(1, 3)],
  ['too-few-keys', '@kdd>', at(1, 4)],
  ['monsters', '@...W>', at(1, 5)],
  ['monsters', 'seed: x\nwait: yes\n@....O..>', at(1, 6)],
  ['dice', `seed: a\n${AMBUSH}`, at(1, 1)],
])('gives the reason %s', (kind, text, place) => {
  expect(verdict(questOf(text))).toMatchObject({ result: 'unwinnable', reason: { kind, at: place } });
  // Trying every pick of six Nazgûl is beyond the plain search.
  if (text.includes('N.N')) return;
  expect(verdict(withoutShortcuts(questOf(text)))).toMatchObject({ result: 'unwinnable', reason: { kind, at: place } });
});

test.each([
  ['unheld-plate', '@p.g>', at(1, 2)],
  ['too-few-weights', '@op.p.g>', at(1, 7)],
  ['unfilled-pit', '@.v>#W', at(1, 3)],
  ['stuck-boulder', '@o>', at(1, 2)],
  ['walled-off', '@.#v>#W', at(1, 5)],
])('names the obstacle %s', (kind, text, place) => {
  expect(verdict(questOf(text))).toMatchObject({ result: 'unwinnable', reason: { kind, at: place } });
});

test('the plain search gives no reason and no trap that would need the monsters to be no help', () => {
  expect(verdict(withoutShortcuts(questOf('@.#>#W')))).toMatchObject({ result: 'unwinnable', reason: null });
  expect(verdict(withoutShortcuts(questOf('.dk@.d>#W')))).toMatchObject({ result: 'winnable', warnings: [] });
});

test('with no fixed seed, tries other dice when the first fail', () => {
  const quest = questOf(AMBUSH);
  expect(solve(quest, 'a').result).toBe('unwinnable');
  const { result, seed, actions } = verdict(quest, { seed: 'a' });
  expect(result).toBe('winnable');
  expect(played(quest, seed, actions).state.status).toBe('won');
});

test('with no fixed seed, a quest is unwinnable exactly when its odds are nothing', () => {
  const results = new Set();
  const agrees = (text) => {
    const { result } = verdict(questOf(text));
    const { best, exact } = odds(questOf(text));
    expect([result, exact]).toEqual([best > 0 ? 'winnable' : 'unwinnable', true]);
    results.add(result);
  };
  fc.assert(fc.property(smallQuest(2, 6, '.....#utkd', '@>OW', { ring: 0 }), agrees), { seed: 2026, numRuns: 40 });
  expect(results).toEqual(new Set(['winnable', 'unwinnable']));
});

test('a win that is not proved the shortest has no par', () => {
  const pieces = { '1,1': '@', '128,128': '>', '9,9': 't' };
  const quest = questOf(hugeMap((row, col) => pieces[`${row},${col}`] ?? ((row + col) % 3 ? '.' : 'u')));
  const { result, par, seed, actions } = verdict(quest, { budget: 200_000 });
  expect([result, par]).toEqual(['winnable', null]);
  expect(played(quest, seed, actions).state.status).toBe('won');
});

test.each([
  ['>@W', [{ kind: 'monster-beside-start', at: at(1, 3), monster: 'warg' }]],
  ['.dk@.d>', [{ kind: 'wrong-door', at: at(1, 2) }]],
  ['kdk@.d>', []],
  ['@pg>', [{ kind: 'plate-beside-gate', at: at(1, 2) }]],
  ['.o@.>', []],
  ['>.@X#X#', [{ kind: 'one-way-passage', at: at(1, 4) }]],
  ['.>.@t', []],
  ['>.@.tX.#X#', [{ kind: 'one-way-teleporter', at: at(1, 5) }]],
])('the warnings of %s', (text, warnings) => {
  expect(verdict(questOf(text)).warnings).toEqual(warnings);
  expect(verdict(withoutShortcuts(questOf(text))).warnings).toEqual(warnings);
});

test('the plain search names no trap in the positions that it had no budget to explore', () => {
  const quest = withoutShortcuts(questOf(`@${'.'.repeat(100)}>`));
  expect(verdict(quest, { budget: 500 })).toMatchObject({ result: 'winnable', warnings: [] });
});

describe('a monster on a teleporter’s only landing lets the hero walk across it', () => {
  const JAMMED = '[A]\n@..X\n###N\n[B]\n#>##\nXtuO';

  test('so the quest can be won, though not with its monsters taken away', () => {
    const { result, actions, seed } = verdict(questOf(JAMMED));
    expect([result, played(questOf(JAMMED), seed, actions).state.status]).toEqual(['winnable', 'won']);
  });

  test('so the map is not blamed for a seed that loses', () => {
    expect(verdict(questOf(`seed: 1\n${JAMMED}`))).toMatchObject({ result: 'unwinnable', reason: null });
  });

  test('so the passage to it is no trap', () => {
    const { warnings } = verdict(questOf('[A]\n>.@X\n[B]\n#>##\nXtuR'));
    expect(warnings.map(({ kind }) => kind)).not.toContain('one-way-passage');
  });
});

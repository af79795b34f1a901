import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyActions, anyQuest, begin, SEEDED } from '../game/testing.ts';
import { StateKeys, stateKey } from './state-key.ts';

test('two states have the same key exactly when they are equal', () => {
  let revisits = 0;
  const check = (text, actions) => {
    const keys = new StateKeys();
    const game = begin(text);
    const states = [game.state];
    for (const action of actions) if (!game.act(action)) states.push(game.state);
    // The copies share no arrays with the originals.
    const all = [...states, ...structuredClone(states)];
    const firstEqual = (texts) => texts.map((each) => texts.indexOf(each));
    const expected = firstEqual(all.map((state) => JSON.stringify(state)));
    expect(firstEqual(all.map((state) => keys.of(state)))).toEqual(expected);
    revisits += states.length - new Set(expected).size;
  };
  fc.assert(fc.property(anyQuest, anyActions, check), SEEDED);
  expect(revisits).toBeGreaterThan(0);
});

test('a change to any one field of a state, its Ring or a monster changes the key', () => {
  const { state } = begin('omens: yes\n@..>\n..O.');
  const { state: other } = begin('omens: yes\n[A]\nX>\n[B]\nXH..N\n.....');
  const words = {
    heroChar: 'H',
    status: 'won',
    caughtBy: ['orc'],
    boulders: [other.hero],
    ring: { ...state.ring, uses: 2 },
  };
  const changed = (value, otherValue) => {
    if (typeof value === 'number') return value + 1;
    if (typeof value === 'boolean') return !value;
    return value === null ? { area: 0, row: 1, col: 1 } : otherValue;
  };
  const variants = (from, to) =>
    Object.keys(from).map((field) => ({ ...from, [field]: changed(from[field], to[field]) }));
  const states = [
    state,
    ...variants(state, { ...other, ...words }),
    ...variants(state.hero, other.hero).map((hero) => ({ ...state, hero })),
    ...variants(state.ring, {}).map((ring) => ({ ...state, ring })),
    ...variants(state.monsters[0], { ...other.monsters[0], omen: null }).map((each) => ({
      ...state,
      monsters: [each],
    })),
  ];
  const keys = new StateKeys();
  expect(new Set(states.map((each) => keys.of(each))).size).toBe(states.length);
});

test('large numbers do not run into one another', () => {
  const { state } = begin('@.>');
  const numbers = [0, 1, 127, 128, 129, 16_384, 65_536, 2 ** 31];
  const keys = numbers.flatMap((terrainId) => numbers.map((drawn) => stateKey(state, terrainId, drawn)));
  expect(new Set(keys).size).toBe(keys.length);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NEVER, TurnsByKey } from './turns-by-key.ts';

test('it holds what a Map would, with keys that share their low bits and keys beyond 32 bits', () => {
  const key = fc.tuple(fc.nat(40), fc.constantFrom(1, 144, 2 ** 20, 2 ** 32)).map(([count, step]) => count * step);
  const agrees = (entries, asked) => {
    const table = new TurnsByKey();
    for (const [each, turns] of entries) table.set(each, turns);
    const map = new Map(entries);
    for (const each of [...map.keys(), ...asked]) expect(table.get(each)).toBe(map.get(each) ?? NEVER);
  };
  const entries = fc.array(fc.tuple(key, fc.nat(100_000)), { minLength: 100, maxLength: 300 });
  fc.assert(fc.property(entries, fc.array(key), agrees), { seed: 1, numRuns: 30 });
});

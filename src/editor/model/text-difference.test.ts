import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differenceBetween } from './text-difference.ts';

test('it turns one text into the other, and replaces no more than was changed', () => {
  const run = fc.integer({ min: 0, max: 3000 }).map((length) => 'ab'.repeat(length).slice(0, length));
  const part = fc.constantFrom('', 'a', 'ab', 'c', 'abcab');
  const property = fc.property(run, part, part, run, (start, removed, added, end) => {
    const [old, text] = [start + removed + end, start + added + end];
    const { head, tail, middle } = differenceBetween(old, text);
    expect(old.slice(0, head) + middle + old.slice(old.length - tail)).toBe(text);
    expect(head + tail).toBeLessThanOrEqual(old.length);
    expect(middle.length).toBeLessThanOrEqual(added.length);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

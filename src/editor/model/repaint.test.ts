import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paint } from './map-edits.ts';
import { mapsOf, parseText } from './parsed-text.ts';
import { repainted } from './repaint.ts';

test('painting without the reader gives what the reader gives', () => {
  const piece = fc.constantFrom(...'....#bMT~uukdtoOW');
  const square = fc.record({ row: fc.integer({ min: 1, max: 5 }), col: fc.integer({ min: 1, max: 6 }) });
  const strokes = fc.array(fc.tuple(fc.array(square, { maxLength: 12 }), piece), { maxLength: 12, size: 'max' });
  let taken = 0;
  const property = fc.property(fc.integer({ min: 3, max: 6 }), piece, strokes, (width, fill, all) => {
    const map = ['@'.padEnd(width, '.'), ...Array(3).fill(fill.repeat(width)), '>'.padStart(width, '.')];
    let parsed = parseText(`title: A\n\n[One]\n${map.join('\n')}\n\n[Two]\n....\n`);
    for (const [squares, char] of all) {
      const next = repainted(
        parsed,
        paint(
          mapsOf(parsed),
          0,
          squares.filter(({ row }) => char === '#' || row % 4 !== 1),
          char,
        ),
      );
      if (!next) continue;
      expect(next).toEqual(parseText(next.text));
      if (next.text !== parsed.text) taken++;
      parsed = next;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(taken).toBeGreaterThan(300);
});

test.each([
  ['a monster', '@...\n....\n...>', 'O'],
  ['a spaced map', '@ . . .\n. . . .\n. . . >', '#'],
  ['a map with a comment', '@...\n.... // here\n...>', '#'],
])('%s is left to the reader', (_, text, char) => {
  const parsed = parseText(text);
  expect(repainted(parsed, paint(mapsOf(parsed), 0, [{ row: 2, col: 2 }], char))).toBeNull();
});

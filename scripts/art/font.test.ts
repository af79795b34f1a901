import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { pathOf } from './contours.ts';
import { FONT_PATH, FONT_SOURCE, fontTables, parseGlyphs } from './font.ts';
import { paint, times } from './picture.ts';

const glyphs = parseGlyphs(readFileSync(FONT_SOURCE, 'utf8'));

it('has a picture of its own for printable ASCII and for the marks that the game writes', () => {
  const wanted = [...times(95, (at) => String.fromCharCode(32 + at)), ...'ûé‘’“”…·'];
  expect(wanted.filter((char) => !glyphs.has(char))).toEqual([]);
  const shapes = new Set([...glyphs.values()].map(pathOf));
  expect(shapes.size).toBe(glyphs.size);
});

it('is committed as its source makes it', () => {
  const file = readFileSync(FONT_PATH);
  const tables = Object.values(fontTables(glyphs));
  // Each entry of the directory is a byte of flags, and a length of seven bits to a byte.
  const start = tables.reduce((sum, table) => sum + 1 + Math.ceil(table.length.toString(2).length / 7), 48);
  const stored = brotliDecompressSync(file.subarray(start, start + file.readUInt32BE(20)));
  expect(stored.equals(Buffer.concat(tables)), `${FONT_PATH} is out of date: run \`npm run atlas\``).toBe(true);
});

it('refuses a letter with a row missing', () => {
  expect(() => parseGlyphs('// A face.\n\nA\n#\n#')).toThrow('"A" needs 9 rows of one width');
});

it('traces a shape clockwise, and its hole the other way', () => {
  expect(pathOf(paint(3, 3, (x, y) => Number(x !== 1 || y !== 1)))).toBe('M0 0h3v3h-3zM2 1h-1v1h1z');
});

import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { pathOf } from './contours.ts';
import { buildFont, FONT_PATH, FONT_SOURCE, parseGlyphs } from './font.ts';
import { paint, times } from './picture.ts';

const glyphs = parseGlyphs(readFileSync(FONT_SOURCE, 'utf8'));

it('has a picture of its own for printable ASCII, the letters of Latin-1 and the marks that the game writes', () => {
  const range = (first, count) => times(count, (at) => String.fromCharCode(first + at));
  const wanted = [...range(32, 95), ...range(0xc0, 64), ...'‘’“”…·×–—'];
  expect(wanted.filter((char) => !glyphs.has(char))).toEqual([]);
  const shapes = new Set([...glyphs.values()].map(pathOf));
  expect(shapes.size).toBe(glyphs.size);
});

it('gives every digit the same width, so that a figure stays put as it counts', () => {
  expect(new Set([...'0123456789'].map((digit) => glyphs.get(digit).width)).size).toBe(1);
});

it.each(['ûu', 'ÉE', 'åa'])('sets the accent of %s one row clear of the whole plain letter', ([accented, plain]) => {
  const rowsOf = ({ width, height, pixels }) => times(height, (y) => pixels.slice(y * width, (y + 1) * width).join(''));
  const letter = rowsOf(glyphs.get(plain));
  const body = letter.slice(letter.findIndex((row) => row.includes('1')));
  const rows = rowsOf(glyphs.get(accented));
  expect(rows.slice(-body.length)).toEqual(body);
  expect(rows.slice(-body.length - 2, -body.length).map((row) => row.includes('1'))).toEqual([true, false]);
});

it('is committed as its source makes it', async () => {
  // The WOFF2 encoder adds handlers that would hide the errors of later tests.
  for (const event of ['uncaughtException', 'unhandledRejection']) {
    const before = process.listeners(event);
    onTestFinished(() => {
      for (const handler of process.listeners(event)) if (!before.includes(handler)) process.off(event, handler);
    });
  }
  const built = await buildFont(glyphs);
  expect(built.equals(readFileSync(FONT_PATH)), `${FONT_PATH} is out of date: run \`npm run atlas\``).toBe(true);
});

it('refuses a letter with a row missing', () => {
  expect(() => parseGlyphs('// A face.\n\nA\n#\n#')).toThrow('"A" needs 9 rows of one width');
});

it('traces a shape clockwise, and its hole the other way', () => {
  expect(pathOf(paint(3, 3, (x, y) => Number(x !== 1 || y !== 1)))).toBe('M0 0h3v3h-3zM2 1h-1v1h1z');
});

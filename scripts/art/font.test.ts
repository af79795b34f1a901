import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { pathOf } from './contours.ts';
import { buildFont, FONT_PATH, FONT_SOURCE, parseGlyphs } from './font.ts';
import { paint, times } from './picture.ts';

const glyphs = parseGlyphs(readFileSync(FONT_SOURCE, 'utf8'));

it('has a picture of its own for printable ASCII and for the marks that the game writes', () => {
  const wanted = [...times(95, (at) => String.fromCharCode(32 + at)), ...'ûé‘’“”…·'];
  expect(wanted.filter((char) => !glyphs.has(char))).toEqual([]);
  const shapes = new Set([...glyphs.values()].map(pathOf));
  expect(shapes.size).toBe(glyphs.size);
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

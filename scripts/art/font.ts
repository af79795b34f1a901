// Turns the pixel font's text file into a WOFF2 file.
import { createFont, type TTF, woff2 } from 'fonteditor-core';
import { withAccents } from './accents.ts';
import { contours } from './contours.ts';
import { blank, type Picture, paint } from './picture.ts';

export const FONT_SOURCE = 'assets/fonts/lantern.txt';
export const FONT_PATH = 'assets/fonts/lantern.woff2';

const NAME = 'Lantern';
/** Font units in one pixel. An em is eight pixels, so text is crisp at any multiple of 8px. */
const UNIT = 128;
const EM = 8 * UNIT;
const CAP_HEIGHT = 7 * UNIT;
const X_HEIGHT = 5 * UNIT;
const DESCENT = 2 * UNIT;
const ROWS = (CAP_HEIGHT + DESCENT) / UNIT;

export function parseGlyphs(text: string): Map<string, Picture> {
  const glyphs = new Map([[' ', blank(2, ROWS)]]);
  for (const block of text.trim().split('\n\n').slice(1)) {
    const [chars = [], ...rows] = block.split('\n').map((line) => line.split(/ +/));
    for (const [at, char] of chars.entries()) {
      const own = rows.map((row) => row[at] ?? '');
      const width = own[0]?.length ?? 0;
      if (own.length !== ROWS || own.some((row) => !row || row.length !== width))
        throw new Error(`${FONT_SOURCE}: "${char}" needs ${ROWS} rows of one width`);
      glyphs.set(
        char,
        paint(width, ROWS, (x, y) => Number(own[y]?.[x] === '#')),
      );
    }
  }
  return withAccents(glyphs);
}

function glyphOf(picture: Picture, unicode: number[]): TTF.Glyph {
  // An accent makes a picture taller, so rows are counted from the bottom.
  const top = picture.height * UNIT - DESCENT;
  const loops = contours(picture).map((loop) =>
    loop.map(([x, y]) => ({ x: x * UNIT, y: top - y * UNIT, onCurve: true })),
  );
  const points = loops.length > 0 ? loops.flat() : [{ x: 0, y: 0 }];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    name: '',
    unicode,
    contours: loops,
    xMin: Math.min(...xs),
    yMin: Math.min(...ys),
    xMax: Math.max(...xs),
    yMax: Math.max(...ys),
    leftSideBearing: Math.min(...xs),
    advanceWidth: (picture.width + 1) * UNIT,
  };
}

/** A TrueType font, packed as WOFF2. The same pictures always give the same bytes. */
export async function buildFont(pictures: ReadonlyMap<string, Picture>): Promise<Buffer> {
  const font = createFont();
  const tables = font.get();
  tables.glyf = [
    // The first glyph stands for any missing one.
    glyphOf(pictures.get('?') as Picture, []),
    ...[...pictures.keys()].sort().map((char) => glyphOf(pictures.get(char) as Picture, [char.charCodeAt(0)])),
  ];
  tables.name = {
    fontFamily: NAME,
    fontSubFamily: 'Regular',
    uniqueSubFamily: NAME,
    fullName: NAME,
    postScriptName: NAME,
    version: 'Version 1.0',
  };
  // Any fixed time will do, but the library takes 0 to mean now.
  Object.assign(tables.head, { unitsPerEm: EM, created: 1, modified: 1 });
  Object.assign(tables.hhea, { ascent: EM, descent: -DESCENT, lineGap: 0 });
  // Format 3 stores no glyph names.
  Object.assign(tables.post, { format: 3, underlinePosition: -UNIT, underlineThickness: UNIT });
  Object.assign(tables['OS/2'], {
    sTypoAscender: EM,
    sTypoDescender: -DESCENT,
    sTypoLineGap: 0,
    usWinAscent: EM,
    usWinDescent: DESCENT,
    sxHeight: X_HEIGHT,
    sCapHeight: CAP_HEIGHT,
    yStrikeoutSize: UNIT,
    yStrikeoutPosition: 3 * UNIT,
  });
  await woff2.init();
  return font.write({ type: 'woff2', toBuffer: true });
}

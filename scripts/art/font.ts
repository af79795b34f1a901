// The pixel face, from its rows of pixels to a WOFF2 file.
import { brotliCompressSync } from 'node:zlib';
import { contours } from './contours.ts';
import { blank, type Picture, paint } from './picture.ts';

export const FONT_SOURCE = 'assets/fonts/lantern.txt';
export const FONT_PATH = 'assets/fonts/lantern.woff2';

const NAME = 'Lantern';
/** Font units to a pixel. An em is eight pixels, so they are even at any multiple of 8px. */
const UNIT = 128;
const [EM, ASCENT, CAPITAL, SMALL, DESCENT] = [8 * UNIT, 8 * UNIT, 7 * UNIT, 5 * UNIT, 2 * UNIT];
const ROWS = (CAPITAL + DESCENT) / UNIT;

/** The tables in the order of their tags, each with its WOFF2 flags: 0xc0 says that outlines are stored as they are. */
const FLAGS = { os2: 6, cmap: 0, glyf: 0xca, head: 1, hhea: 2, hmtx: 3, loca: 0xcb, maxp: 4, name: 5, post: 7 };
type Tables = Record<keyof typeof FLAGS, Buffer>;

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
  return glyphs;
}

/** Big-endian 16-bit words, signed or not. A 32-bit field is written as two. */
function words(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [(value >> 8) & 0xff, value & 0xff]));
}

function zeros(count: number): number[] {
  return new Array(count).fill(0);
}

function outlineOf(glyph: Picture): Buffer {
  const loops = contours(glyph);
  if (loops.length === 0) return words();
  const xs = loops.flat().map(([x]) => x * UNIT);
  const ys = loops.flat().map(([, y]) => CAPITAL - y * UNIT);
  const ends = loops.map((_, at) => loops.slice(0, at + 1).flat().length - 1);
  const steps = (values: number[]): number[] => values.map((value, at) => value - (values[at - 1] ?? 0));
  return Buffer.concat([
    words(loops.length, Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys), ...ends, 0),
    // Every point lies on the outline. A loop has an even number of corners, so these bytes fill whole words.
    Buffer.alloc(xs.length, 1),
    words(...steps(xs), ...steps(ys)),
  ]);
}

/** Format 4, with a segment to each character and the closing one that the format demands. */
function characterMap(codes: readonly number[]): Buffer {
  const ends = [...codes, 0xffff];
  const power = Math.floor(Math.log2(ends.length));
  const search = [2 * ends.length, 2 << power, power, 2 * ends.length - (2 << power)];
  const deltas = [...codes.map((code, at) => at + 1 - code), 1];
  const segments = [...ends, 0, ...ends, ...deltas, ...zeros(ends.length)];
  return words(0, 1, 3, 1, 0, 12, 4, 14 + 2 * segments.length, 0, ...search, ...segments);
}

function names(): Buffer {
  const texts = [NAME, 'Regular', NAME, NAME, 'Version 1.0', NAME];
  const records = texts.flatMap((text, at) => {
    return [3, 1, 0x409, at + 1, 2 * text.length, 2 * texts.slice(0, at).join('').length];
  });
  const letters = [...texts.join('')].map((char) => char.charCodeAt(0));
  return words(0, texts.length, 6 + 2 * records.length, ...records, ...letters);
}

/** The tables of a TrueType font. The OpenType specification names each field. */
export function fontTables(glyphs: ReadonlyMap<string, Picture>): Tables {
  const chars = [...glyphs.keys()].sort();
  const codes = chars.map((char) => char.charCodeAt(0));
  // The first glyph stands for any missing one.
  const pictures = ['?', ...chars].map((char) => glyphs.get(char) as Picture);
  const outlines = pictures.map(outlineOf);
  const advances = pictures.map(({ width }) => (width + 1) * UNIT);
  const widest = Math.max(...advances);
  const bearings = outlines.map((outline) => (outline.length > 0 ? outline.readInt16BE(2) : 0));
  const loops = pictures.map(contours);
  const most = [Math.max(...loops.map((each) => each.flat().length)), Math.max(...loops.map((each) => each.length))];
  const scripts = [EM / 2, EM / 2, 0, UNIT, EM / 2, EM / 2, 0, EM / 2, UNIT, 3 * UNIT];
  const style = [4, 5 * UNIT, 400, 5, 0, ...scripts, ...zeros(6), 0, 3, ...zeros(6), 0x2020, 0x2020, 0xc0];
  const heights = [ASCENT, -DESCENT, 0, ASCENT, DESCENT, 0, 1, 0, 0, SMALL, CAPITAL];
  return {
    os2: words(...style, Math.min(...codes), Math.max(...codes), ...heights, 0, 32, 1),
    cmap: characterMap(codes),
    glyf: Buffer.concat(outlines),
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0x803, EM, ...zeros(8), 0, -DESCENT, widest, CAPITAL, 0, 8, 2, 0, 0),
    hhea: words(1, 0, ASCENT, -DESCENT, 0, widest, 0, UNIT, widest - UNIT, 1, ...zeros(7), pictures.length),
    hmtx: words(...advances.flatMap((advance, at) => [advance, bearings[at] as number])),
    loca: words(0, ...outlines.map((_, at) => Buffer.concat(outlines.slice(0, at + 1)).length / 2)),
    maxp: words(1, 0, pictures.length, ...most, 0, 0, 2, ...zeros(8)),
    name: names(),
    post: words(3, 0, 0, 0, -UNIT, UNIT, ...zeros(10)),
  };
}

/** Seven bits to a byte, with the high bit set on all but the last. */
function base128(value: number, more = 0): number[] {
  return [...(value > 0x7f ? base128(value >> 7, 0x80) : []), (value & 0x7f) | more];
}

export function woff2(tables: Tables): Buffer {
  const entries = Object.entries(tables) as [keyof Tables, Buffer][];
  const directory = Buffer.from(entries.flatMap(([tag, table]) => [FLAGS[tag], ...base128(table.length)]));
  const packed = brotliCompressSync(Buffer.concat(Object.values(tables)));
  const padded = (length: number): number => Math.ceil(length / 4) * 4;
  const length = padded(48 + directory.length + packed.length);
  const unpacked = entries.reduce((sum, [, table]) => sum + 16 + padded(table.length), 12);
  const header = words(1, 0, 0, length, entries.length, 0, 0, unpacked, 0, packed.length, 1, 0, ...zeros(10));
  return Buffer.concat([Buffer.from('wOF2'), header, directory, packed], length);
}

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FRAMES } from '../../src/art/frames.ts';
import { ATLAS_PATH, buildAtlas } from './build.ts';
import { icons } from './icons.ts';
import { withLettering } from './lettering.ts';
import { blank, crop, draw } from './picture.ts';
import { decode } from './png.ts';
import { sheetPath } from './split.ts';
import { parseSprites, readSprites } from './sprite-source.ts';

const STALE = 'is out of date: run `npm run atlas`';

function samePixels(a, b) {
  return a.width === b.width && Buffer.from(a.pixels.buffer).equals(Buffer.from(b.pixels.buffer));
}

describe('what is committed', () => {
  const source = readSprites();
  const { atlas, sheets, modules } = buildAtlas(source);

  it('is the atlas that the sprites make', () => {
    expect(samePixels(decode(readFileSync(ATLAS_PATH)), atlas), `${ATLAS_PATH} ${STALE}`).toBe(true);
  });

  it('is its sheets, which make the atlas when each is put in its place', () => {
    const whole = blank(atlas.width, atlas.height);
    for (const { sheet, top, picture } of sheets) {
      expect(samePixels(decode(readFileSync(sheetPath(sheet))), picture), `${sheet} ${STALE}`).toBe(true);
      draw(whole, picture, 0, top);
    }
    expect(samePixels(whole, atlas)).toBe(true);
  });

  it('is within 16 kB for the common sheet, and 4 kB for each other', () => {
    for (const { sheet } of sheets) {
      expect(readFileSync(sheetPath(sheet)).length, sheet).toBeLessThanOrEqual(sheet === 'common' ? 16_000 : 4000);
    }
  });

  it('has each single pixel amid its own colour, so that stretching it leaves no gap', () => {
    const dots = Object.values(FRAMES).filter(([, , width, height]) => width * height === 1);
    expect(dots.length).toBeGreaterThan(0);
    for (const [x, y] of dots) expect(new Set(crop(atlas, x - 1, y - 1, 3, 3).pixels).size).toBe(1);
  });

  it('is the modules that describe it', () => {
    for (const [path, text] of Object.entries(modules))
      expect(readFileSync(path, 'utf8'), `${path} ${STALE}`).toBe(text);
  });

  it('is the lettering on the Title', () => {
    const page = readFileSync('index.html', 'utf8');
    expect(withLettering(source, page.replace(/(id="lettering" d=")M/, '$1')), `index.html ${STALE}`).toBe(page);
    expect(page).toContain('id="lettering" d="M');
  });

  it('is the icons that it makes', () => {
    for (const [name, picture] of Object.entries(icons(source, atlas))) {
      expect(samePixels(decode(readFileSync(`assets/${name}.png`)), picture), `${name} ${STALE}`).toBe(true);
    }
  });
});

describe('a sprite file', () => {
  const parse = (text) => parseSprites({ 'palette.txt': 'k ink #000000\nw white #ffffff\n: ink 96', 'a.txt': text });
  const [K, W, SHADE] = [0x000000ff, 0xffffffff, 0x00000060];

  it.each([
    ['= b 2x2\nw\n:k', [W, 0, SHADE, K]],
    ['= a 2x2\nww\nww\n= b a\n@1\nk', [W, W, K, 0]],
    ['= a 2x2\nwk\n= b a wk>kw', [K, W, 0, 0]],
    ['= b 2x2 outline=k\nw', [W, K, K, 0]],
    ['= a 2x1\n.k\n= b 2x1 over=a\nww', [W, K]],
    ['= b 1x3 sink=1\nw\nk\n:', [0, W, SHADE]],
  ])('reads %j', (text, pixels) => {
    expect([...parse(text).sprite('b').pixels]).toEqual(pixels);
  });

  it.each([
    ['= b 2x2\nwww', 'row 0 has 3 pixels, not 2'],
    ['= b 1x1\nw\nw', 'it has more than 1 rows'],
    ['= b 1x1\nz', '"z" is not in the palette'],
    ['= b c', 'no sprite is named "c"'],
    ['= b 1x1 spin', '"spin" is not a change'],
    ['= b 1x1\n= b 1x1', 'the name is taken'],
  ])('refuses %j', (text, message) => {
    expect(() => parse(text)).toThrow(`a.txt, sprite b: ${message}`);
  });
});

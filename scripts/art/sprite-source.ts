import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLEAR, type Colour, outline, type Picture, paint, pixel, recolour, withAlpha } from './picture.ts';

/** The palette and the sprites, as read from their text files. docs/art.md gives the format. */
export interface SpriteSource {
  /** The opaque colours by name, as '#rrggbb'. */
  readonly palette: Readonly<Record<string, string>>;
  /** By the last word of their file's name: `marks` for marks.txt and ring-marks.txt. */
  readonly files: ReadonlyMap<string, readonly string[]>;
  colour(letter: string): Colour;
  sprite(name: string): Picture;
  /** The sprites `name-0`, `name-1` and so on, or else `name` alone. */
  series(name: string): Picture[];
}

const PALETTE_FILE = 'palette.txt';

export function readSprites(folder = 'assets/sprites'): SpriteSource {
  const names = readdirSync(folder).sort();
  return parseSprites(Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')])));
}

function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() && !line.startsWith('//'));
}

function fail(message: string): never {
  throw new Error(message);
}

export function parseSprites(texts: Readonly<Record<string, string>>): SpriteSource {
  const palette: Record<string, string> = {};
  const colours = new Map([['.', CLEAR]]);
  for (const line of linesOf(texts[PALETTE_FILE] ?? fail(`There is no ${PALETTE_FILE}`))) {
    const [letter = '', name = '', value = ''] = line.split(' ');
    if (value.startsWith('#')) palette[name] = value;
    const hex = palette[name] ?? fail(`${PALETTE_FILE}: no colour is named "${name}"`);
    colours.set(letter, withAlpha(Number.parseInt(`${hex.slice(1)}00`, 16), value === hex ? 0xff : Number(value)));
  }

  const sprites = new Map<string, Picture>();
  const files = new Map<string, string[]>();
  const colour = (letter: string): Colour => colours.get(letter) ?? fail(`"${letter}" is not in the palette`);
  const sprite = (name: string): Picture => sprites.get(name) ?? fail(`no sprite is named "${name}"`);
  const series = (name: string): Picture[] => {
    const found: Picture[] = [];
    while (sprites.has(`${name}-${found.length}`)) found.push(sprite(`${name}-${found.length}`));
    return found.length ? found : [sprite(name)];
  };
  const source = { palette, files, colour, sprite, series };

  for (const [file, text] of Object.entries(texts)) {
    if (file === PALETTE_FILE) continue;
    const names: string[] = [];
    for (const block of `\n${linesOf(text).join('\n')}`.split('\n= ').slice(1)) {
      const [heading = '', ...rows] = block.split('\n');
      const [name = '', base = '', ...changes] = heading.split(' ');
      try {
        if (sprites.has(name)) fail('the name is taken');
        sprites.set(name, parseSprite(source, base, changes, rows));
      } catch (error) {
        fail(`${file}, sprite ${name}: ${(error as Error).message}`);
      }
      names.push(name);
    }
    const group = file.replace(/^.*-|\.txt$/g, '');
    files.set(group, [...(files.get(group) ?? []), ...names]);
  }
  return source;
}

/** `base` is a size, or the name of a sprite to copy. The rows replace the base's, and then the changes are made. */
function parseSprite(source: SpriteSource, base: string, changes: readonly string[], rows: readonly string[]): Picture {
  const size = /^(\d+)x(\d+)$/.exec(base);
  const under = size ? paint(Number(size[1]), Number(size[2]), () => CLEAR) : source.sprite(base);
  const drawn = new Map<number, string>();
  let next = 0;
  for (const row of rows) {
    if (row.startsWith('@')) next = Number(row.slice(1));
    else if (row.length > under.width) fail(`row ${next} has ${row.length} pixels, not ${under.width}`);
    else if (next >= under.height) fail(`it has more than ${under.height} rows`);
    else drawn.set(next++, row);
  }
  const picture = paint(under.width, under.height, (x, y) =>
    drawn.has(y) ? source.colour(drawn.get(y)?.[x] ?? '.') : pixel(under, x, y),
  );
  return changes.reduce((changed, change) => applyChange(source, changed, change), picture);
}

function applyChange({ colour, sprite }: SpriteSource, picture: Picture, change: string): Picture {
  const { width, height } = picture;
  const [verb, value = ''] = change.split('=');
  if (verb === 'outline') return outline(picture, colour(value));
  if (verb === 'over') return paint(width, height, (x, y) => pixel(sprite(value), x, y) || pixel(picture, x, y));
  if (verb === 'sink') return paint(width, height, (x, y) => pixel(picture, x, y <= Number(value) ? y - 1 : y));
  const [from = '', to = ''] = change.split('>');
  if (from.length !== to.length) fail(`"${change}" is not a change`);
  const swaps = new Map([...from].map((letter, at) => [colour(letter), colour(to.charAt(at))]));
  return recolour(picture, (old) => swaps.get(old) ?? old);
}

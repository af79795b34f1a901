import { isDeepStrictEqual } from 'node:util';
import { blank, draw, enlarge, type Picture } from './picture.ts';
import { bySheet, type Placed, type SheetPicture, splitAtlas } from './split.ts';

export const TILE = 16;
const COLUMNS = 16;

export type TileSets = Record<string, Picture[]>;
export type Frames = Record<string, Picture>;

export interface Atlas {
  readonly picture: Picture;
  readonly sheets: readonly SheetPicture[];
  /** The text of src/art/frames.ts. */
  readonly module: string;
}

/** Tiles fill the cells in reading order. The frames go below them in rows, tallest first, a pixel apart. */
export function pack(tileSets: TileSets, frames: Frames): Atlas {
  const width = COLUMNS * TILE;
  const sets = Object.fromEntries(bySheet(Object.entries(tileSets), 'last'));
  const tallestFirst = Object.entries(frames).sort(([, a], [, b]) => b.height - a.height);
  const placed: Placed[] = Object.entries(sets)
    .flatMap(([name, tiles]) => tiles.map((picture) => ({ names: [name], picture })))
    .map((tile, at) => ({ ...tile, x: (at % COLUMNS) * TILE, y: Math.floor(at / COLUMNS) * TILE }));
  const lines: string[] = [];
  let bottom = Math.ceil(placed.length / COLUMNS) * TILE;
  let x = width;
  let y = 0;
  for (const [name, frame] of bySheet(tallestFirst, 'first')) {
    // A single pixel gets stretched so far that the renderer samples its neighbours, so they must match it.
    const bleed = frame.pixels.length === 1 ? 1 : 0;
    const picture = enlarge(frame, 1 + 2 * bleed);
    const duplicate = placed.find(
      (each) => each.picture.width === picture.width && isDeepStrictEqual(each.picture, picture),
    );
    const addLine = (left: number, top: number): number =>
      lines.push(`  ${keyOf(name)}: [${left + bleed}, ${top + bleed}, ${frame.width}, ${frame.height}],`);
    if (duplicate) {
      duplicate.names.push(name);
      addLine(duplicate.x, duplicate.y);
      continue;
    }
    if (x + picture.width > width) {
      [x, y] = [0, bottom + 1];
    }
    bottom = Math.max(bottom, y + picture.height);
    placed.push({ names: [name], picture, x, y });
    addLine(x, y);
    x += picture.width + 1;
  }
  const picture = blank(width, Math.ceil(bottom / TILE) * TILE);
  for (const each of placed) draw(picture, each.picture, each.x, each.y);
  const sheets = splitAtlas(width, placed);
  return { picture, sheets, module: moduleOf(sets, lines) };
}

export function keyOf(name: string): string {
  return name.includes('-') ? `'${name}'` : name;
}

export const GENERATED = '// Written by `npm run atlas` from assets/sprites. Do not edit.';

function moduleOf(sets: TileSets, frames: readonly string[]): string {
  return `${GENERATED}
export const TILE = ${TILE};
export const ATLAS_COLUMNS = ${COLUMNS};

/** How many tiles each set has. The sets follow one another from the atlas's first cell. */
export const TILE_SETS = {
${Object.entries(sets)
  .map(([name, tiles]) => `  ${keyOf(name)}: ${tiles.length},`)
  .join('\n')}
};
export type TileSet = keyof typeof TILE_SETS;

const frames = {
${frames.join('\n')}
} as const;
export type FrameName = keyof typeof frames;
export const FRAMES: Readonly<Record<FrameName, readonly [x: number, y: number, w: number, h: number]>> = frames;
`;
}

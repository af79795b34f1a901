import { EAST, JOINS, NORTH, NOTCH_EAST, NOTCH_WEST, SOUTH, WEST } from '../../src/art/joins.ts';
import { groundSets } from './ground.ts';
import { type Sets, TILE } from './pack.ts';
import { blank, crop, draw, enlarge, type Picture, paint, pixel, times } from './picture.ts';
import type { Source } from './source.ts';

const HALF = TILE / 2;
const SIDES = 16;

/** Cuts the tile for a join out of a block drawn in thirds: each quarter comes from a corner, a side or the middle. */
export function joined(block: Picture, join: number): Picture {
  return paint(TILE, TILE, (x, y) => {
    const [east, south] = [x >= HALF, y >= HALF];
    const notched = south && join & (east ? NOTCH_EAST : NOTCH_WEST);
    const column = join & (east ? EAST : WEST) && !notched ? 1 : east ? 2 : 0;
    const row = join & (south ? SOUTH : NORTH) ? 1 : south ? 2 : 0;
    return pixel(block, column * HALF + (x % HALF), row * HALF + (y % HALF));
  });
}

function house({ sprite }: Source, name: string, join: number): Picture {
  const tile = joined(sprite(name), join);
  if (!(join & SOUTH)) draw(tile, sprite(join & WEST ? `${name}-window` : `${name}-door`));
  if (!(join & (NORTH | EAST)) && join & (SOUTH | WEST)) draw(tile, sprite(`${name}-roof`));
  return tile;
}

/** Lesser peaks between a mountain and its neighbours, which make a range of them. */
function foothills(peaks: readonly Picture[], join: number): Picture {
  const tile = blank(TILE, TILE);
  const [tall, low] = peaks as [Picture, Picture];
  if (join & NORTH) for (const x of [-2, 2]) draw(tile, crop(tall, 2 - x, 11, 12, 8), 2, 0);
  if (join & WEST) draw(tile, low, -HALF, join & NORTH ? -8 : -5);
  if (join & EAST) draw(tile, low, HALF, join & NORTH ? -8 : -5);
  return tile;
}

/** A tall piece is two tiles: its own square, and what rises into the one above. */
function tallSets(name: string, pictures: readonly Picture[]): Sets {
  const part = (rise: number): Picture[] => pictures.map((each) => crop(each, 0, each.height - rise, TILE, TILE));
  return { [name]: part(TILE), [`${name}-top`]: part(TILE * 2) };
}

export function letter(glyph: Picture): Picture {
  return draw(blank(TILE, TILE), enlarge(glyph, 2), 3, 1);
}

/** Every set of tiles. Like lies beside like, which is what lets the atlas pack small. */
export function tileSets(source: Source): Sets {
  const { sprite, series, files } = source;
  const sets = groundSets(source);
  const drawn = ['walls', 'houses', 'nature', 'pieces'].flatMap((file) => files.get(file) ?? []);
  const named = (role: string): string[] => {
    const pattern = new RegExp(`^(${role})-[a-z]+(?=(-0)?$)`);
    return drawn.flatMap((name) => pattern.exec(name)?.[0] ?? []);
  };
  for (const name of named('wall')) {
    sets[name] = JOINS.map((join) => joined(sprite(name), join));
    sets[`${name}-trim`] = series(`${name}-trim`);
  }
  for (const name of named('house')) sets[name] = times(SIDES, (join) => house(source, name, join));
  for (const name of named('water')) sets[name] = times(SIDES, (join) => joined(sprite(name), join));
  for (const name of named('peak')) {
    Object.assign(sets, tallSets(name, series(name)));
    sets[`${name}-foot`] = times(SIDES, (join) => foothills(series(name), join));
  }
  for (const name of named('tree')) Object.assign(sets, tallSets(name, series(name)));
  for (const name of named('ripple|bush|key|door|stairs|teleporter|onward|fountain|doom')) {
    sets[name] = series(name);
  }
  sets.ascii = (files.get('letters') ?? []).map((name) => letter(sprite(name)));
  return sets;
}

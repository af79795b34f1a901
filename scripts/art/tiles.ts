import { EAST, JOINS, NORTH, NOTCH_EAST, NOTCH_WEST, SOUTH, SQUARE, WEST } from '../../src/art/joins.ts';
import { groundSets } from './ground.ts';
import { type Sets, TILE } from './pack.ts';
import { blank, CLEAR, crop, draw, enlarge, type Picture, paint, pixel, times } from './picture.ts';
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

/** The bank, bent round the land that juts into a lake's corners: 1 and 2 at the top, 4 and 8 below. */
function nook(block: Picture, corners: number): Picture {
  return paint(TILE, TILE, (x, y) => {
    const [east, south] = [x >= HALF, y >= HALF];
    const [across, along] = [east ? TILE - 1 - x : x, south ? TILE - 1 - y : y];
    // The north bank shows its face, so it is the deeper.
    const depth = Math.round(Math.hypot(across * (south ? 1 : 1.5), along));
    if (!(corners & (1 << (Number(east) + 2 * Number(south)))) || depth > (south ? 2 : 4)) return CLEAR;
    return pixel(block, HALF - 1, south ? block.height - 1 - depth : depth);
  });
}

function house({ sprite }: Source, name: string, join: number): Picture {
  const tile = joined(sprite(name), join);
  if (!(join & SOUTH)) draw(tile, sprite(join & WEST ? `${name}-window` : `${name}-door`));
  if (join & SOUTH && (join & WEST || !(join & EAST))) draw(tile, sprite(`${name}-dormer`));
  if (!(join & (NORTH | EAST)) && join & (SOUTH | WEST)) draw(tile, sprite(`${name}-roof`));
  return tile;
}

/** The shoulders between a mountain and its neighbours to the west (1) and east (2). */
function foothills(peak: Picture, join: number): Picture {
  const tile = blank(TILE, TILE);
  if (join & 1) draw(tile, peak, -HALF, -3);
  if (join & 2) draw(tile, peak, HALF, -3);
  return tile;
}

/** The tiles of a picture, in reading order. */
function cut(picture: Picture): Picture[] {
  const across = picture.width / TILE;
  const tile = (at: number): Picture => crop(picture, (at % across) * TILE, Math.floor(at / across) * TILE, TILE, TILE);
  return times((across * picture.height) / TILE, tile);
}

/** A tall piece is two tiles: its own square, and what rises into the one above. */
function tallSets(name: string, pictures: readonly Picture[]): Sets {
  const part = (rise: number): Picture[] =>
    pictures.flatMap((each) => cut(crop(each, 0, each.height - rise, each.width, TILE)));
  return { [name]: part(TILE), [`${name}-top`]: part(TILE * 2) };
}

export function letter(glyph: Picture): Picture {
  return draw(blank(TILE, TILE), enlarge(glyph, 2), 3, 1);
}

/** Every set of tiles. Like lies beside like, which is what lets the atlas pack small. */
export function tileSets(source: Source): Sets {
  const { sprite, series, files } = source;
  const sets = groundSets(source);
  const drawn = ['soils', 'walls', 'houses', 'nature', 'pieces'].flatMap((file) => files.get(file) ?? []);
  const named = (role: string): string[] => {
    const pattern = new RegExp(`^(${role})-[a-z]+(?=(-0)?$)`);
    return drawn.flatMap((name) => pattern.exec(name)?.[0] ?? []);
  };
  /** Most walls and houses are joined up from a block, but a style may have its own picture for one square or four. */
  const own = (name: string): Picture[] | undefined => (drawn.includes(name) ? cut(sprite(name)) : undefined);
  const withSmall = (name: string, tiles: Picture[]): Picture[] =>
    tiles.with(0, (own(`${name}-small`) ?? tiles)[0] as Picture);
  for (const name of named('wall')) {
    sets[name] = withSmall(
      name,
      JOINS.map((join) => joined(sprite(name), join)),
    );
    sets[`${name}-trim`] = series(`${name}-trim`);
  }
  for (const name of named('house')) {
    const tiles = times(SIDES, (join) => house(source, name, join));
    sets[name] = [...withSmall(name, tiles), ...(own(`${name}-large`) ?? SQUARE.map((join) => tiles[join] as Picture))];
  }
  for (const name of named('water')) {
    sets[name] = times(SIDES, (join) => joined(sprite(name), join));
    sets[`${name}-nook`] = times(SIDES - 1, (at) => nook(sprite(name), at + 1));
    sets[`${name}-trim`] = series(`${name}-trim`);
  }
  for (const name of named('peak')) {
    Object.assign(sets, tallSets(name, [...series(`${name}-wide`), ...series(name)]));
    sets[`${name}-foot`] = times(4, (join) => foothills(sprite(`${name}-1`), join));
  }
  for (const name of named('tree')) Object.assign(sets, tallSets(name, series(name)));
  for (const name of named('litter|ripple|bush|key|door|stairs|teleporter|onward|fountain|doom')) {
    sets[name] = series(name);
  }
  sets.ascii = (files.get('letters') ?? []).map((name) => letter(sprite(name)));
  return sets;
}

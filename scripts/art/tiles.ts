import { BLOCK_SIDES, EAST, JOINS, NORTH, NOTCH_EAST, NOTCH_WEST, SOUTH, WEST } from '../../src/art/joins.ts';
import { groundSets } from './ground.ts';
import { TILE, type TileSets } from './pack.ts';
import { blank, CLEAR, crop, draw, enlarge, type Picture, paint, pixel, times } from './picture.ts';
import type { SpriteSource } from './sprite-source.ts';

const HALF = TILE / 2;
const SIDES = 16;

/** Cuts the tile for a join out of a block drawn in thirds: each quarter comes from a corner, a side or the middle. */
export function joinTile(block: Picture, join: number): Picture {
  return paint(TILE, TILE, (x, y) => {
    const [east, south] = [x >= HALF, y >= HALF];
    const notched = south && join & (east ? NOTCH_EAST : NOTCH_WEST);
    const column = join & (east ? EAST : WEST) && !notched ? 1 : east ? 2 : 0;
    const row = join & (south ? SOUTH : NORTH) ? 1 : south ? 2 : 0;
    return pixel(block, column * HALF + (x % HALF), row * HALF + (y % HALF));
  });
}

/** The bank, bent round the land that juts into a lake's corners: 1 and 2 at the top, 4 and 8 below. */
function innerCornerTile(block: Picture, corners: number): Picture {
  return paint(TILE, TILE, (x, y) => {
    const [east, south] = [x >= HALF, y >= HALF];
    const [across, along] = [east ? TILE - 1 - x : x, south ? TILE - 1 - y : y];
    // The north bank shows its face, so it is the deeper.
    const depth = Math.round(Math.hypot(across * (south ? 1 : 1.5), along));
    if (!(corners & (1 << (Number(east) + 2 * Number(south)))) || depth > (south ? 2 : 4)) return CLEAR;
    return pixel(block, HALF - 1, south ? block.height - 1 - depth : depth);
  });
}

function house({ sprite }: SpriteSource, name: string, join: number): Picture {
  const tile = joinTile(sprite(name), join);
  if (!(join & SOUTH)) draw(tile, sprite(join & WEST ? `${name}-window` : `${name}-door`));
  if (join & SOUTH && (join & WEST || !(join & EAST))) draw(tile, sprite(`${name}-dormer`));
  if (!(join & (NORTH | EAST)) && join & (SOUTH | WEST)) draw(tile, sprite(`${name}-roof`));
  return tile;
}

/** The low hills between a mountain and its neighbours to the west (1) and east (2). */
function foothills(peak: Picture, join: number): Picture {
  const tile = blank(TILE, TILE);
  if (join & 1) draw(tile, peak, -HALF, -3);
  if (join & 2) draw(tile, peak, HALF, -3);
  return tile;
}

/** The tiles of a picture, in reading order. */
function cutIntoTiles(picture: Picture): Picture[] {
  const across = picture.width / TILE;
  const tile = (at: number): Picture => crop(picture, (at % across) * TILE, Math.floor(at / across) * TILE, TILE, TILE);
  return times((across * picture.height) / TILE, tile);
}

/** A tall piece is two tiles: its own square, and what rises into the one above. */
function tallSets(name: string, pictures: readonly Picture[]): TileSets {
  const part = (rise: number): Picture[] =>
    pictures.flatMap((each) => cutIntoTiles(crop(each, 0, each.height - rise, each.width, TILE)));
  return { [name]: part(TILE), [`${name}-top`]: part(TILE * 2) };
}

export function letterTile(glyph: Picture): Picture {
  return draw(blank(TILE, TILE), enlarge(glyph, 2), HALF - glyph.width, HALF - glyph.height);
}

/** Every set of tiles. Similar tiles are kept together, so that the atlas compresses well. */
export function tileSets(source: SpriteSource): TileSets {
  const { sprite, series, files } = source;
  const sets = groundSets(source);
  const inFile = (file: string): readonly string[] => files.get(file) ?? [];
  const drawn = ['soils', 'walls', 'houses', 'nature'].flatMap(inFile);
  const setsOfRole = (role: string, names: readonly string[] = drawn): string[] => {
    const pattern = new RegExp(`^(${role})-[a-z]+(?=(-0)?$)`);
    return names.flatMap((name) => pattern.exec(name)?.[0] ?? []);
  };
  /** Most walls and houses are joined up from a block, but a style may have its own picture for one square or four. */
  const ownTiles = (name: string): Picture[] | undefined =>
    drawn.includes(name) ? cutIntoTiles(sprite(name)) : undefined;
  const withSmall = (name: string, tiles: Picture[]): Picture[] =>
    tiles.with(0, (ownTiles(`${name}-small`) ?? tiles)[0] as Picture);
  for (const name of setsOfRole('wall|peak', inFile('walls'))) {
    sets[name] = withSmall(
      name,
      JOINS.map((join) => joinTile(sprite(name), join)),
    );
    sets[`${name}-trim`] = series(`${name}-trim`);
  }
  for (const name of setsOfRole('house')) {
    const tiles = times(SIDES, (join) => house(source, name, join));
    sets[name] = [
      ...withSmall(name, tiles),
      ...(ownTiles(`${name}-large`) ?? BLOCK_SIDES.map((join) => tiles[join] as Picture)),
    ];
  }
  for (const name of setsOfRole('water')) {
    sets[name] = times(SIDES, (join) => joinTile(sprite(name), join));
    sets[`${name}-corner`] = times(SIDES - 1, (at) => innerCornerTile(sprite(name), at + 1));
    sets[`${name}-trim`] = series(`${name}-trim`);
  }
  for (const name of setsOfRole('peak', inFile('nature'))) {
    Object.assign(sets, tallSets(name, [...series(`${name}-wide`), ...series(name)]));
    sets[`${name}-foot`] = times(4, (join) => foothills(sprite(`${name}-1`), join));
  }
  for (const name of setsOfRole('tree')) Object.assign(sets, tallSets(name, series(name)));
  // These need no cutting up. Any sprite in pieces.txt that is named `<name>-<style>` is one of them.
  for (const name of [...setsOfRole('litter|ripple|bush'), ...setsOfRole('[a-z]+', inFile('pieces'))]) {
    sets[name] = series(name);
  }
  sets.bridge = series('bridge');
  for (const name of setsOfRole('[a-z]+', inFile('letters'))) sets[name] = series(name).map(letterTile);
  return sets;
}

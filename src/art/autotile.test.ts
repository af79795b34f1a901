import { describe, expect, it } from 'vitest';
import { findSquares, withChar } from '../engine/grid.ts';
import { TERRAIN_CHARS, traitsOf } from '../engine/pieces.ts';
import { LOOKS } from '../engine/quest.ts';
import { distance } from '../engine/squares.ts';
import { autotile, charOfTile, isAnimated, LAYERS, tileAtBeat } from './autotile.ts';
import { FRAMES, TILE_SETS } from './frames.ts';
import { EAST, JOINS, NORTH, NOTCH_EAST, SOUTH, WEST } from './joins.ts';
import { hash } from './noise.ts';
import { tileOf } from './tiles.ts';

const EVERY_LOOK = [...LOOKS, 'ascii'];
const SET_OF_TILE = Object.entries(TILE_SETS).flatMap(([set, count]) => Array(count).fill(set));

function randomTerrain(rows, cols, pool = `${TERRAIN_CHARS.join('')}...###bbbMMM~~~`) {
  const pick = (row, col) => pool[Math.floor(hash(col, row, 99) * pool.length)];
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => pick(row, col)).join(''));
}

const squaresOf = (grid) => findSquares(grid, () => true);

describe.each(EVERY_LOOK)('the %s look', (look) => {
  it('reads every piece back from its tile at every beat', () => {
    const terrain = randomTerrain(24, 30);
    expect(new Set(terrain.join(''))).toEqual(new Set(TERRAIN_CHARS));
    const { tiles } = autotile(terrain, look);
    for (const beat of [0, 1, 2, 3, 4, 5, 1_000_003]) {
      const read = (row, col) => charOfTile(tileAtBeat(tiles(row + 1, col + 1).piece, beat));
      expect(terrain.map((line, row) => [...line].map((_, col) => read(row, col)).join(''))).toEqual(terrain);
    }
  });

  it('has ground and only real tiles up to 60 squares off the area, and no piece there', () => {
    const { tiles } = autotile(randomTerrain(3, 20), look);
    const faults = [];
    for (let row = -60; row <= 63; row++) {
      for (let col = -60; col <= 80; col++) {
        const layers = tiles(row, col);
        const off = row < 1 || row > 3 || col < 1 || col > 20;
        const real = LAYERS.every((layer) => layers[layer] === -1 || SET_OF_TILE[layers[layer]]);
        if (!real || layers.ground < 0 || (off && layers.piece >= 0)) faults.push([row, col]);
      }
    }
    expect(faults).toEqual([]);
  });

  it('changes only the squares beside a piece that the hero clears', () => {
    const terrain = randomTerrain(10, 18);
    const before = autotile(terrain, look);
    for (const cleared of findSquares(terrain, (char) => traitsOf(char).clearedByHero)) {
      const after = autotile(withChar(terrain, cleared, '.'), look);
      const far = squaresOf(terrain).filter((square) => distance(square, cleared, 8) > 1);
      const tilesOf = (tiling) => far.map(({ row, col }) => tiling.tiles(row, col));
      expect(tilesOf(after)).toEqual(tilesOf(before));
    }
  });

  it('keeps props to whole pixels and real frames, and to a few hundred on the largest area', () => {
    const { props } = autotile(randomTerrain(128, 128), look);
    expect(props.length > 0).toBe(look !== 'ascii');
    expect(props.length).toBeLessThan(500);
    const isValid = ({ frames, x, y }) =>
      frames.length > 0 && frames.every((frame) => frame in FRAMES) && Number.isInteger(x) && Number.isInteger(y);
    expect(props.filter((prop) => !isValid(prop))).toEqual([]);
  });
});

describe('joins', () => {
  it('joins a wall to its neighbours, and notches it beside one that shows a face', () => {
    const { tiles } = autotile(['##.#', '#...'], 'dungeon');
    const joinAt = (row, col) => JOINS[tiles(row, col).piece - tileOf('wall-brick')];
    expect([joinAt(1, 1), joinAt(1, 2), joinAt(2, 1), joinAt(1, 4)]).toEqual([
      EAST | SOUTH | NOTCH_EAST,
      WEST,
      NORTH,
      0,
    ]);
  });

  it('makes one house of a two-by-two block, but not of the corner of a larger one', () => {
    const { tiles } = autotile(['bb.bbb', 'bb.bbb'], 'town');
    const placeAt = (row, col) => tiles(row, col).piece - tileOf('house-town');
    expect([placeAt(1, 1), placeAt(1, 2), placeAt(2, 1), placeAt(2, 2)]).toEqual([16, 17, 18, 19]);
    expect(placeAt(1, 4)).toBe(EAST | SOUTH);
  });

  it('gives a pair of mountains the two halves of one peak, even where the rock changes', () => {
    const { tiles } = autotile(Array(9).fill('M'.repeat(30)), 'middle-earth');
    for (let row = 1; row <= 9; row++) {
      for (let col = 2 - (row % 2); col < 30; col += 2) {
        expect(tiles(row, col + 1).piece).toBe(tiles(row, col).piece + 1);
        expect(tiles(row - 1, col + 1).top).toBe(tiles(row - 1, col).top + 1);
      }
    }
  });

  it('puts the top of a peak behind a key, and in front of a wall', () => {
    const { tiles } = autotile(['k#', 'MM'], 'moor');
    expect([SET_OF_TILE[tiles(1, 1).under], tiles(1, 1).top]).toEqual(['peak-snow-top', -1]);
    expect(SET_OF_TILE[tiles(1, 2).top]).toBe('peak-snow-top');
  });

  it.each(['mines', 'dungeon'])('draws mountains in the %s as a wall, which casts a shadow and has no peak', (look) => {
    const { tiles } = autotile(['..', 'MM', '..'], look);
    expect([1, 2].map((col) => JOINS[tiles(2, col).piece - tileOf('peak-cave')])).toEqual([EAST, WEST]);
    expect([tiles(1, 1).top, SET_OF_TILE[tiles(3, 1).under]]).toEqual([-1, 'shade']);
  });

  it.each([
    ['... #g# ...', 'gate-across'],
    ['.#. .g. .T.', 'gate-along'],
    ['.g. .g. ...', 'gate-along'],
    ['... .g. ...', 'gate-across'],
  ])('lines the gate in "%s" up with its wall', (map, set) => {
    expect(SET_OF_TILE[autotile(map.split(' '), 'town').tiles(2, 2).piece]).toBe(set);
  });

  it('runs a river under a bridge, with no bank', () => {
    const { tiles } = autotile(['.~.', '...', '.~.'], 'shire');
    expect([1, 3].map((row) => tiles(row, 2).piece - tileOf('water-clear'))).toEqual([SOUTH, NORTH]);
    expect([tiles(2, 2).blend, tiles(2, 2).piece]).toEqual([tileOf('bridge'), -1]);
  });

  it('bends the bank round an inner corner of a lake', () => {
    const { tiles } = autotile(['~~', '~.'], 'shire');
    expect(tiles(1, 1).top).toBe(tileOf('water-clear-corner', 7));
    expect(SET_OF_TILE[tiles(1, 2).top]).not.toBe('water-clear-corner');
  });

  it('never turns one lake from water to lava', () => {
    const setsOf = (line) => {
      const { tiles } = autotile([line], 'middle-earth');
      return new Set([...line].flatMap((_, col) => SET_OF_TILE[tiles(1, col + 1).piece] ?? []));
    };
    expect(setsOf('~.'.repeat(15))).toEqual(new Set(['water-clear', 'water-marsh', 'water-lava']));
    expect(setsOf('~'.repeat(30)).size).toBe(1);
  });

  it.each([
    [1, 1],
    [11, 11],
    [15, 30],
    [40, 16],
    [128, 128],
  ])('leaves no seam in the soil of %i by %i', (rows, cols) => {
    const terrain = randomTerrain(rows, cols, '.');
    const { tiles } = autotile(terrain, 'middle-earth');
    const soilAt = (row, col, corner) => {
      const { ground, blend } = tiles(row, col);
      const overlap = blend >= 0 && (blend - tileOf(SET_OF_TILE[blend]) + 1) & corner;
      return SET_OF_TILE[overlap ? blend : ground].replace('-blend', '');
    };
    const seams = squaresOf(terrain).filter(({ row, col }) => {
      if (row === rows || col === cols) return false;
      const meeting = [
        soilAt(row, col, 8),
        soilAt(row, col + 1, 4),
        soilAt(row + 1, col, 2),
        soilAt(row + 1, col + 1, 1),
      ];
      return new Set(meeting).size > 1;
    });
    expect(seams).toEqual([]);
  });
});

describe('motion', () => {
  it('moves a tile within its own set if it is animated, and never otherwise', () => {
    for (const [index, set] of SET_OF_TILE.entries()) {
      const shown = [0, 1, 2, 7].map((beat) => tileAtBeat(index, beat));
      expect(shown.some((each) => each !== index)).toBe(isAnimated(index));
      expect(shown.map((each) => SET_OF_TILE[each])).toEqual(Array(4).fill(set));
    }
    expect([isAnimated(tileOf('teleporter-rune')), isAnimated(-1), tileAtBeat(-1, 3)]).toEqual([true, false, -1]);
  });

  it('leaves out the large cone where it would hide a key', () => {
    const cones = (terrain) => autotile(terrain, 'mordor').props.filter(({ frames }) => frames[0] === 'doom-0').length;
    expect([cones(['...', '.D.']), cones(['.k.', '.D.']), cones(['...', 'kD.'])]).toEqual([1, 0, 0]);
  });
});

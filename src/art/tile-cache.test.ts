import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withChar } from '../engine/grid.ts';
import { CHARS, kindOf } from '../engine/pieces.ts';
import { LOOKS } from '../engine/quest.ts';
import { autotile, charOfTile } from './autotile.ts';
import { TileCache } from './tile-cache.ts';

const TERRAIN = CHARS.filter((char) => !['hero', 'monster'].includes(kindOf(char)));
const field = (rows, cols, char = '.') => Array(rows).fill(char.repeat(cols));
const nameOf = ({ row, col }) => `${row},${col}`;
const shown = (tiling, squares) => squares.map(({ row, col }) => Object.values(tiling.tiles(row, col)).join());

/** Updates the cache, and compares it with autotiling from nothing. Returns the squares that it reported. */
function checkedUpdate(cache, grid) {
  const squares = cache.squares();
  const before = shown(cache, squares);
  const reported = cache.update(grid);
  const wanted = shown(autotile(grid, cache.look), squares);
  expect(shown(cache, squares).join(' ')).toBe(wanted.join(' '));
  const different = squares.filter((_, index) => before[index] !== wanted[index]);
  expect(reported.map(nameOf).sort()).toEqual(different.map(nameOf).sort());
  return reported;
}

/** Blocks of one piece make the lakes and houses whose changes reach furthest. */
const block = fc.record({
  char: fc.oneof(fc.constantFrom(...TERRAIN), fc.constantFrom(...'~b.M')),
  top: fc.nat(20),
  left: fc.nat(40),
  height: fc.integer({ min: 1, max: 3 }),
  width: fc.constantFrom(1, 1, 2, 2, 6, 20),
});

function withBlock(grid, { char, top, left, height, width }) {
  return grid.map((line, row) => {
    const [down, from] = [row - (top % grid.length), left % line.length];
    if (down < 0 || down >= height) return line;
    return (line.slice(0, from) + char.repeat(width) + line.slice(from + width)).slice(0, line.length);
  });
}

describe('TileCache', () => {
  it.each([...LOOKS, 'ascii'])('matches autotiling from nothing after any changes, in the %s look', (look) => {
    const size = fc.record({ rows: fc.integer({ min: 1, max: 6 }), cols: fc.integer({ min: 1, max: 24 }) });
    const margin = fc.record({ rows: fc.nat(3), cols: fc.nat(4) });
    const updates = fc.array(fc.array(block, { maxLength: 3 }), { minLength: 4, maxLength: 10 });
    fc.assert(
      fc.property(size, margin, updates, ({ rows, cols }, margin, updates) => {
        let grid = field(rows, cols);
        const cache = new TileCache(grid, look, margin);
        for (const blocks of updates) {
          grid = blocks.reduce(withBlock, grid);
          checkedUpdate(cache, grid);
        }
      }),
      // Only this look has more than one country, and so changes that reach far.
      { seed: 1, numRuns: look === 'middle-earth' ? 150 : 15 },
    );
  });

  it('follows a change through a whole lake and out into the margin', () => {
    const river = ['~'.repeat(60), ...field(2, 60)];
    const cache = new TileCache(river, 'middle-earth', { rows: 5, cols: 5 });
    const reported = checkedUpdate(cache, withChar(river, { row: 1, col: 20 }, '.')).map(nameOf);
    expect(reported).toEqual(expect.arrayContaining(['1,1', '8,-4']));
  });

  it('redraws the far corner of a house that is no longer two by two', () => {
    const house = ['bb.', 'bb.'];
    const reported = checkedUpdate(new TileCache(house, 'shire'), withChar(house, { row: 2, col: 3 }, 'b'));
    expect(reported).toContainEqual({ row: 1, col: 1 });
  });

  it('redraws all of a cave that is opened to the sky, and closed again', () => {
    const cave = ['M'.repeat(20), ...Array(8).fill(`M${'.'.repeat(18)}M`), 'X'.padEnd(20, 'M')];
    const cache = new TileCache(cave, 'mordor', { rows: 4, cols: 4 });
    for (const grid of [withChar(cave, { row: 1, col: 2 }, '.'), cave])
      expect(checkedUpdate(cache, grid)).toContainEqual({ row: 10, col: 20 });
  });

  it('reports one square for a cut bush, and none for an equal grid', () => {
    const cache = new TileCache(withChar(field(9, 9), { row: 5, col: 5 }, 'u'), 'shire');
    expect(cache.update(field(9, 9))).toEqual([{ row: 5, col: 5 }]);
    expect(cache.update(field(9, 9))).toEqual([]);
  });

  it('keeps the props of the first grid', () => {
    const [before, after] = [
      ['#'.repeat(9), 'u'.repeat(9)],
      ['#'.repeat(9), '.'.repeat(9)],
    ];
    const cache = new TileCache(before, 'mines');
    cache.update(after);
    expect(cache.props).toEqual(autotile(before, 'mines').props);
    expect(cache.props).not.toEqual(autotile(after, 'mines').props);
  });
});

it.each(['town', 'ascii'])('moves gates and plates in the %s look, and keeps them through an update', (look) => {
  const cache = new TileCache(['pgpv'], look);
  const pieces = () => [1, 2, 3].map((col) => cache.tiles(1, col).piece);
  const atRest = pieces();
  const at = (col) => ({ row: 1, col });
  expect([cache.setGates('open'), cache.setGates('open')]).toEqual([[at(2)], []]);
  expect(cache.pressPlates([at(1), at(4)])).toEqual([at(1)]);
  expect(cache.pressPlates([at(3)])).toEqual([at(1), at(3)]);
  cache.update(['pgp.']);
  expect(pieces().map((tile, index) => tile - atRest[index])).toEqual([0, 2, 1]);
  expect(pieces().map(charOfTile).join('')).toBe('pgp');
});

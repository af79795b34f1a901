// What the brush does to maps.
import { charAt, type Grid, sizeOf, withChar } from '../engine/grid.ts';
import { CHARS, type Char, GROUND, kindOf } from '../engine/pieces.ts';
import { distance, neighbours, type Square } from '../engine/squares.ts';

const HEROES = new RegExp(`[${CHARS.filter((char) => kindOf(char) === 'hero').join('')}]`, 'g');

/** From one square to another, both included, in straight steps: a wall with a diagonal joint would let the hero by. */
export function lineOf(from: Square, to: Square): Square[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const squares = [from];
  let [rows, cols] = [0, 0];
  while (squares.length <= distance(from, to, 4)) {
    if ((cols + 0.5) * Math.abs(down) < (rows + 0.5) * Math.abs(across)) cols++;
    else rows++;
    squares.push({ row: from.row + rows * Math.sign(down), col: from.col + cols * Math.sign(across) });
  }
  return squares;
}

/** The squares that are joined to one by others of its own piece. */
export function patchOf(map: Grid, start: Square): Square[] {
  const piece = charAt(map, start);
  const { cols } = sizeOf(map);
  const patch = new Map(piece ? [[start.row * cols + start.col, start]] : []);
  for (const square of patch.values()) {
    for (const next of neighbours(square, 4))
      if (charAt(map, next) === piece) patch.set(next.row * cols + next.col, next);
  }
  return [...patch.values()];
}

/** Squares off the area are passed over. There is one hero, who moves to the last square from wherever they were. */
export function paint(maps: readonly Grid[], area: number, squares: readonly Square[], char: Char): readonly Grid[] {
  const map = maps[area] ?? [];
  const inside = squares.filter((square) => charAt(map, square));
  const last = inside.at(-1);
  if (!last) return maps;
  if (kindOf(char) === 'hero') {
    const vacated = maps.map<Grid>((rows) => rows.map((row) => row.replace(HEROES, GROUND)));
    return vacated.with(area, withChar(vacated[area] as Grid, last, char));
  }
  const touched: string[][] = [];
  for (const { row, col } of inside) {
    const chars = touched[row] ?? (map[row - 1] as string).split('');
    chars[col - 1] = char;
    touched[row] = chars;
  }
  return maps.with(
    area,
    map.map((line, index) => touched[index + 1]?.join('') ?? line),
  );
}

export function emptyMap(rows: number, cols: number): Grid {
  return Array.from({ length: rows }, () => GROUND.repeat(cols));
}

/** Grows or shrinks at the south and the east. A border of one obstacle all round stays a border. */
export function resize(map: Grid, rows: number, cols: number): Grid {
  const old = sizeOf(map);
  const onEdge = (row: number, col: number, size: typeof old): boolean =>
    row === 1 || col === 1 || row === size.rows || col === size.cols;
  const corner = charAt(map, { row: 1, col: 1 }) ?? GROUND;
  const bordered =
    kindOf(corner) === 'obstacle' &&
    Math.min(rows, cols, old.rows, old.cols) > 2 &&
    map.every((line, row) => [...line].every((char, col) => char === corner || !onEdge(row + 1, col + 1, old)));
  const pieceAt = (row: number, col: number): string => {
    if (bordered && onEdge(row, col, { rows, cols })) return corner;
    return bordered && onEdge(row, col, old) ? GROUND : (charAt(map, { row, col }) ?? GROUND);
  };
  return emptyMap(rows, cols).map((line, row) => Array.from(line, (_, col) => pieceAt(row + 1, col + 1)).join(''));
}

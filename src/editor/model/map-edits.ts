// Pure changes to maps: lines, fills and resizing.
import { charAt, type Grid, sizeOf, withChar } from '../../engine/grid.ts';
import { type Char, GROUND, isChar, isHero, kindOf } from '../../engine/pieces.ts';
import { distance, neighbours, type Square } from '../../engine/squares.ts';
import { withoutHero } from './map-search.ts';

const NO_SHIFT = { row: 0, col: 0 };

/** Both ends are included. It has no diagonal steps, because the hero could pass through those in a wall. */
export function lineBetween(from: Square, to: Square): Square[] {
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

/** A flood fill: `start`, and the squares of the same piece that are joined to it side by side. */
export function connectedSquares(map: Grid, start: Square): Square[] {
  const piece = charAt(map, start);
  const { cols } = sizeOf(map);
  const found = new Map(piece ? [[start.row * cols + start.col, start]] : []);
  for (const square of found.values()) {
    for (const next of neighbours(square, 4))
      if (charAt(map, next) === piece) found.set(next.row * cols + next.col, next);
  }
  return [...found.values()];
}

/** Squares off the area are skipped. A quest has one hero, so painting a hero moves the hero to the last square. */
export function paint(maps: readonly Grid[], area: number, squares: readonly Square[], char: Char): readonly Grid[] {
  const map = maps[area] ?? [];
  const inside = squares.filter((square) => charAt(map, square));
  const last = inside.at(-1);
  if (!last) return maps;
  if (isHero(char)) {
    const emptied = maps.map(withoutHero);
    return emptied.with(area, withChar(emptied[area] as Grid, last, char));
  }
  const changedRows: string[][] = [];
  for (const { row, col } of inside) {
    const chars = changedRows[row] ?? (map[row - 1] as string).split('');
    chars[col - 1] = char;
    changedRows[row] = chars;
  }
  return maps.with(
    area,
    map.map((line, index) => changedRows[index + 1]?.join('') ?? line),
  );
}

export function emptyMap(rows: number, cols: number): Grid {
  return Array.from({ length: rows }, () => GROUND.repeat(cols));
}

/** The pieces that resizing took off a map, in reading order. Ground and obstacles are not counted. */
export function piecesLost(before: Grid, after: Grid, shift: Square = NO_SHIFT): Char[] {
  const counts = (char: string): boolean => isChar(char) && char !== GROUND && kindOf(char) !== 'obstacle';
  return before.flatMap((line, row) =>
    line
      .split('')
      .filter((char, col): char is Char => counts(char) && after[row + shift.row]?.[col + shift.col] !== char),
  );
}

/** The old squares move down and right by `shift`. A border of one obstacle all round stays a border. */
export function resize(map: Grid, rows: number, cols: number, shift: Square = NO_SHIFT): Grid {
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
    const from = { row: row - shift.row, col: col - shift.col };
    return bordered && onEdge(from.row, from.col, old) ? GROUND : (charAt(map, from) ?? GROUND);
  };
  return emptyMap(rows, cols).map((line, row) => Array.from(line, (_, col) => pieceAt(row + 1, col + 1)).join(''));
}

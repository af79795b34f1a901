/** Counted from 1 at the top left, as the player sees them. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** A square of a particular area, given by its index in the quest. */
export interface Place extends Square {
  readonly area: number;
}

export type Moves = 4 | 8;

export const STEPS = {
  nw: { row: -1, col: -1 },
  n: { row: -1, col: 0 },
  ne: { row: -1, col: 1 },
  w: { row: 0, col: -1 },
  e: { row: 0, col: 1 },
  sw: { row: 1, col: -1 },
  s: { row: 1, col: 0 },
  se: { row: 1, col: 1 },
} as const satisfies Record<string, Square>;

export type Direction = keyof typeof STEPS;

/** In reading order, which is the order that the dice pick from. */
export const DIRECTIONS: Readonly<Record<Moves, readonly Direction[]>> = {
  4: ['n', 'w', 'e', 's'],
  8: ['nw', 'n', 'ne', 'w', 'e', 'sw', 's', 'se'],
};

/** The steps of `DIRECTIONS`, for loops that run on every turn. */
export const OFFSETS: Readonly<Record<Moves, readonly Square[]>> = {
  4: DIRECTIONS[4].map((direction) => STEPS[direction]),
  8: DIRECTIONS[8].map((direction) => STEPS[direction]),
};

export function isDirection(text: unknown): text is Direction {
  return typeof text === 'string' && Object.hasOwn(STEPS, text);
}

export function toward(from: Square, direction: Direction): Square {
  const step = STEPS[direction];
  return { row: from.row + step.row, col: from.col + step.col };
}

export function neighbours(square: Square, moves: Moves): Square[] {
  return OFFSETS[moves].map(({ row, col }) => ({ row: square.row + row, col: square.col + col }));
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

export function inReadingOrder(a: Place, b: Place): number {
  return a.area - b.area || a.row - b.row || a.col - b.col;
}

/** The fewest steps that go so far down and across an open field. */
export function stepsOver(down: number, across: number, moves: Moves): number {
  return moves === 8 ? Math.max(Math.abs(down), Math.abs(across)) : Math.abs(down) + Math.abs(across);
}

export function distance(a: Square, b: Square, moves: Moves): number {
  return stepsOver(a.row - b.row, a.col - b.col, moves);
}

export function isBeside(a: Square, b: Square, moves: Moves): boolean {
  return distance(a, b, moves) === 1;
}

/** The direction of the single step from one square to another, if there is one. */
export function directionTo(from: Square, to: Square): Direction | undefined {
  return DIRECTIONS[8].find((direction) => sameSquare(toward(from, direction), to));
}

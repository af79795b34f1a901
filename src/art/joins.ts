/** The sides on which a tile runs on into a piece like itself. */
export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
/** Both sides are joined but the corner between is open, so the neighbour shows its face there. */
export const NOTCH_EAST = 16;
export const NOTCH_WEST = 32;

/** Every join that can occur, in the order of a set's tiles. The first sixteen have no notch. */
export const JOINS: readonly number[] = Array.from({ length: 64 }, (_, join) => join).filter(
  (join) =>
    (!(join & NOTCH_EAST) || (join & SOUTH && join & EAST)) && (!(join & NOTCH_WEST) || (join & SOUTH && join & WEST)),
);

/** The sides of the four squares of a two-by-two block, in reading order. */
export const SQUARE = [EAST | SOUTH, SOUTH | WEST, NORTH | EAST, NORTH | WEST];

/** Whether the piece so many rows down and columns right is of the same kind. */
export type Alike = (down: number, right: number) => boolean;

export function sidesOf(alike: Alike): number {
  return (alike(-1, 0) ? NORTH : 0) | (alike(0, 1) ? EAST : 0) | (alike(1, 0) ? SOUTH : 0) | (alike(0, -1) ? WEST : 0);
}

/** The place in JOINS of a wall or a house. */
export function joinOf(alike: Alike): number {
  const notched = (right: number): boolean => alike(1, 0) && alike(0, right) && !alike(1, right);
  return JOINS.indexOf(sidesOf(alike) | (notched(1) ? NOTCH_EAST : 0) | (notched(-1) ? NOTCH_WEST : 0));
}

/** The place of a house in its set: its sides, or past those, its quarter of a block of just two by two. */
export function houseOf(alike: Alike): number {
  const sides = sidesOf(alike);
  const quarter = SQUARE.indexOf(sides);
  const sidesAt = (at: number): number =>
    sidesOf((down, right) => alike(down + (at >> 1) - (quarter >> 1), right + (at & 1) - (quarter & 1)));
  return quarter >= 0 && SQUARE.every((wanted, at) => sidesAt(at) === wanted) ? 16 + quarter : sides;
}

/** The corners at which both sides are joined but the square between is not: 1 and 2 at the top, 4 and 8 below. */
export function nooksOf(alike: Alike): number {
  const nook = (down: number, right: number): number =>
    Number(alike(down, 0) && alike(0, right) && !alike(down, right));
  return nook(-1, -1) + 2 * nook(-1, 1) + 4 * nook(1, -1) + 8 * nook(1, 1);
}

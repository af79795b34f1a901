/** The sides on which a tile is joined to a piece of the same kind. */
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
export const BLOCK_SIDES = [EAST | SOUTH, SOUTH | WEST, NORTH | EAST, NORTH | WEST];

/** Whether the piece so many rows down and columns right is of the same kind. */
export type SamePiece = (down: number, right: number) => boolean;

export function sidesOf(same: SamePiece): number {
  return (same(-1, 0) ? NORTH : 0) | (same(0, 1) ? EAST : 0) | (same(1, 0) ? SOUTH : 0) | (same(0, -1) ? WEST : 0);
}

/** The index of a wall's tile in its set, which is its index in JOINS. */
export function wallIndex(same: SamePiece): number {
  const notched = (right: number): boolean => same(1, 0) && same(0, right) && !same(1, right);
  return JOINS.indexOf(sidesOf(same) | (notched(1) ? NOTCH_EAST : 0) | (notched(-1) ? NOTCH_WEST : 0));
}

/** The index of a house's tile: 0 to 15 by its joined sides, or 16 to 19 in a house of exactly two by two. */
export function houseIndex(same: SamePiece): number {
  const sides = sidesOf(same);
  const quarter = BLOCK_SIDES.indexOf(sides);
  const sidesAt = (at: number): number =>
    sidesOf((down, right) => same(down + (at >> 1) - (quarter >> 1), right + (at & 1) - (quarter & 1)));
  return quarter >= 0 && BLOCK_SIDES.every((wanted, at) => sidesAt(at) === wanted) ? 16 + quarter : sides;
}

/** The corners at which both sides are joined but the square between is not: 1 and 2 at the top, 4 and 8 below. */
export function innerCornersOf(same: SamePiece): number {
  const isInner = (down: number, right: number): number =>
    Number(same(down, 0) && same(0, right) && !same(down, right));
  return isInner(-1, -1) + 2 * isInner(-1, 1) + 4 * isInner(1, -1) + 8 * isInner(1, 1);
}

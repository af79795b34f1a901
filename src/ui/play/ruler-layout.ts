// Keeps the numbers over the board clear of one another. Lengths are in CSS pixels.
import type { AreaSize, Size } from './fit.ts';

/** The width of a digit, and the least space between two numbers, as shares of the type's size. */
const DIGIT = 0.65;
const GAP = 0.5;
const [SMALL_TYPE, LARGE_TYPE] = [11, 13];

/** What the row numbers take of the board's width, and the column numbers of its height. */
export function rulerRoom({ rows }: AreaSize): Size {
  return { width: Math.ceil(Math.max(2, `${rows}`.length) * DIGIT * LARGE_TYPE) + 1, height: LARGE_TYPE + 1 };
}

export function typeSize(square: number): number {
  return square < 32 ? SMALL_TYPE : LARGE_TYPE;
}

/** How much of a ruler each of its numbers needs. */
export function numberLength(ruler: keyof AreaSize, count: number, square: number): number {
  return typeSize(square) * (ruler === 'rows' ? 1 : `${count}`.length * DIGIT + GAP);
}

/** Whether a ruler shows a number. It has the hero's, and every first, second or fifth that keeps clear of that. */
export function showsNumber(number: number, heroAt: number, square: number, length: number): boolean {
  const step = [1, 2].find((each) => each * square >= length) ?? 5;
  return number === heroAt || (number % step === 0 && Math.abs(number - heroAt) * square >= length);
}

/** The type's size and the width of a label of odds, such as 62.9. */
export function labelSize(square: number): { type: number; width: number } {
  const type = Math.round(Math.min(18, Math.max(SMALL_TYPE, square / 2.8)));
  return { type, width: Math.ceil(type * (3 * DIGIT + GAP)) };
}

/**
 * The middles of labels that lie `offsets` columns from the hero, who is at `heroX` on the board. Labels that are wider
 * than a square spread out from the hero, and move together as far as they must to stay on the board.
 */
export function labelCenters(offsets: readonly number[], heroX: number, boardWidth: number, square: number): number[] {
  const { width } = labelSize(square);
  const centers = offsets.map((offset) => heroX + offset * Math.max(square, width + 1));
  const pastLeft = Math.max(0, width / 2 - Math.min(...centers));
  const pastRight = Math.max(0, Math.max(...centers) + width / 2 - boardWidth);
  return centers.map((center) => center + pastLeft - pastRight);
}

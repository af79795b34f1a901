// How large the squares are, given the room. Lengths are in CSS pixels unless they say otherwise.
import { HEADROOM } from '../../game/page.ts';

/** The side of a tile in art pixels. Repeated here so that the page can be laid out before the art arrives. */
export const SQUARE = 16;
/** The line between the overview and the close-up. */
export const DIVIDER = 2;

/** One view of everything is easier to read than two, until its squares are smaller than the art was drawn. */
const MIN_SQUARE_PX = SQUARE;
/** The share of a square's size that must be left after making every art pixel a whole number of device pixels. */
const MIN_WHOLE_SHARE = 0.9;
/** An area with fewer rows or columns is fitted as if it had this many, which leaves its animations some room. */
const MIN_SIDE = 5;
const CLOSE_UP_SQUARE_PX = 36;
/** The hero and three squares each way, with an art pixel at each end since the camera moves by whole ones. */
const CLOSE_UP_SIDE = 7 + 2 / SQUARE;
/** Keeps a size that fits exactly from being rounded down. */
const EPSILON = 1e-6;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface AreaSize {
  readonly rows: number;
  readonly cols: number;
}

export interface Fit {
  /** Device pixels to an art pixel. It may have a fraction, but a square is a whole number of device pixels. */
  readonly zoom: number;
  /** Present when the board can only be a close-up: the overview's size, and its side of the board. */
  readonly overview: (Size & { readonly beside: boolean }) | null;
}

/** `rulers` is what the row numbers take of the room's width, and the column numbers of its height. */
export function fitArea(room: Size, area: AreaSize, ratio: number, rulers: Size): Fit {
  const board = less(room, rulers);
  if (largestSquare(board, area) + EPSILON < MIN_SQUARE_PX) {
    const [above, beside] = [split(room, area, ratio, rulers, false), split(room, area, ratio, rulers, true)];
    return beside.zoom * beside.overview.width > above.zoom * above.overview.width ? beside : above;
  }
  const cap = Math.max(CLOSE_UP_SQUARE_PX, Math.min(room.width, room.height) / MIN_SIDE);
  const withHeadroom = Math.max(MIN_SQUARE_PX, room.height / (area.rows + HEADROOM / SQUARE));
  const largest = Math.min(largestSquare(board, area), withHeadroom, cap);
  // Measured against the bare room, so that rulers, headroom and rounding together cost no more than the share.
  return { zoom: zoomFor(largest, Math.min(largestSquare(room, area), cap), ratio), overview: null };
}

/** The Title's picture keeps about the same number of art pixels on every screen. */
export function titleZoom({ width, height }: Size, ratio: number): number {
  return Math.max(1, Math.round(Math.max(2.6, Math.sqrt(width * height) / 260) * ratio));
}

/** Gives the overview up to half of the room, but never what the close-up needs, and the close-up the rest. */
function split(room: Size, area: AreaSize, ratio: number, rulers: Size, beside: boolean): Fit & { overview: Size } {
  const axis = beside ? 'width' : 'height';
  const without = (length: number): Size => less(room, { width: 0, height: 0, [axis]: length + DIVIDER });
  const forCloseUp = Math.max(room[axis] / 2, rulers[axis] + CLOSE_UP_SIDE * MIN_SQUARE_PX);
  const small = largestSquare(without(forCloseUp), area);
  const overview = { width: small * area.cols, height: small * area.rows, beside };
  const closeUp = less(without(overview[axis]), rulers);
  const largest = largestSquare(closeUp, { rows: CLOSE_UP_SIDE, cols: CLOSE_UP_SIDE });
  const usual = Math.max(1, Math.round((CLOSE_UP_SQUARE_PX * ratio) / SQUARE));
  return { zoom: Math.min(usual, zoomFor(largest, largest, ratio)), overview };
}

/** The zoom for squares of at most `largest`: a whole one if that comes near enough to `ideal`. */
function zoomFor(largest: number, ideal: number, ratio: number): number {
  const zoom = Math.floor(largest * ratio + EPSILON) / SQUARE;
  const wholeSquare = (Math.floor(zoom) * SQUARE) / ratio;
  const nearEnough = wholeSquare + EPSILON >= Math.max(MIN_SQUARE_PX, ideal * MIN_WHOLE_SHARE);
  // In no room at all, a smaller zoom would only make the canvas huge.
  return Math.max(nearEnough ? Math.floor(zoom) : zoom, Math.ceil((SQUARE * ratio) / 2) / SQUARE);
}

function largestSquare({ width, height }: Size, { rows, cols }: AreaSize): number {
  return Math.max(0, Math.min(width / cols, height / rows));
}

function less(room: Size, taken: Size): Size {
  return { width: room.width - taken.width, height: room.height - taken.height };
}

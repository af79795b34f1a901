// How large the squares are, given the room.

/** The side of a tile in art pixels. Repeated here so that the page can be laid out before the art arrives. */
export const SQUARE = 16;
/** In CSS pixels: room for the row and column numbers. */
export const RULER = 13;

const MIN_SQUARE_PX = 20;
const MAX_SQUARE_PX = 96;
const CLOSE_UP_SQUARE_PX = 36;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Fit {
  /** Device pixels to an art pixel. */
  readonly zoom: number;
  /** Present when the board can only be a close-up: the overview's size in CSS pixels, and its side of the board. */
  readonly overview: (Size & { readonly beside: boolean }) | null;
}

export function fitArea(room: Size, rows: number, cols: number, ratio: number): Fit {
  const square = Math.min((room.width - RULER) / cols, (room.height - RULER) / rows, MAX_SQUARE_PX);
  // The tiny addition keeps a size that fits exactly from being rounded down.
  const zoom = Math.floor((square * ratio) / SQUARE + 1e-6);
  if ((zoom * SQUARE) / ratio >= MIN_SQUARE_PX) return { zoom, overview: null };
  const above = Math.min(room.width / cols, (room.height * 0.56) / rows);
  const atSide = Math.min((room.width * 0.45) / cols, room.height / rows);
  const beside = room.width > room.height && atSide > above * 0.75;
  const overviewSquare = beside ? atSide : above;
  return {
    zoom: Math.max(1, Math.round((CLOSE_UP_SQUARE_PX * ratio) / SQUARE)),
    overview: { width: overviewSquare * cols, height: overviewSquare * rows, beside },
  };
}

/** The Title's picture keeps about the same number of art pixels on every screen. */
export function titleZoom({ width, height }: Size, ratio: number): number {
  return Math.max(1, Math.round(Math.max(2.6, Math.sqrt(width * height) / 260) * ratio));
}

import type { Square } from '../../engine/squares.ts';
import type { Camera } from './camera.ts';

/** How far a picture on one square can reach beyond it: so many squares, and then so many CSS pixels. */
const REACH = { squares: 1, pixels: 16 };

/** What a frame shows, besides its pieces. */
export interface FrameContents {
  /** What may lie anywhere in the view, such as the camera's place. Each is compared with `===`. */
  readonly everywhere: readonly unknown[];
  /** What lies on one square, such as the cursor. */
  readonly marks: readonly (readonly [name: string, square: Square])[];
}

export type Box = readonly [x: number, y: number, width: number, height: number];

/** Finds the part of the view that differs from the last frame. Drawing all of a large area takes much of a frame. */
export class DirtyRegion {
  #everywhere: readonly unknown[] | null = null;
  #marks = new Map<string, Square>();

  /** Call it when the canvas has been wiped. */
  reset(): void {
    this.#everywhere = null;
  }

  /** `changed` are the squares with another piece or other tiles. The box is in device pixels. */
  next(contents: FrameContents, changed: readonly Square[], camera: Camera, pixelRatio: number): Box | 'all' | 'none' {
    const [oldEverywhere, oldMarks] = [this.#everywhere, this.#marks];
    const marks = new Map(contents.marks.map(([name, square]) => [`${name} ${square.row} ${square.col}`, square]));
    [this.#everywhere, this.#marks] = [contents.everywhere, marks];
    if (!oldEverywhere || contents.everywhere.some((each, index) => each !== oldEverywhere[index])) return 'all';

    const changedMarks = [...oldMarks, ...marks].filter(([key]) => oldMarks.has(key) !== marks.has(key));
    const squares = [...changed, ...changedMarks.map(([, square]) => square)];
    if (squares.length === 0) return 'none';
    const extreme = (pick: (a: number, b: number) => number): Square =>
      squares.reduce((a, b) => ({ row: pick(a.row, b.row), col: pick(a.col, b.col) }));
    const [first, last] = [camera.cornerOf(extreme(Math.min)), camera.cornerOf(extreme(Math.max))];
    const reach = REACH.squares * camera.squareSize + REACH.pixels * pixelRatio;
    // Whole pixels, so that the edge of a clip is not blended.
    const [x, y] = [Math.floor(first.x - reach), Math.floor(first.y - reach)];
    const end = (corner: number): number => Math.ceil(corner + camera.squareSize + reach);
    return [x, y, end(last.x) - x, end(last.y) - y];
  }
}

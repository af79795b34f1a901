// What the editor draws over an area, in device pixels: its grid, its passages' numbers, its problems and the cursor.
import { PALETTE } from '../art/palette.ts';
import { type Grid, sizeOf } from '../engine/grid.ts';
import type { Square } from '../engine/squares.ts';
import type { Camera } from './camera.ts';
import type { Finding } from './report.ts';

/** In CSS pixels: with smaller squares, lines would hide the tiles. */
const SMALLEST_RULED = 12;

const SIGNS = {
  error: { colour: PALETTE.blood, ink: PALETTE.white, sign: '×' },
  warning: { colour: PALETTE.gold, ink: PALETTE.ink, sign: '!' },
  note: { colour: PALETTE.sky, ink: PALETTE.ink, sign: 'i' },
} as const;

export class Overlays {
  readonly #context: CanvasRenderingContext2D;
  readonly #camera: Camera;
  /** One CSS pixel, in whole device pixels. */
  readonly #dot: number;

  constructor(context: CanvasRenderingContext2D, camera: Camera, ratio: number) {
    this.#context = context;
    this.#camera = camera;
    this.#dot = Math.max(1, Math.round(ratio));
  }

  /** Rules the area into squares, and dims what lies outside it. */
  grid(map: Grid): void {
    const context = this.#context;
    const { x, y, side } = this.#camera;
    const { rows, cols } = sizeOf(map);
    context.fillStyle = `${PALETTE.ink}80`;
    context.beginPath();
    context.rect(0, 0, context.canvas.width, context.canvas.height);
    context.rect(x, y, cols * side, rows * side);
    context.fill('evenodd');
    if (side < SMALLEST_RULED * this.#dot) return;
    context.fillStyle = `${PALETTE.ink}30`;
    for (let col = 1; col < cols; col++) context.fillRect(x + col * side, y, this.#dot, rows * side);
    for (let row = 1; row < rows; row++) context.fillRect(x, y + row * side, cols * side, this.#dot);
  }

  /** The two ends of a passage bear the same number. */
  pair(square: Square, number: number): void {
    if (this.#camera.side >= SMALLEST_RULED * this.#dot)
      this.#badge(square, `${number}`, PALETTE.ink, PALETTE.white, 1);
  }

  finding(square: Square, severity: Finding['severity']): void {
    const { colour, ink, sign } = SIGNS[severity];
    this.#ring(square, colour);
    this.#badge(square, sign, colour, ink, 0);
  }

  cursor(square: Square): void {
    this.#ring(square, PALETTE.white);
  }

  /** Shows how much of the area is out of view, as scroll bars would. */
  thumbs(map: Grid): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    const { x, y, side } = this.#camera;
    const { rows, cols } = sizeOf(map);
    const thick = 4 * this.#dot;
    context.fillStyle = `${PALETTE.parchment}c0`;
    const [across, down] = [width / (cols * side), height / (rows * side)];
    if (across < 1) context.fillRect(-x * across, height - 1.5 * thick, width * across, thick);
    if (down < 1) context.fillRect(width - 1.5 * thick, -y * down, thick, height * down);
  }

  #ring(square: Square, colour: string): void {
    const context = this.#context;
    const { x, y } = this.#camera.cornerOf(square);
    for (const [style, dots] of [[PALETTE.ink, 4] as const, [colour, 2] as const]) {
      context.strokeStyle = style;
      context.lineWidth = dots * this.#dot;
      context.strokeRect(Math.round(x), Math.round(y), this.#camera.side, this.#camera.side);
    }
  }

  /** In the square's top left corner (0) or its bottom right (1). */
  #badge(square: Square, text: string, colour: string, ink: string, corner: 0 | 1): void {
    const context = this.#context;
    const { side } = this.#camera;
    const size = Math.round(Math.max(11 * this.#dot, side * 0.34));
    const { x, y } = this.#camera.cornerOf(square);
    const inset = corner ? side - size : Math.min(0, side / 2 - size);
    context.fillStyle = colour;
    context.fillRect(x + inset, y + inset, size, size);
    context.fillStyle = ink;
    context.font = `bold ${size * 0.9}px Atkinson, sans-serif`;
    context.textAlign = 'center';
    context.fillText(text, x + inset + size / 2, y + inset + size * 0.8, size);
  }
}

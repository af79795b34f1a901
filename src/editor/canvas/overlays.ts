// What the editor draws over an area, in device pixels: its grid, its passages' labels, its problems and the cursor.
import { PALETTE } from '../../art/palette.ts';
import { type Grid, sizeOf } from '../../engine/grid.ts';
import type { Square } from '../../engine/squares.ts';
import type { Diagnostic } from '../model/check-result.ts';
import type { Camera } from './camera.ts';

/** In CSS pixels: with smaller squares, lines would hide the tiles. */
const MIN_GRID_SQUARE = 12;

const BADGES = {
  error: { colour: PALETTE.blood, textColour: PALETTE.white, sign: '×' },
  warning: { colour: PALETTE.gold, textColour: PALETTE.ink, sign: '!' },
  note: { colour: PALETTE.sky, textColour: PALETTE.ink, sign: 'i' },
  tip: { colour: PALETTE.parchment, textColour: PALETTE.ink, sign: '?' },
} as const;

export class Overlays {
  readonly #context: CanvasRenderingContext2D;
  readonly #camera: Camera;
  /** One CSS pixel, in whole device pixels. */
  readonly #cssPixel: number;
  readonly #fontFamily: string;

  constructor(context: CanvasRenderingContext2D, camera: Camera, pixelRatio: number) {
    this.#context = context;
    this.#camera = camera;
    this.#cssPixel = Math.max(1, Math.round(pixelRatio));
    this.#fontFamily = getComputedStyle(context.canvas).getPropertyValue('--text');
  }

  /** Draws the lines between squares, and dims what lies outside the area. */
  grid(map: Grid): void {
    const context = this.#context;
    const { x, y, squareSize: side } = this.#camera;
    const { rows, cols } = sizeOf(map);
    context.fillStyle = `${PALETTE.ink}80`;
    context.beginPath();
    context.rect(0, 0, context.canvas.width, context.canvas.height);
    context.rect(x, y, cols * side, rows * side);
    context.fill('evenodd');
    if (side < MIN_GRID_SQUARE * this.#cssPixel) return;
    context.fillStyle = `${PALETTE.ink}30`;
    for (let col = 1; col < cols; col++) context.fillRect(x + col * side, y, this.#cssPixel, rows * side);
    for (let row = 1; row < rows; row++) context.fillRect(x, y + row * side, cols * side, this.#cssPixel);
  }

  /** The two ends of a passage show the same label. */
  passageLabel(square: Square, label: string): void {
    if (this.#camera.squareSize >= MIN_GRID_SQUARE * this.#cssPixel)
      this.#badge(square, label.slice(0, 3), PALETTE.ink, PALETTE.white, 'bottom-right');
  }

  diagnostic(square: Square, severity: Diagnostic['severity']): void {
    const { colour, textColour, sign } = BADGES[severity];
    // A tip is no fault, so it is marked more quietly.
    if (severity !== 'tip') this.#outline(square, colour);
    this.#badge(square, sign, colour, textColour, 'top-left');
  }

  cursor(square: Square): void {
    this.#outline(square, PALETTE.white);
  }

  /** These only show how much of the area is out of view. They cannot be dragged. */
  scrollBars(map: Grid): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    const { x, y, squareSize: side } = this.#camera;
    const { rows, cols } = sizeOf(map);
    const thickness = 4 * this.#cssPixel;
    context.fillStyle = `${PALETTE.parchment}c0`;
    const [across, down] = [width / (cols * side), height / (rows * side)];
    if (across < 1) context.fillRect(-x * across, height - 1.5 * thickness, width * across, thickness);
    if (down < 1) context.fillRect(width - 1.5 * thickness, -y * down, thickness, height * down);
  }

  #outline(square: Square, colour: string): void {
    const context = this.#context;
    const { x, y } = this.#camera.cornerOf(square);
    for (const [style, width] of [[PALETTE.ink, 4] as const, [colour, 2] as const]) {
      context.strokeStyle = style;
      context.lineWidth = width * this.#cssPixel;
      context.strokeRect(Math.round(x), Math.round(y), this.#camera.squareSize, this.#camera.squareSize);
    }
  }

  #badge(square: Square, text: string, colour: string, textColour: string, corner: 'top-left' | 'bottom-right'): void {
    const context = this.#context;
    const side = this.#camera.squareSize;
    const size = Math.round(Math.max(11 * this.#cssPixel, side * 0.34));
    const { x, y } = this.#camera.cornerOf(square);
    const inset = corner === 'bottom-right' ? side - size : Math.min(0, side / 2 - size);
    context.fillStyle = colour;
    context.fillRect(x + inset, y + inset, size, size);
    context.fillStyle = textColour;
    context.font = `bold ${size * 0.9}px ${this.#fontFamily}`;
    context.textAlign = 'center';
    context.fillText(text, x + inset + size / 2, y + inset + size * 0.8, size);
  }
}

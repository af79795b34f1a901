import { PALETTE } from '../../art/palette.ts';
import type { Rectangle } from '../model/rectangles.ts';
import type { Camera } from './camera.ts';

/** A tint with a dashed edge, in device pixels. */
export function drawSelection(context: CanvasRenderingContext2D, camera: Camera, rectangle: Rectangle): void {
  const { x, y } = camera.cornerOf(rectangle);
  const box = [x, y, rectangle.cols * camera.squareSize, rectangle.rows * camera.squareSize] as const;
  context.save();
  context.fillStyle = `${PALETTE.flame}30`;
  context.fillRect(...box);
  context.strokeStyle = PALETTE.ink;
  context.lineWidth = 4 * devicePixelRatio;
  context.strokeRect(...box);
  context.strokeStyle = PALETTE.flame;
  context.lineWidth = 2 * devicePixelRatio;
  context.setLineDash([6 * devicePixelRatio, 4 * devicePixelRatio]);
  context.strokeRect(...box);
  context.restore();
}

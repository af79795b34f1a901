import type { Bounds, Colour } from '../../art/campaign-map/brush.ts';
import { noise } from '../../art/noise.ts';
import { PALETTE } from '../../art/palette.ts';
import type { Placing, Sheet } from '../../art/story/sheet.ts';
import { canvasBrush } from '../campaign-map/canvas-brush.ts';
import { h } from '../kit/dom.ts';

function clipTo(
  context: CanvasRenderingContext2D,
  { top, bottom }: Bounds,
  oval: NonNullable<Placing['within']>,
): void {
  context.beginPath();
  for (let y = top; y < bottom; y++) {
    const half = Math.round(Math.sqrt(oval.radius ** 2 - (2 * (y - oval.y)) ** 2) - noise(y / 2, 0) * 12);
    if (half > 0) context.rect(oval.x - half, y, 2 * half, 1);
  }
  context.clip();
}

/** Sizes a canvas to the bounds, and gives the sheet that paints on it. Each layer is kept in a canvas of its own. */
export function canvasSheet(canvas: HTMLCanvasElement, atlas: ImageBitmap, bounds: Bounds): Sheet {
  const { left, top, right, bottom } = bounds;
  Object.assign(canvas, { width: right - left, height: bottom - top });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const layers = new Map<string, HTMLCanvasElement>();
  const shift = (x: number, y: number): void => context.setTransform(1, 0, 0, 1, x - left, y - top);
  shift(0, 0);
  context.imageSmoothingEnabled = false;

  function paintLayer(paint: (sheet: Sheet) => void, light?: Colour): HTMLCanvasElement {
    const layer = h('canvas');
    paint(canvasSheet(layer, atlas, bounds));
    if (!light) return layer;
    const lit = h('canvas', { width: layer.width, height: layer.height });
    const mixer = lit.getContext('2d') as CanvasRenderingContext2D;
    mixer.fillStyle = PALETTE[light];
    mixer.fillRect(0, 0, lit.width, lit.height);
    // The second clears the light from wherever the layer is empty.
    for (const operation of ['multiply', 'destination-in'] as const) {
      mixer.globalCompositeOperation = operation;
      mixer.drawImage(layer, 0, 0);
    }
    return lit;
  }

  return {
    ...bounds,
    ...canvasBrush(canvas, atlas),
    shift,
    layer(name, paint, { x = 0, y = 0, opacity = 1, light, within, turn } = {}): void {
      const layer = layers.get(name) ?? paintLayer(paint, light);
      layers.set(name, layer);
      context.save();
      context.globalAlpha = opacity;
      if (within) clipTo(context, bounds, within);
      context.translate(Math.round(x), Math.round(y));
      if (turn) {
        context.translate(turn.x, turn.y);
        context.rotate(turn.by);
        context.translate(-turn.x, -turn.y);
      }
      context.drawImage(layer, left, top);
      context.restore();
    },
  };
}

import type { Brush } from '../../art/campaign-map/brush.ts';
import { ATLAS_COLUMNS, FRAMES, TILE } from '../../art/frames.ts';
import { PALETTE } from '../../art/palette.ts';

export function canvasBrush(canvas: HTMLCanvasElement, atlas: ImageBitmap): Brush {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const copy = ([left, top, width, height]: (typeof FRAMES)['ring'], x: number, y: number): void =>
    context.drawImage(atlas, left, top, width, height, x, y, width, height);
  return {
    tile: (index, x, y) =>
      copy([(index % ATLAS_COLUMNS) * TILE, Math.floor(index / ATLAS_COLUMNS) * TILE, TILE, TILE], x, y),
    frame(name, x, y, flip): void {
      if (flip) context.scale(-1, 1);
      copy(FRAMES[name], flip ? -x - FRAMES[name][2] : x, y);
      if (flip) context.scale(-1, 1);
    },
    fill(colour, x, y, width = 1, height = 1, opacity = 1): void {
      context.fillStyle = PALETTE[colour];
      context.globalAlpha = opacity;
      context.fillRect(x, y, width, height);
      context.globalAlpha = 1;
    },
  };
}

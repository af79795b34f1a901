// Keeps every art pixel sharp and of one size.
import Phaser from 'phaser';
import type { CanvasLayout } from '../../game/page.ts';
import { EnlargedCanvas } from './enlarged-canvas.ts';

const enlargements = new WeakMap<Phaser.Game, EnlargedCanvas>();

/**
 * The first length from `pixels` up that is also a whole number of CSS pixels. Any other is rounded by the layout,
 * which leaves one row or column of the art a device pixel short.
 */
function wholeInCss(pixels: number, scale: number): number {
  const lengths = Array.from({ length: 32 }, (_, more) => pixels + more);
  return lengths.find((length) => Math.abs(length * scale - Math.round(length * scale)) < 1e-3) ?? pixels;
}

/** The least that keeps the blend between two art pixels too thin to see: 1.5 device pixels, or 2 on a fine screen. */
function enlargementFor({ zoom, ratio }: CanvasLayout): number {
  return Math.max(2, Math.ceil(zoom / (ratio < 2 ? 1.5 : 2)));
}

/** A small canvas is cheap to fill. CSS enlarges it by a whole zoom, and EnlargedCanvas helps with any other. */
export function fitCanvas({ game }: Phaser.Scene, layout: CanvasLayout): void {
  const scale = layout.zoom / layout.ratio;
  const whole = Number.isInteger(layout.zoom);
  const length = (pixels: number): number => (whole ? wholeInCss(pixels, scale) : pixels);
  const [width, height] = [length(layout.width), length(layout.height)];
  if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
  const enlarged = enlargements.get(game) ?? new EnlargedCanvas(game);
  enlargements.set(game, enlarged);
  const shown = enlarged.show(whole ? 1 : enlargementFor(layout));
  shown.style.cssText = `width:${width * scale}px;height:${height * scale}px`;
  shown.style.margin = `${Math.round(layout.y * scale)}px 0 0 ${Math.round(layout.x * scale)}px`;
}

/**
 * Draws everything on whole pixels, wherever a tween or a shake has put it. Phaser's `roundPixels` will not do: with
 * it the Canvas renderer draws each image half a pixel too large, and still leaves seams between tiles.
 */
export function snapToPixels(camera: Phaser.Cameras.Scene2D.Camera): void {
  camera.on(Phaser.Cameras.Scene2D.Events.PRE_RENDER, () => {
    const { matrixCombined: matrix } = camera;
    matrix.e = Math.round(matrix.e);
    matrix.f = Math.round(matrix.f);
    Object.assign(camera, { renderRoundPixels: true });
  });
}

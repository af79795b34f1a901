// Keeps every art pixel sharp and of one size.
import Phaser from 'phaser';
import type { CanvasLayout } from '../../game/page.ts';

/**
 * The first length from `pixels` up that is also a whole number of CSS pixels. Any other is rounded by the layout,
 * which leaves one row or column of the art a device pixel short.
 */
function wholeInCss(pixels: number, scale: number): number {
  const lengths = Array.from({ length: 32 }, (_, more) => pixels + more);
  return lengths.find((length) => Math.abs(length * scale - Math.round(length * scale)) < 1e-3) ?? pixels;
}

/** A small canvas, enlarged by a whole number of device pixels: sharp at any ratio, and cheap to fill. */
export function fitCanvas({ game }: Phaser.Scene, layout: CanvasLayout): void {
  const scale = layout.zoom / layout.ratio;
  const [width, height] = [wholeInCss(layout.width, scale), wholeInCss(layout.height, scale)];
  if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
  game.canvas.style.cssText = `width:${width * scale}px;height:${height * scale}px`;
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

// Phaser draws and animates what is off screen too, which is most of a large area.
import type Phaser from 'phaser';
import { TILE } from '../../art/frames.ts';
import type { Point } from '../../game/page.ts';

/** Room for the largest prop, and for the camera to follow one step. */
const MARGIN = 4 * TILE;

export function isNearView(
  { scrollX, scrollY, width, height }: Phaser.Cameras.Scene2D.Camera,
  { x, y }: Point,
): boolean {
  return x > scrollX - MARGIN && x < scrollX + width + MARGIN && y > scrollY - MARGIN && y < scrollY + height + MARGIN;
}

export function drawOnlyNearView<T extends Phaser.GameObjects.GameObject & Point>(object: T): T {
  const willRender = object.willRender.bind(object);
  object.willRender = (camera: Phaser.Cameras.Scene2D.Camera): boolean =>
    isNearView(camera, object) && willRender(camera);
  return object;
}

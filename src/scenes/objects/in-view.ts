// Phaser draws and animates what is off screen too, which is most of a large area.
import type Phaser from 'phaser';
import { TILE } from '../../art/frames.ts';
import type { Point } from '../../game/page.ts';

/** In pixels: how far an actor or a mark reaches from its position, in mid-hop and in a shake too. */
export const SPRITE_REACH = 2 * TILE;

export function isNearView(
  { scrollX, scrollY, width, height }: Phaser.Cameras.Scene2D.Camera,
  { x, y }: Point,
  reach: number,
): boolean {
  return x > scrollX - reach && x < scrollX + width + reach && y > scrollY - reach && y < scrollY + height + reach;
}

export function drawOnlyNearView<T extends Phaser.GameObjects.GameObject & Point>(
  object: T,
  reach: number = SPRITE_REACH,
): T {
  const willRender = object.willRender.bind(object);
  object.willRender = (camera: Phaser.Cameras.Scene2D.Camera): boolean =>
    isNearView(camera, object, reach) && willRender(camera);
  return object;
}

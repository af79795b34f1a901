import type Phaser from 'phaser';
import { FRAMES, type FrameName } from '../../art/frames.ts';
import type { Point } from '../../game/page.ts';

/** The key of the one texture, which holds all the art. */
export const ATLAS = 'atlas';

export type Image = Phaser.GameObjects.Image;
export type Sprite = Phaser.GameObjects.Sprite;

/** Each frame's origin is the whole pixel nearest its middle, so that a frame of odd size stays sharp too. */
export function addAtlasFrames(texture: Phaser.Textures.Texture): void {
  for (const [name, [x, y, width, height]] of Object.entries(FRAMES)) {
    const frame = texture.add(name, 0, x, y, width, height) as Phaser.Textures.Frame;
    frame.customPivot = true;
    frame.pivotX = Math.floor(width / 2) / width;
    frame.pivotY = Math.floor(height / 2) / height;
  }
}

/** `scene.add.image`, with a frame name that the compiler checks. */
export function addImage(scene: Phaser.Scene, { x, y }: Point, frame: FrameName): Image {
  return scene.add.image(x, y, ATLAS, frame);
}

export function addSprite(scene: Phaser.Scene, { x, y }: Point, frame: FrameName): Sprite {
  return scene.add.sprite(x, y, ATLAS, frame);
}

import type Phaser from 'phaser';
import { FRAMES, type FrameName, TILE } from '../art/frames.ts';
import type { Square } from '../engine/squares.ts';
import type { Point } from '../game/view.ts';

export const ATLAS = 'atlas';

export type Image = Phaser.GameObjects.Image;

/** Bottom to top. Actors add their row, so that the nearer hides the further. */
export const DEPTH = {
  props: 10,
  marks: 20,
  shadows: 30,
  actors: 100,
  signs: 350,
  effects: 400,
  veil: 500,
} as const;

export function addAtlas(textures: Phaser.Textures.TextureManager, image: HTMLImageElement): void {
  const texture = textures.addImage(ATLAS, image);
  for (const [name, [x, y, width, height]] of Object.entries(FRAMES)) texture?.add(name, 0, x, y, width, height);
}

/** An image whose position is its top left corner, so that whole numbers keep it on the pixel grid. */
export function addImage(scene: Phaser.Scene, frame: FrameName, depth: number): Image {
  return scene.add.image(0, 0, ATLAS, frame).setOrigin(0).setDepth(depth);
}

export function centerOn(image: Image, { x, y }: Point): Image {
  const left = Math.round(x - image.width / 2);
  const top = Math.round(y - image.height / 2);
  return image.setPosition(left + image.displayOriginX, top + image.displayOriginY);
}

export function centerOf({ row, col }: Square): Point {
  return { x: (col - 0.5) * TILE, y: (row - 0.5) * TILE };
}

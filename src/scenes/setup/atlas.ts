import type Phaser from 'phaser';
import { FRAMES, type FrameName } from '../../art/frames.ts';
import type { Point } from '../../game/page.ts';

/** The key of the one texture, which holds all the art. */
export const ATLAS = 'atlas';

export type Image = Phaser.GameObjects.Image;
export type Sprite = Phaser.GameObjects.Sprite;

/** True only in the baseline that bench/renderers.ts builds. */
export const WEBGL = import.meta.env.MODE === 'webgl';

/** The image that each game's texture was last given. */
const inUse = new WeakMap<Phaser.Textures.TextureManager, ImageBitmap>();

export function usesAtlas(textures: Phaser.Textures.TextureManager, atlas: ImageBitmap | null): boolean {
  return inUse.get(textures) === atlas;
}

/** Makes the texture, or gives it an image with more of the art. Each picture has the same place in all of them. */
export function useAtlas(textures: Phaser.Textures.TextureManager, atlas: ImageBitmap): void {
  inUse.set(textures, atlas);
  const image = (WEBGL ? onCanvas(atlas) : atlas) as HTMLImageElement;
  if (textures.exists(ATLAS)) textures.get(ATLAS).source[0]?.updateSource(image);
  else addFrames(textures.addImage(ATLAS, image) as Phaser.Textures.Texture);
}

/** WebGL cannot flip a bitmap as it uploads it, which Phaser asks it to. */
function onCanvas(atlas: ImageBitmap): CanvasImageSource {
  const canvas = Object.assign(document.createElement('canvas'), { width: atlas.width, height: atlas.height });
  canvas.getContext('2d')?.drawImage(atlas, 0, 0);
  return canvas;
}

/** Each frame's origin is the whole pixel nearest its middle, so that a frame of odd size stays sharp too. */
function addFrames(texture: Phaser.Textures.Texture): void {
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

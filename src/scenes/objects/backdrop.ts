import type Phaser from 'phaser';
import { FRAMES } from '../../art/frames.ts';
import { type TitleBackdrop, titleBackdrop } from '../../art/title-backdrop.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { DEPTH } from './depth.ts';
import { Terrain } from './terrain.ts';

/** The Title's landscape. art/title-backdrop.ts says where each part is at each beat. */
export class Backdrop {
  readonly #plan: TitleBackdrop;
  readonly #land: Terrain;
  readonly #images: Image[];

  constructor(scene: Phaser.Scene, width: number, height: number) {
    this.#plan = titleBackdrop(width, height);
    const { terrain, look, x, y } = this.#plan.land;
    this.#images = this.#plan.sprites(0).map((sprite) => {
      const behindLand = sprite.y + (sprite.height ?? FRAMES[sprite.frame][3]) <= y + 2;
      return addImage(scene, sprite, sprite.frame).setDepth(behindLand ? DEPTH.sky : DEPTH.actors);
    });
    this.#land = new Terrain(scene, terrain, look, { rows: 0, cols: 0 }, { x, y });
    this.update(0);
  }

  update(beat: number): void {
    this.#land.update(beat);
    this.#plan.sprites(beat).forEach(({ frame, x, y, width, height, flip = false }, index) => {
      const image = this.#images[index]?.setFrame(frame).setFlipX(flip);
      // Phaser flips a frame about its origin, so a flipped one is held by its other corner.
      image?.setOrigin(0).setPosition(flip ? x + image.width : x, y);
      image?.setDisplaySize(width ?? image.width, height ?? image.height);
    });
  }

  destroy(): void {
    this.#land.destroy();
    for (const image of this.#images) image.destroy();
  }
}

import Phaser from 'phaser';
import { FRAMES } from '../art/frames.ts';
import { type TitleBackdrop, titleBackdrop } from '../art/title-backdrop.ts';
import type { CanvasLayout } from '../game/view.ts';
import { addImage, DEPTH, type Image } from './atlas.ts';
import { Terrain } from './terrain.ts';

/** The living picture behind the Title's cards. */
export class Title extends Phaser.Scene {
  #shown: { titleBackdrop: TitleBackdrop; land: Terrain; images: Image[] } | null = null;

  constructor() {
    super('Title');
  }

  build({ width, height }: CanvasLayout): void {
    this.clear();
    const picture = titleBackdrop(width, height);
    const { terrain, look, x, y } = picture.land;
    const images = picture.sprites(0).map((sprite) => {
      const behind = sprite.y + (sprite.height ?? FRAMES[sprite.frame][3]) <= y + 2;
      return addImage(this, sprite.frame, behind ? -1 : DEPTH.actors);
    });
    this.#shown = {
      titleBackdrop: picture,
      land: new Terrain(this, terrain, look, { rows: 0, cols: 0 }, { x, y }),
      images,
    };
  }

  draw(beat: number): void {
    if (!this.#shown) return;
    const { titleBackdrop, land, images } = this.#shown;
    land.animate(beat);
    titleBackdrop.sprites(beat).forEach(({ frame, x, y, width, height, flip = false }, index) => {
      const image = images[index]?.setFrame(frame).setPosition(x, y).setFlipX(flip);
      image?.setDisplaySize(width ?? image.width, height ?? image.height);
    });
  }

  clear(): void {
    this.#shown?.land.destroy();
    for (const image of this.#shown?.images ?? []) image.destroy();
    this.#shown = null;
  }
}

import type Phaser from 'phaser';
import { markSprites } from '../../art/mark-sprites.ts';
import type { Mark } from '../../engine/mark.ts';
import type { Page } from '../../game/page.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { DEPTH } from './depth.ts';
import { drawOnlyNearView } from './in-view.ts';

/** Arrows, tinted floor and routes, laid on the squares. */
export class Marks {
  readonly #scene: Phaser.Scene;
  readonly #page: Page;
  readonly #images: Image[] = [];

  constructor(scene: Phaser.Scene, page: Page) {
    this.#scene = scene;
    this.#page = page;
  }

  show(marks: readonly Mark[]): void {
    const sprites = markSprites(marks, this.#page.ascii());
    for (const spare of this.#images.splice(sprites.length)) spare.destroy();
    sprites.forEach(({ frame, x, y, quarters, alpha, overActors }, index) => {
      this.#images[index] ??= drawOnlyNearView(addImage(this.#scene, { x, y }, frame));
      this.#images[index]
        .setFrame(frame)
        .setPosition(x, y)
        .setAlpha(alpha)
        .setAngle(90 * quarters)
        // Images are reused, so the fraction is what keeps them in order.
        .setDepth((overActors ? DEPTH.marksOverActors : DEPTH.marks) + index / sprites.length);
    });
  }
}

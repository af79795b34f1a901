import type Phaser from 'phaser';
import type { FrameName } from '../art/frames.ts';
import type { Direction } from '../engine/squares.ts';
import type { Mark } from '../game/view.ts';
import { addImage, centerOf, centerOn, DEPTH, type Image } from './atlas.ts';

/** Quarter turns of the two arrows, which point east and north-east: any other angle would blur them. */
const QUARTERS: Readonly<Record<Direction, number>> = { e: 0, s: 1, w: 2, n: 3, ne: 0, se: 1, sw: 2, nw: 3 };

function frameOf(mark: Mark): FrameName {
  if (mark.type === 'omen') return `omen-${mark.monster}`;
  if (mark.type === 'hint') return mark.direction.length === 1 ? 'mark-hint' : 'mark-hint-diagonal';
  return `mark-${mark.type}`;
}

/** Omens, crosses, arrows and routes, laid on the squares. */
export class Marks {
  readonly #scene: Phaser.Scene;
  readonly #images: Image[] = [];

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
  }

  show(marks: readonly Mark[]): void {
    for (const spare of this.#images.splice(marks.length)) spare.destroy();
    marks.forEach((mark, index) => {
      this.#images[index] ??= addImage(this.#scene, frameOf(mark), DEPTH.marks).setOrigin(0.5);
      const image = this.#images[index].setFrame(frameOf(mark));
      // Advice must show even on a square where somebody stands.
      image.setDepth(['hint', 'wait', 'cursor'].includes(mark.type) ? DEPTH.signs : DEPTH.marks);
      centerOn(image, centerOf(mark.at)).setAngle(mark.type === 'hint' ? 90 * QUARTERS[mark.direction] : 0);
    });
  }
}

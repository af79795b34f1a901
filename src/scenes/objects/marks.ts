import type Phaser from 'phaser';
import type { FrameName } from '../../art/frames.ts';
import type { Direction } from '../../engine/squares.ts';
import type { Mark } from '../../game/page.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { centerOf } from './coordinates.ts';
import { DEPTH } from './depth.ts';

/** Quarter turns of the two arrows, which point east and north-east: any other angle would blur them. */
const QUARTERS: Readonly<Record<Direction, number>> = { e: 0, s: 1, w: 2, n: 3, ne: 0, se: 1, sw: 2, nw: 3 };

/** Advice must show even on a square where somebody stands. */
const DEPTHS: Readonly<Record<Mark['type'], number>> = {
  omen: DEPTH.marks,
  fatal: DEPTH.marks,
  route: DEPTH.marks,
  hint: DEPTH.advice,
  wait: DEPTH.advice,
  cursor: DEPTH.advice,
};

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
      const [at, frame] = [centerOf(mark.at), frameOf(mark)];
      this.#images[index] ??= addImage(this.#scene, at, frame);
      this.#images[index]
        .setFrame(frame)
        .setPosition(at.x, at.y)
        .setDepth(DEPTHS[mark.type])
        .setAngle(mark.type === 'hint' ? 90 * QUARTERS[mark.direction] : 0);
    });
  }
}

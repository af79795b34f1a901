import type Phaser from 'phaser';
import { hash } from '../../art/noise.ts';
import { charAt, type Grid } from '../../engine/grid.ts';
import { GROUND } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { centerOf } from './coordinates.ts';
import { DEPTH } from './depth.ts';

/** How many squares from the goal the flowers can grow. */
const REACH = 4;

/** What a win leaves on the ground: sun rays behind the goal, and flowers that thin outward from it. */
export class Victory {
  readonly #scene: Phaser.Scene;
  readonly #rays: Image;
  /** `far` runs from 0 at the goal to 1 at the furthest. */
  readonly #flowers: { readonly image: Image; readonly far: number }[] = [];

  constructor(scene: Phaser.Scene, terrain: Grid, goal: Square) {
    this.#scene = scene;
    this.#rays = addImage(scene, centerOf(goal), 'rays').setDepth(DEPTH.victory);
    for (let row = goal.row - REACH; row <= goal.row + REACH; row++) {
      for (let col = goal.col - REACH; col <= goal.col + REACH; col++) {
        const far = Math.hypot(row - goal.row, col - goal.col) / REACH;
        if (charAt(terrain, { row, col }) !== GROUND || far >= 0.4 + 0.6 * hash(col, row)) continue;
        const frame = hash(col, row, 1) < 0.5 ? 'bloom-0' : 'bloom-1';
        this.#flowers.push({ image: addImage(scene, centerOf({ row, col }), frame).setDepth(DEPTH.victory), far });
      }
    }
  }

  /** Brings it in from nothing, the nearest flowers first. */
  spread(duration: number): void {
    this.#scene.tweens.add({ targets: this.#rays.setAlpha(0), alpha: 1, duration: duration / 3 });
    for (const { image, far } of this.#flowers) {
      image.setVisible(false);
      this.#scene.time.delayedCall(0.7 * far * duration, () => image.setVisible(true));
    }
  }

  update(beat: number): void {
    // The mirror image has beams where the rays have gaps, so they seem to turn.
    this.#rays.setFlipX(beat % 4 > 1);
  }

  destroy(): void {
    this.#rays.destroy();
    for (const { image } of this.#flowers) image.destroy();
  }
}

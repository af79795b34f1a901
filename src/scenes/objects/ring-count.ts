import type Phaser from 'phaser';
import type { FrameName } from '../../art/frames.ts';
import type { Point } from '../../game/page.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { DEPTH } from './depth.ts';

const SIGNS: readonly FrameName[] = ['count-1', 'count-2', 'count-3'];
/** From the middle of the hero's square to the sign's: over a corner, so that it hides no neighbour. */
const OFFSET = { x: 9, y: -11 };

/** The sign by the hero that counts the unseen turns that are left. */
export class RingCount {
  readonly #sign: Image;

  constructor(scene: Phaser.Scene) {
    this.#sign = addImage(scene, OFFSET, 'count-3').setDepth(DEPTH.ringCount).setVisible(false);
  }

  /** At 0 there is no sign. */
  show(turns: number): void {
    const frame = SIGNS[turns - 1];
    this.#sign.setVisible(frame !== undefined).setScale(1);
    if (frame) this.#sign.setFrame(frame);
  }

  /** Draws the eye to a new number. */
  pop(duration: number): void {
    this.#sign.scene.tweens.add({ targets: this.#sign.setScale(2), scale: 1, duration, ease: 'Quad.easeIn' });
  }

  follow({ x, y }: Point): void {
    this.#sign.setPosition(x + OFFSET.x, y + OFFSET.y);
  }
}

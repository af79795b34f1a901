import type Phaser from 'phaser';
import { FRAMES, type FrameName } from '../../art/frames.ts';
import { hash } from '../../art/noise.ts';
import type { RingView } from '../../art/view.ts';
import type { Point } from '../../game/page.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { centerOf } from './coordinates.ts';
import { DEPTH } from './depth.ts';

/** Canvas has no filters, but it can blend. The first coat takes the colour out, and the second pales what is left. */
const COATS = [
  { blend: 'COLOR', colour: 'dot-stone', disc: 'disc-stone', alpha: 1 },
  { blend: 'SCREEN', colour: 'dot-sky', disc: 'disc-sky', alpha: 0.3 },
] as const;
/** On the last unseen turn, the colour has begun to come back. */
const LAST_TURN_STRENGTH = 0.6;
/** Art pixels of canvas for each streak of mist. */
const AREA_PER_WISP = 3500;
/** Further than any shake moves the canvas. */
const OVERHANG = 8;
const ORIGIN = { x: 0, y: 0 };

/** The world as the wearer of the Ring sees it: all below `DEPTH.wraithLight` is drained, and mist blows across it. */
export class WraithLight {
  readonly #scene: Phaser.Scene;
  readonly #coats: Image[];
  readonly #lastSeen: Image;
  readonly #wisps: Image[] = [];

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    this.#coats = COATS.map(({ blend, colour }) => this.#add(colour, DEPTH.wraithLight).setBlendMode(blend));
    this.#lastSeen = this.#add('mark-last-seen', DEPTH.lastSeen);
  }

  show(ring: RingView | null): void {
    const { width, height } = this.#scene.scale;
    const strength = ring?.turns === 1 ? LAST_TURN_STRENGTH : 1;
    COATS.forEach(({ colour, alpha }, index) => {
      this.#coats[index]
        ?.setFrame(colour)
        .setScrollFactor(0)
        .setPosition(-OVERHANG, -OVERHANG)
        .setDisplaySize(width + 2 * OVERHANG, height + 2 * OVERHANG)
        .setAlpha(alpha * strength)
        .setVisible(ring !== null);
    });
    const { x, y } = ring?.lastSeen ? centerOf(ring.lastSeen) : ORIGIN;
    this.#lastSeen.setPosition(x, y).setVisible(Boolean(ring?.lastSeen));
    this.#setWisps(ring ? Math.round((width * height) / AREA_PER_WISP) : 0);
  }

  /** Spreads the light out from a point to the whole canvas, or draws it back in. `show` ends either. */
  sweep({ x, y }: Point, way: 'out' | 'in', duration: number): void {
    const { left, right, top, bottom } = this.#scene.cameras.main.worldView;
    const reach = Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y)) + OVERHANG;
    const whole = (2 * reach) / FRAMES['disc-sky'][2];
    const [from, to, ease] = way === 'out' ? [0, whole, 'Quad.easeIn'] : [whole, 0, 'Quad.easeOut'];
    COATS.forEach(({ disc }, index) => {
      this.#coats[index]?.setFrame(disc).setScrollFactor(1).setPosition(x, y).setScale(from);
    });
    this.#setWisps(0);
    this.#scene.tweens.add({ targets: this.#coats, scale: to, duration, ease });
  }

  update(beat: number): void {
    const { width, height } = this.#scene.scale;
    this.#wisps.forEach((wisp, index) => {
      const speed = 2 + (index % 3);
      wisp.setPosition((hash(index, 1) * width + beat * speed) % width, hash(index, 2) * height);
    });
  }

  #setWisps(count: number): void {
    for (const spare of this.#wisps.splice(count)) spare.destroy();
    while (this.#wisps.length < count) {
      this.#wisps.push(this.#add('wisp', DEPTH.lastSeen).setScrollFactor(0).setVisible(true));
    }
  }

  #add(frame: FrameName, depth: number): Image {
    return addImage(this.#scene, ORIGIN, frame).setDepth(depth).setVisible(false);
  }
}

import Phaser from 'phaser';
import { FRAMES, type FrameName } from '../../art/frames.ts';
import { hash } from '../../art/noise.ts';
import type { RingView } from '../../art/view.ts';
import type { Point } from '../../game/page.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { centerOf } from './coordinates.ts';
import { DEPTH } from './depth.ts';

/**
 * Canvas has no filters, but it can blend. The first coat pales the land, and the second takes the colour out. The
 * drained actors stand between them, so that they keep their dark outlines.
 */
const COATS = [
  { blend: 'screen', depth: DEPTH.pallor, alpha: 0.7 },
  { blend: 'color', depth: DEPTH.drain, alpha: 1 },
] as const;
/** On the last unseen turn, the colour has begun to come back. */
const LAST_TURN_STRENGTH = 0.55;
/** Art pixels of canvas for each streak of mist. */
const AREA_PER_WISP = 3500;
/** Further than any shake moves the canvas. */
const OVERHANG = 8;
const ORIGIN = { x: 0, y: 0 };

/** Phaser's test for these modes ends after its renderer has read the result, so the renderer must be told of them. */
function withBlend(image: Image, blend: GlobalCompositeOperation): Image {
  const { blendModes } = image.scene.renderer as Phaser.Renderer.Canvas.CanvasRenderer;
  image.setBlendMode(blend.toUpperCase());
  if (image.scene.renderer.type === Phaser.CANVAS) blendModes[image.blendMode as number] = blend;
  return image;
}

/** The world as the wearer of the Ring sees it: all below `DEPTH.drain` is drained, and mist blows across it. */
export class WraithLight {
  readonly #scene: Phaser.Scene;
  readonly #coats: Image[];
  readonly #lastSeen: Image;
  readonly #wisps: Image[] = [];

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    this.#coats = COATS.map(({ blend, depth }) => withBlend(this.#add('dot-mere', depth), blend));
    this.#lastSeen = this.#add('mark-last-seen', DEPTH.lastSeen);
  }

  /** Among letters there is no mist, which would look like `~`. */
  show(ring: RingView | null, ascii: boolean): void {
    const { width, height } = this.#scene.scale;
    const strength = ring?.turns === 1 ? LAST_TURN_STRENGTH : 1;
    COATS.forEach(({ alpha }, index) => {
      this.#coats[index]
        ?.setFrame('dot-mere')
        .setScrollFactor(0)
        .setPosition(-OVERHANG, -OVERHANG)
        .setDisplaySize(width + 2 * OVERHANG, height + 2 * OVERHANG)
        .setAlpha(alpha * strength)
        .setVisible(ring !== null);
    });
    const { x, y } = ring?.lastSeen ? centerOf(ring.lastSeen) : ORIGIN;
    this.#lastSeen.setPosition(x, y).setVisible(Boolean(ring?.lastSeen));
    this.#setWisps(ring && !ascii ? Math.round((width * height) / AREA_PER_WISP) : 0);
  }

  /** Spreads the light out from a point to the whole canvas, or draws it back in. `show` ends either. */
  sweep({ x, y }: Point, way: 'out' | 'in', duration: number): void {
    const { left, right, top, bottom } = this.#scene.cameras.main.worldView;
    const reach = Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y)) + OVERHANG;
    const whole = (2 * reach) / FRAMES['disc-mere'][2];
    const [from, to, ease] = way === 'out' ? [0, whole, 'Quad.easeIn'] : [whole, 0, 'Quad.easeOut'];
    for (const coat of this.#coats) coat.setFrame('disc-mere').setScrollFactor(1).setPosition(x, y).setScale(from);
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
      this.#wisps.push(this.#add('wisp', DEPTH.pallor).setScrollFactor(0).setAlpha(0.6).setVisible(true));
    }
  }

  #add(frame: FrameName, depth: number): Image {
    return addImage(this.#scene, ORIGIN, frame).setDepth(depth).setVisible(false);
  }
}

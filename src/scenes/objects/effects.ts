import Phaser from 'phaser';
import type { FrameName } from '../../art/frames.ts';
import type { Point } from '../../game/page.ts';
import { EFFECTS, type EffectName } from '../setup/animations.ts';
import { addImage, addSprite, type Image, type Sprite } from '../setup/atlas.ts';
import { DEPTH } from './depth.ts';

/** In milliseconds. */
export interface Timing {
  readonly duration: number;
  readonly delay?: number;
}

interface Toss extends Timing {
  /** How many pixels its arc rises. */
  readonly height: number;
}

interface Spray extends Toss {
  readonly count: number;
  /** How many pixels the bits fly outward. */
  readonly spread: number;
}

/** A tween's configuration without its targets. */
type Motion = Timing & { readonly [property: string]: unknown };

/** In pixels. A wash reaches this far past the canvas, so that a shake shows no edge. */
const OVERHANG = 8;
/** Successive turns by this angle scatter points evenly, with no need of dice. */
const GOLDEN_ANGLE = 2.39996;

/** Short-lived sprites. Each appears after its delay, and destroys itself when it is done. */
export class Effects {
  readonly #scene: Phaser.Scene;
  readonly #alive = new Set<Image | Sprite>();

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
  }

  /** Plays a sprite animation once. */
  play(name: EffectName, at: Point, { duration, delay = 0 }: Timing): void {
    const sprite = this.#track(addSprite(this.#scene, at, EFFECTS[name][0]));
    sprite.once(Phaser.Animations.Events.ANIMATION_COMPLETE, () => sprite.destroy());
    sprite.play({ key: name, duration, delay, showOnStart: true });
  }

  /** Shows an image for the length of one tween. */
  tween(frame: FrameName, from: Point, motion: Motion): Image {
    const image = this.#track(addImage(this.#scene, from, frame)).setVisible(!motion.delay);
    this.#scene.tweens.add({
      ...motion,
      targets: image,
      onStart: () => image.setVisible(true),
      onComplete: () => image.destroy(),
    });
    return image;
  }

  toss(frame: FrameName, from: Point, to: Point, { height, duration, delay = 0 }: Toss): void {
    // A Bézier curve rises half as far as its middle point.
    const y = [from.y, (from.y + to.y) / 2 - 2 * height, to.y];
    this.tween(frame, from, { x: [from.x, to.x], y, interpolation: 'bezier', duration, delay });
  }

  spray(frames: readonly FrameName[], from: Point, { count, spread, height, duration, delay = 0 }: Spray): void {
    for (let bit = 0; bit < count; bit++) {
      const angle = bit * GOLDEN_ANGLE;
      const reach = spread * Math.sqrt((bit + 1) / count);
      const to = { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach * 0.6 + 3 };
      this.toss(frames[bit % frames.length] as FrameName, from, to, {
        height: height * (0.6 + (bit % 3) / 5),
        // The bits leave over the first third of the time.
        delay: delay + (duration / 3) * (((bit * 7) % count) / count),
        duration: (duration * 2) / 3,
      });
    }
  }

  /** Covers the ground with the colour of a one-pixel frame. Actors and props stand out from it. */
  wash(colour: FrameName, motion: Motion): void {
    const { width, height } = this.#scene.scale;
    this.tween(colour, { x: -OVERHANG, y: -OVERHANG }, motion)
      .setDisplaySize(width + 2 * OVERHANG, height + 2 * OVERHANG)
      .setScrollFactor(0)
      .setAlpha(0)
      .setDepth(DEPTH.wash);
  }

  /** A wash that starts at full strength and fades. */
  flash(colour: FrameName, strength: number, timing: Timing): void {
    this.wash(colour, { ...timing, alpha: { from: strength, to: 0 }, ease: 'Quad.easeOut' });
  }

  clear(): void {
    for (const effect of this.#alive) effect.destroy();
  }

  #track<T extends Image | Sprite>(effect: T): T {
    this.#alive.add(effect);
    effect.once(Phaser.GameObjects.Events.DESTROY, () => this.#alive.delete(effect));
    effect.setDepth(DEPTH.effects).setVisible(false);
    return effect;
  }
}

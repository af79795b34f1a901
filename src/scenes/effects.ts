import type Phaser from 'phaser';
import type { FrameName } from '../art/frames.ts';
import type { Point } from '../game/view.ts';
import { addImage, centerOn, DEPTH, type Image } from './atlas.ts';
import { arc, mix, type Timeline } from './timeline.ts';

export const SMOKE = ['smoke-0', 'smoke-1', 'smoke-2', 'smoke-3'] as const;
export const SPARKLE = ['sparkle-0', 'sparkle-1', 'sparkle-2', 'sparkle-3'] as const;
export const DUST = ['dust-0', 'dust-1', 'dust-2'] as const;

interface Spray {
  readonly frames: readonly FrameName[];
  readonly count: number;
  /** In pixels: how far the bits fly sideways, and how high. */
  readonly spread: number;
  readonly rise: number;
}

/** Short-lived images on a timeline. Each method takes a start and a length in ms, and returns when it ends. */
export class Effects {
  readonly #scene: Phaser.Scene;
  readonly #timeline: Timeline;
  readonly #images = new Set<Image>();

  constructor(scene: Phaser.Scene, timeline: Timeline) {
    this.#scene = scene;
    this.#timeline = timeline;
  }

  /** An image that exists only while its clip runs. */
  during(at: number, ms: number, frame: FrameName, draw: (image: Image, t: number) => void): number {
    let image: Image | undefined;
    return this.#timeline.add(at, ms, (t) => {
      if (t < 1) {
        image ??= addImage(this.#scene, frame, DEPTH.effects);
        this.#images.add(image);
        draw(image, t);
      } else if (image) {
        this.#images.delete(image);
        image.destroy();
      }
    });
  }

  flipbook(at: number, ms: number, frames: readonly [FrameName, ...FrameName[]], point: Point): number {
    return this.during(at, ms, frames[0], (image, t) => {
      centerOn(image.setFrame(frames[Math.floor(t * frames.length)] ?? frames[0]), point);
    });
  }

  throw(at: number, ms: number, frame: FrameName, from: Point, to: Point, height: number): number {
    return this.during(at, ms, frame, (image, t) => {
      centerOn(image, { x: mix(from.x, to.x, t), y: mix(from.y, to.y, t) - height * arc(t) });
    });
  }

  spray(at: number, ms: number, from: Point, { frames, count, spread, rise }: Spray): number {
    for (let bit = 0; bit < count; bit++) {
      // The golden angle scatters the bits evenly, with no dice.
      const angle = bit * 2.39996;
      const reach = spread * Math.sqrt((bit + 1) / count);
      const to = { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach * 0.6 + 3 };
      const late = (ms * ((bit * 7) % count)) / count / 3;
      this.throw(
        at + late,
        (ms * 2) / 3,
        frames[bit % frames.length] as FrameName,
        from,
        to,
        rise * (0.6 + (bit % 3) / 5),
      );
    }
    return at + ms;
  }

  /** Washes the whole canvas with a colour. Actors and props stand out from it, unless it is given a greater depth. */
  veil(
    at: number,
    ms: number,
    colour: FrameName,
    alpha: (t: number) => number,
    depth: number = DEPTH.props - 1,
  ): number {
    return this.during(at, ms, colour, (image, t) => {
      const { width, height } = this.#scene.scale;
      image.setScrollFactor(0).setDisplaySize(width, height).setDepth(depth).setAlpha(alpha(t));
    });
  }

  clear(): void {
    for (const image of this.#images) image.destroy();
    this.#images.clear();
  }
}

import Phaser from 'phaser';
import type { Grid } from '../../engine/grid.ts';
import type { CanvasLayout, Page, Point } from '../../game/page.ts';
import type { Timing } from './effects.ts';
import { scrollRange } from './scroll-range.ts';

/** World's camera. It follows the hero, and tells the page where the area lies so that taps and rulers line up. */
export class BoardCamera {
  readonly #camera: Phaser.Cameras.Scene2D.Camera;
  readonly #page: Page;
  #target: Point = { x: 0, y: 0 };

  constructor(camera: Phaser.Cameras.Scene2D.Camera, page: Page) {
    this.#camera = camera;
    this.#page = page;
    camera.on(Phaser.Cameras.Scene2D.Events.FOLLOW_UPDATE, () => this.#report());
  }

  follow(target: Point, layout: CanvasLayout, grid: Grid): void {
    const { width, height } = this.#camera;
    const { x, y } = scrollRange(layout, grid);
    const box = layout.boardBox;
    this.#target = target;
    this.#camera
      .setBounds(x[0], y[0], x[1] - x[0] + width, y[1] - y[0] + height)
      .setFollowOffset(Math.round(box.x + box.width / 2) - width / 2, Math.round(box.y + box.height / 2) - height / 2);
    this.snap();
  }

  /** Catches up with the hero now, where Phaser would wait for the next frame. Returns the scroll. */
  snap(): Point {
    const { x, y } = this.#camera.followOffset;
    this.#camera.startFollow(this.#target, false, 1, 1, x, y);
    this.#report();
    return { x: this.#camera.scrollX, y: this.#camera.scrollY };
  }

  /** A shake that starts `pixels` wide and dies away. */
  shake(pixels: number, { duration, delay = 0 }: Timing): void {
    const camera = this.#camera;
    // Phaser measures a shake as a share of the camera's size.
    const fade = (_: unknown, progress: number): unknown =>
      camera.shakeEffect.intensity.set(pixels / camera.width, pixels / camera.height).scale(1 - progress);
    camera.scene.time.delayedCall(delay, () => camera.shake(duration, 0, true, fade));
  }

  #report(): void {
    this.#page.scrolled({ x: Math.round(-this.#camera.scrollX), y: Math.round(-this.#camera.scrollY) });
  }
}

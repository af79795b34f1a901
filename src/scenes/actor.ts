import type Phaser from 'phaser';
import { type ActorChar, actorFrame, charOfFrame, type Pose } from '../art/actors.ts';
import { TILE } from '../art/frames.ts';
import type { Square } from '../engine/squares.ts';
import type { Point } from '../game/view.ts';
import { addImage, centerOf, centerOn, DEPTH, type Image } from './atlas.ts';

/** The hero or a monster: a sprite and its shadow. */
export class Actor {
  /** The centre of the square that it stands on, or a point between two. */
  at: Point = { x: 0, y: 0 };
  /** Pixels above the ground. */
  lift = 0;
  alpha = 1;
  pose: Pose = 'idle';
  /** Holds the pose at one of its frames; null follows the ambient beat. */
  stride: number | null = null;
  readonly #char: ActorChar;
  readonly #ascii: boolean;
  readonly #body: Image;
  readonly #shadow: Image;

  constructor(scene: Phaser.Scene, char: ActorChar, ascii: boolean) {
    this.#char = char;
    this.#ascii = ascii;
    this.#shadow = addImage(scene, 'shadow', DEPTH.shadows).setVisible(!ascii);
    this.#body = addImage(scene, actorFrame(char, 'idle', 0, ascii), DEPTH.actors);
  }

  stand(square: Square): void {
    this.at = centerOf(square);
    this.lift = 0;
    this.alpha = 1;
    this.pose = 'idle';
    this.stride = null;
  }

  face({ x }: Point): void {
    // A letter drawn backwards would be another letter.
    if (x !== this.at.x && !this.#ascii) this.#body.setFlipX(x < this.at.x);
  }

  draw(beat: number): void {
    const { x, y } = this.at;
    const body = this.#body.setFrame(actorFrame(this.#char, this.pose, this.stride ?? beat, this.#ascii));
    body.setPosition(Math.round(x - body.width / 2), Math.round(y + TILE / 2 - this.lift) - body.height);
    body.setAlpha(this.alpha);
    const depth = DEPTH.actors + Math.ceil(y / TILE);
    if (body.depth !== depth) body.setDepth(depth);
    centerOn(this.#shadow, { x, y: y + (TILE - this.#shadow.height) / 2 }).setAlpha(this.alpha);
  }

  /** Who the sprite shows and where, judged from the sprite alone. */
  read(): { char: ActorChar; square: Square } | null {
    const { x, y, width, height, frame, alpha } = this.#body;
    const char = charOfFrame(frame.name);
    const square = { row: Math.round((y + height) / TILE), col: Math.ceil((x + width / 2) / TILE) };
    return char && alpha > 0 ? { char, square } : null;
  }

  destroy(): void {
    this.#body.destroy();
    this.#shadow.destroy();
  }
}

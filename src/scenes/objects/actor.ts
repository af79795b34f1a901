import Phaser from 'phaser';
import { actorFrame, charOfFrame, type Pose } from '../../art/actors.ts';
import { TILE } from '../../art/frames.ts';
import type { ActorChar } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import type { Point } from '../../game/page.ts';
import { loop, POSE_BEATS, poseKey } from '../setup/animations.ts';
import { addImage, addSprite, type Sprite } from '../setup/atlas.ts';
import { centerOf, squareAt } from './coordinates.ts';
import { DEPTH } from './depth.ts';

const ORIGIN = { x: 0, y: 0 };

/** The hero or a monster: a sprite over its shadow. Its position is the centre of the square that it stands on. */
export class Actor extends Phaser.GameObjects.Container {
  readonly #char: ActorChar;
  readonly #ascii: boolean;
  readonly #idleOffset: number;
  readonly #sprite: Sprite;
  #pose: Pose | null = null;
  #lift = 0;

  /** Actors with different `idleOffset`s breathe out of step. */
  constructor(scene: Phaser.Scene, char: ActorChar, ascii: boolean, idleOffset: number) {
    super(scene);
    this.#char = char;
    this.#ascii = ascii;
    this.#idleOffset = idleOffset % POSE_BEATS;
    this.#sprite = addSprite(scene, ORIGIN, actorFrame(char, 'idle', 0, ascii));
    this.add([addImage(scene, ORIGIN, 'shadow').setVisible(!ascii), this.#sprite]);
    scene.add.existing(this);
  }

  get pose(): Pose | null {
    return this.#pose;
  }

  /** Pixels above the ground. The shadow stays below. */
  get lift(): number {
    return this.#lift;
  }

  set lift(pixels: number) {
    this.#lift = pixels;
    this.#plantFeet();
  }

  /** Stops whatever it was doing, and stands still on a square. */
  stand(square: Square): this {
    const { x, y } = centerOf(square);
    this.scene.tweens.killTweensOf(this);
    this.lift = 0;
    return this.setPosition(x, y).setAlpha(1).setPose('idle');
  }

  setPose(pose: Pose, startFrame: number = this.#idleOffset): this {
    if (pose !== this.#pose && !this.#ascii) this.#sprite.play(loop(poseKey(this.#char, pose), startFrame));
    this.#pose = pose;
    this.#plantFeet();
    return this;
  }

  face({ x }: Point): this {
    // A letter drawn backwards would be another letter.
    if (x !== this.x && !this.#ascii) this.#sprite.setFlipX(x < this.x);
    return this;
  }

  /** Keeps it in front of the actors on the rows above. */
  sortByRow(): void {
    const depth = DEPTH.actors + squareAt(this).row;
    // Any call to setDepth sorts the whole scene again.
    if (depth !== this.depth) this.setDepth(depth);
  }

  /** Who the sprite shows and where, judged from what is drawn. Null if nothing is. */
  read(): { char: ActorChar; square: Square } | null {
    const char = charOfFrame(this.#sprite.frame.name);
    const square = squareAt({ x: this.x + this.#sprite.x, y: this.y + this.#sprite.y });
    return char && this.alpha > 0 && this.visible ? { char, square } : null;
  }

  /** Poses differ in height, and all stand on the square's bottom edge. */
  #plantFeet(): void {
    this.#sprite.y = TILE / 2 - Math.ceil(this.#sprite.height / 2) - this.#lift;
  }
}

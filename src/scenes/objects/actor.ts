import Phaser from 'phaser';
import { actorFrame, charOfFrame, type Pose } from '../../art/actors.ts';
import { TILE } from '../../art/frames.ts';
import type { ActorView } from '../../art/view.ts';
import { type ActorChar, BOULDER, isHero } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import type { Point } from '../../game/page.ts';
import { EFFECTS, loop, POSE_BEATS, poseKey } from '../setup/animations.ts';
import { addImage, addSprite, type Image, type Sprite } from '../setup/atlas.ts';
import { centerOf, squareAt } from './coordinates.ts';
import { DEPTH } from './depth.ts';
import { drawOnlyNearView } from './in-view.ts';

const ORIGIN = { x: 0, y: 0 };
/** More than any area has, so that a row is a fraction of one depth. */
const ROWS = 1000;
const UNSEEN_LETTER_ALPHA = 0.8;
/** The poses that a wraith keeps while the Ring is on. */
const STRIKING: readonly Pose[] = ['attack', 'fallen', 'cheer'];

/** The hero, a monster or a boulder: a sprite over its shadow. Its position is the centre of the square that it stands on. */
export class Actor extends Phaser.GameObjects.Container {
  readonly isWraith: boolean;
  /** Where it last stood, or was sent. In a slow frame the sprite may be far behind. */
  square: Square;
  readonly #char: ActorChar;
  readonly #ascii: boolean;
  readonly #idleOffset: number;
  readonly #sprite: Sprite;
  readonly #shadow: Image;
  /** The fire behind a monster that sees the Ring. */
  readonly #blaze: Sprite | null;
  #isRingOn = false;
  #pose: Pose | null = null;
  #lift = 0;

  /** Actors with different `idleOffset`s breathe out of step. */
  constructor(scene: Phaser.Scene, { char, at, isWraith }: ActorView, ascii: boolean, idleOffset: number) {
    super(scene);
    this.isWraith = isWraith;
    this.square = at;
    this.#char = char;
    this.#ascii = ascii;
    this.#idleOffset = idleOffset % POSE_BEATS;
    this.#sprite = addSprite(scene, ORIGIN, actorFrame(char, 'idle', 0, ascii));
    this.#shadow = addImage(scene, ORIGIN, 'shadow').setVisible(!ascii);
    this.#blaze = isWraith && !isHero(char) ? addSprite(scene, ORIGIN, 'blaze-0').setVisible(false) : null;
    this.#blaze?.play(loop('blaze', idleOffset % EFFECTS.blaze.length));
    this.add([this.#shadow, this.#blaze ?? [], this.#sprite].flat());
    scene.add.existing(drawOnlyNearView(this));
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
    this.square = square;
    this.lift = 0;
    return this.setPosition(x, y).setAlpha(1).setScale(1).setAngle(0).setPose('idle');
  }

  setPose(pose: Pose, startFrame: number = this.#idleOffset): this {
    const shown = this.#isRingOn && this.isWraith && !STRIKING.includes(pose) ? 'wraith' : pose;
    const key = poseKey(this.#char, shown);
    if (key !== this.#sprite.anims.getName() && !this.#ascii) this.#sprite.play(loop(key, startFrame));
    this.#pose = pose;
    this.#plantFeet();
    return this;
  }

  /** With the Ring on, the hero is a shimmer, those that see it blaze, and the rest are drained with the land. */
  showRing(isOn: boolean): void {
    const isUnseen = isOn && isHero(this.#char);
    this.#isRingOn = isOn;
    this.#blaze?.setVisible(isOn);
    this.#shadow.setVisible(!this.#ascii && !isUnseen);
    this.#sprite.setAlpha(this.#ascii && isUnseen ? UNSEEN_LETTER_ALPHA : 1);
    this.setPose(this.#pose ?? 'idle');
  }

  face({ x }: Point): this {
    // A letter drawn backwards would be another letter, and a boulder would be lit from the wrong side.
    if (x !== this.x && !this.#ascii && this.#char !== BOULDER) this.#sprite.setFlipX(x < this.x);
    return this;
  }

  /** Keeps it in front of the actors on the rows above. */
  sortByRow(): void {
    const depth = this.#layer() + squareAt(this).row / ROWS;
    // Any call to setDepth sorts the whole scene again.
    if (depth !== this.depth) this.setDepth(depth);
  }

  /** Who the sprite shows and where, judged from what is drawn. Null if nothing is. */
  read(): { char: ActorChar; square: Square } | null {
    const char = charOfFrame(this.#sprite.frame.name);
    const square = squareAt({ x: this.x + this.#sprite.x, y: this.y + this.#sprite.y });
    return char && this.alpha > 0 && this.visible ? { char, square } : null;
  }

  #layer(): number {
    if (!this.#isRingOn) return DEPTH.actors;
    if (isHero(this.#char)) return DEPTH.unseenHero;
    return this.isWraith ? DEPTH.actors : DEPTH.drainedActors;
  }

  /** Poses differ in height, and all stand on the square's bottom edge. */
  #plantFeet(): void {
    this.#sprite.y = TILE / 2 - Math.ceil(this.#sprite.height / 2) - this.#lift;
    this.#blaze?.setY(TILE / 2 + 2 - this.#blaze.height / 2 - this.#lift);
  }
}

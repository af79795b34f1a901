import Phaser from 'phaser';
import { type FrameName, TILE } from '../art/frames.ts';
import type { Ending } from '../engine/events.ts';
import type { Square } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import { addImage, centerOf, centerOn, DEPTH, type Image } from './atlas.ts';
import { SPARKLE } from './effects.ts';
import { bloomsRound, TRIUMPH_DEPTH } from './triumph.ts';
import { above } from './turn.ts';
import type { World } from './world.ts';

/** Further than any canvas reaches. */
const FAR = 4096;
/** The radii, in squares, of the rings in which the dark closes in. */
const RINGS = [2, 2.6, 3.4];
const BAND = 2;

/** The last picture of a game, drawn over World's final board: a pool of light on how it ended. */
export class GameOver extends Phaser.Scene {
  #images: Image[] = [];
  #sparkles: Image[] = [];
  #rays: Image | null = null;

  constructor() {
    super('GameOver');
  }

  show(world: World, state: State, ending: Ending): void {
    this.clear();
    if (ending.status === 'won') {
      world.hero.pose = 'cheer';
      // These belong to World, so that they lie behind its actors.
      const lay = (frame: FrameName, square: Square): Image =>
        centerOn(addImage(world, frame, TRIUMPH_DEPTH), centerOf(square));
      this.#rays = lay('rays', ending.at);
      this.#images = [this.#rays, ...bloomsRound(state, ending.at).map(({ frame, square }) => lay(frame, square))];
      this.#sparkles = [-18, 19, 9].map((x, index) => {
        const point = above(ending.at, 10 + 7 * index);
        return centerOn(addImage(this, 'sparkle-1', DEPTH.effects), { x: point.x + x, y: point.y });
      });
      return;
    }
    for (const radius of RINGS) this.#darkenBeyond(state, radius * TILE);
    if (ending.status === 'quit') return;
    world.hero.pose = 'fallen';
    for (const index of ending.captors) {
      const [monster, actor] = [state.monsters[index], world.monster(index)];
      if (!monster || !actor) continue;
      actor.pose = 'attack';
      actor.face(world.hero.at);
      world.hero.face(actor.at);
      // A captor south of the hero would hold its sign over the hero's face.
      const sign = above(monster, monster.row > state.hero.row ? -15 : 18);
      this.#images.push(centerOn(addImage(this, 'alert', DEPTH.effects), sign));
    }
  }

  draw(world: World, beat: number): void {
    this.cameras.main.setScroll(world.cameras.main.scrollX, world.cameras.main.scrollY);
    this.#rays?.setFlipX(beat % 4 > 1);
    this.#sparkles.forEach((sparkle, index) => {
      sparkle.setFrame(SPARKLE[(beat + index) % SPARKLE.length] ?? SPARKLE[0]);
    });
  }

  clear(): void {
    for (const image of [...this.#images, ...this.#sparkles]) image.destroy();
    this.#images = [];
    this.#sparkles = [];
    this.#rays = null;
  }

  /** Shades all but a circle round the hero, in bands, since the Canvas renderer has no masks. */
  #darkenBeyond({ hero }: State, radius: number): void {
    const { x, y } = centerOf(hero);
    const reach = Math.ceil(radius / BAND) * BAND;
    const shade = (left: number, top: number, width: number, height: number): void => {
      const image = addImage(this, 'dot-ink', DEPTH.veil).setAlpha(0.17);
      this.#images.push(image.setPosition(x + left, y + top).setDisplaySize(width, height));
    };
    shade(-FAR, -reach - FAR, 2 * FAR, FAR);
    shade(-FAR, reach, 2 * FAR, FAR);
    for (let top = -reach; top < reach; top += BAND) {
      const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (top + BAND / 2) ** 2)));
      shade(-half - FAR, top, FAR, BAND);
      shade(half, top, FAR, BAND);
    }
  }
}

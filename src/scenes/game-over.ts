import Phaser from 'phaser';
import { TILE } from '../art/frames.ts';
import type { Ending } from '../engine/events.ts';
import type { Square } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { Point } from '../game/page.ts';
import { above, centerOf } from './objects/coordinates.ts';
import { isGreatGoal } from './objects/great-goal.ts';
import { loop } from './setup/animations.ts';
import { addImage, addSprite } from './setup/atlas.ts';

export interface GameOverData {
  readonly state: State;
  readonly ending: Ending;
  /** The scroll of World's camera, so that this scene's objects line up with the board below. */
  readonly scroll: Point;
}

/** The radii, in squares, of the rings in which the dark closes in. */
const RINGS = [2, 2.6, 3.4];
/** In pixels. Circles are drawn as rows of this height, since Canvas would blur a true curve. */
const BAND = 2;
/** Further than any canvas reaches. */
const FAR = 4096;

/** Launched over World when the game has ended: sparkles at a great goal, or darkness round a hero who has not won. */
export class GameOver extends Phaser.Scene {
  constructor() {
    super('GameOver');
  }

  create({ state, ending, scroll }: GameOverData): void {
    this.cameras.main.setScroll(scroll.x, scroll.y);
    switch (ending.status) {
      case 'won':
        if (isGreatGoal(ending.goal)) this.#addSparkles(ending.at);
        return;
      case 'lost':
        this.#addAlerts(state, ending.captors);
        this.#darkenAround(state.hero);
        return;
      case 'quit':
        this.#darkenAround(state.hero);
        return;
    }
    ending satisfies never;
  }

  #addSparkles(goal: Square): void {
    [-18, 19, 9].forEach((across, index) => {
      const { x, y } = above(goal, 10 + 7 * index);
      addSprite(this, { x: x + across, y }, 'sparkle-0').play(loop('sparkle', index));
    });
  }

  #addAlerts({ hero, monsters }: State, captors: readonly number[]): void {
    for (const captor of monsters.filter((_, index) => captors.includes(index))) {
      // A captor south of the hero would hold its sign over the hero's face.
      addImage(this, above(captor, captor.row > hero.row ? -15 : 18), 'alert');
    }
  }

  #darkenAround(hero: Square): void {
    const { x, y } = centerOf(hero);
    const shade = (left: number, top: number, width: number, height: number): void => {
      addImage(this, { x: x + left, y: y + top }, 'dot-ink')
        .setDisplaySize(width, height)
        .setAlpha(0.17);
    };
    for (const radius of RINGS.map((squares) => squares * TILE)) {
      const reach = Math.ceil(radius / BAND) * BAND;
      shade(-FAR, -reach - FAR, 2 * FAR, FAR);
      shade(-FAR, reach, 2 * FAR, FAR);
      for (let top = -reach; top < reach; top += BAND) {
        const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (top + BAND / 2) ** 2)));
        shade(-half - FAR, top, FAR, BAND);
        shade(half, top, FAR, BAND);
      }
    }
  }
}

import Phaser from 'phaser';
import { lookOf } from '../art/looks.ts';
import { withChar } from '../engine/grid.ts';
import { MONSTER_CHARS } from '../engine/pieces.ts';
import type { Area, Quest } from '../engine/quest.ts';
import { type State, terrainOf } from '../engine/state.ts';
import type { CanvasLayout, Point } from '../game/view.ts';
import { Actor } from './actor.ts';
import { centerOf } from './atlas.ts';
import { cornerFor, marginFor } from './camera.ts';
import { Marks } from './marks.ts';
import { Terrain } from './terrain.ts';

/** What is on stage for one area. */
interface Setting {
  readonly area: Area;
  readonly framing: CanvasLayout;
  readonly terrain: Terrain;
  readonly hero: Actor;
  /** By their index in the state's monsters. */
  readonly monsters: ReadonlyMap<number, Actor>;
}

/** The board. It can show any state from nothing; turn.ts moves its actors from one state to the next. */
export class World extends Phaser.Scene {
  readonly marks = new Marks(this);
  /** Added to the camera by a tremor. */
  shake: Point = { x: 0, y: 0 };
  #setting: Setting | null = null;

  constructor() {
    super('World');
  }

  get hero(): Actor {
    return (this.#setting as Setting).hero;
  }

  monster(index: number): Actor | undefined {
    return this.#setting?.monsters.get(index);
  }

  holds(quest: Quest, state: State): boolean {
    return this.#setting?.area === quest.areas[state.hero.area];
  }

  /** Builds the hero's area for a framing. The tilemap is kept if it still serves. */
  build(quest: Quest, state: State, framing: CanvasLayout, ascii: boolean): void {
    const area = quest.areas[state.hero.area] as Area;
    const look = ascii ? 'ascii' : lookOf(area);
    const margin = marginFor(framing, area.rows);
    const old = this.#setting;
    const covers = old && old.terrain.margin.rows >= margin.rows && old.terrain.margin.cols >= margin.cols;
    if (covers && old.area === area && old.terrain.look === look) {
      this.#setting = { ...old, framing };
      return;
    }
    this.clear();
    const monsters = new Map<number, Actor>();
    state.monsters.forEach((monster, index) => {
      if (monster.area !== state.hero.area) return;
      const actor = new Actor(this, MONSTER_CHARS[monster.kind], ascii);
      actor.stand(monster);
      actor.face(centerOf(state.hero));
      monsters.set(index, actor);
    });
    const terrain = new Terrain(this, terrainOf(state), look, margin);
    this.#setting = { area, framing, terrain, hero: new Actor(this, state.heroChar, ascii), monsters };
  }

  showTerrain(state: State, area: number = state.hero.area): void {
    this.#setting?.terrain.show(terrainOf(state, area));
  }

  show(state: State): void {
    this.showTerrain(state);
    this.hero.stand(state.hero);
    state.monsters.forEach((monster, index) => {
      this.monster(index)?.stand(monster);
    });
    this.shake = { x: 0, y: 0 };
  }

  /** Poses everything for a frame, and returns where the area's corner lies on the canvas. */
  draw(beat: number): Point {
    const { area, framing, terrain, hero, monsters } = this.#setting as Setting;
    terrain.animate(beat);
    hero.draw(beat);
    // Out of step with each other, so that a pack does not breathe as one.
    for (const [index, monster] of monsters) monster.draw(beat + index + 1);
    const corner = cornerFor(framing, area.rows, hero.at);
    this.cameras.main.setScroll(this.shake.x - corner.x, this.shake.y - corner.y);
    return corner;
  }

  /** The board as its tilemap and sprites have it. */
  read(): string[] {
    if (!this.#setting) return [];
    const { terrain, hero, monsters } = this.#setting;
    let grid: readonly string[] = terrain.read();
    for (const actor of [hero, ...monsters.values()]) {
      const seen = actor.read();
      if (seen && grid[seen.square.row - 1]) grid = withChar(grid, seen.square, seen.char);
    }
    return [...grid];
  }

  clear(): void {
    if (!this.#setting) return;
    const { terrain, hero, monsters } = this.#setting;
    for (const part of [terrain, hero, ...monsters.values()]) part.destroy();
    this.marks.show([]);
    this.#setting = null;
  }
}

import type Phaser from 'phaser';
import { isDusk, lookOf } from '../../art/looks.ts';
import { viewOf } from '../../art/view.ts';
import type { Ending } from '../../engine/events.ts';
import { withChar } from '../../engine/grid.ts';
import type { Area, Quest } from '../../engine/quest.ts';
import { snagsOf } from '../../engine/snags.ts';
import type { Square } from '../../engine/squares.ts';
import { type State, terrainOf } from '../../engine/state.ts';
import type { Page } from '../../game/page.ts';
import { BEAT_MS } from '../setup/animations.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { fitCanvas } from '../setup/canvas.ts';
import type { Actor } from './actor.ts';
import { Actors } from './actors.ts';
import { BoardCamera } from './board-camera.ts';
import { centerOf } from './coordinates.ts';
import { DEPTH } from './depth.ts';
import { Effects } from './effects.ts';
import { isGreatGoal } from './great-goal.ts';
import { Marks } from './marks.ts';
import { RingCount } from './ring-count.ts';
import { marginFor } from './scroll-range.ts';
import { Terrain } from './terrain.ts';
import { Victory } from './victory.ts';
import { WraithLight } from './wraith-light.ts';

/** World's game objects. It can show any state of its quest, whatever it showed before. */
export class Board {
  readonly scene: Phaser.Scene;
  readonly camera: BoardCamera;
  readonly marks: Marks;
  readonly effects: Effects;
  /** Darkens the tiles, and leaves the props, marks and actors bright. */
  readonly #dusk: Image;
  readonly wraithLight: WraithLight;
  readonly ringCount: RingCount;
  readonly #page: Page;
  readonly #quest: Quest;
  #actors: Actors | null = null;
  #area = 0;
  #terrain: Terrain | null = null;
  #victory: Victory | null = null;
  #elapsed = 0;

  constructor(scene: Phaser.Scene, page: Page, quest: Quest, state: State) {
    this.scene = scene;
    this.camera = new BoardCamera(scene.cameras.main, page);
    this.marks = new Marks(scene, page);
    this.effects = new Effects(scene);
    this.#dusk = addImage(scene, { x: 0, y: 0 }, 'dot-night').setAlpha(0.4).setScrollFactor(0).setDepth(DEPTH.dusk);
    this.wraithLight = new WraithLight(scene);
    this.ringCount = new RingCount(scene);
    this.#page = page;
    this.#quest = quest;
    this.layOut(state);
  }

  get area(): number {
    return this.#area;
  }

  get terrain(): Terrain {
    return this.#terrain as Terrain;
  }

  get actors(): Actors {
    return this.#actors as Actors;
  }

  get hero(): Actor {
    return this.actors.get('hero');
  }

  /** A monster of the area that is shown. */
  monster(index: number): Actor {
    return this.actors.get(`monster ${index}`);
  }

  /** Fits the hero's area to the page. Its tilemap and sprites are kept if they still serve. */
  layOut(state: State): void {
    const area = this.#quest.areas[state.hero.area] as Area;
    const layout = this.#page.layOut(state);
    fitCanvas(this.scene, layout);
    const look = this.#page.ascii() ? 'ascii' : lookOf(area);
    const { width, height } = this.scene.scale;
    this.#dusk.setDisplaySize(width, height).setVisible(look !== 'ascii' && isDusk(area));
    const margin = marginFor(layout, area.rows);
    const old = this.#terrain;
    const serves = old?.look === look && old.margin.rows >= margin.rows && old.margin.cols >= margin.cols;
    if (!serves || state.hero.area !== this.#area) {
      old?.destroy();
      this.#area = state.hero.area;
      this.#terrain = new Terrain(this.scene, terrainOf(state), look, margin);
      this.#actors?.destroy();
      this.#actors = new Actors(this.scene, look === 'ascii');
      this.actors.show(viewOf(state));
    }
    this.camera.follow(this.hero.stand(state.hero), layout, area.rows);
  }

  /** Puts everything where a state has it, standing still. */
  show(state: State): void {
    if (state.hero.area !== this.#area) this.layOut(state);
    const view = viewOf(state);
    this.terrain.show(view.terrain);
    this.terrain.showGates(view.gatesOpen ? 'open' : 'shut');
    this.actors.show(view);
    for (const [index, { at }] of snagsOf(this.#quest, state))
      this.monster(index).setPose('snagged').face(centerOf(at));
    this.showRing(state);
    this.#victory?.destroy();
    this.#victory = null;
    this.update(0);
  }

  showRing(state: State): void {
    const { ring } = viewOf(state);
    this.wraithLight.show(ring, this.terrain.look === 'ascii');
    this.actors.showRing(ring !== null);
    this.ringCount.show(ring && state.status === 'playing' ? ring.turns : 0);
  }

  /** Adds what an ending's animation leaves behind to the state that is shown. */
  showEnding(state: State, ending: Ending): void {
    switch (ending.status) {
      case 'won':
        this.hero.setPose('cheer');
        if (ending.by !== undefined) this.monster(ending.by).setPose('fallen');
        if (isGreatGoal(ending.goal)) this.addVictory(state, ending.at);
        return;
      case 'lost':
        this.hero.setPose('fallen');
        for (const index of ending.captors) this.hero.face(this.monster(index).setPose('attack').face(this.hero));
        return;
      case 'quit':
        return;
    }
    ending satisfies never;
  }

  addVictory(state: State, goal: Square): Victory {
    this.#victory = new Victory(this.scene, terrainOf(state), goal);
    return this.#victory;
  }

  update(delta: number): void {
    this.#elapsed += delta;
    const beat = Math.floor(this.#elapsed / BEAT_MS);
    this.terrain.update(beat);
    // No event tells of a plate. It sinks as a sprite comes onto it.
    this.terrain.pressPlates(() => this.actors.read().map(({ square }) => square));
    this.wraithLight.update(beat);
    this.ringCount.follow(this.hero);
    this.#victory?.update(beat);
    this.actors.sortByRow();
  }

  /** The area's rows as the tilemap and the sprites have them. */
  read(): string[] {
    let grid: readonly string[] = this.terrain.read();
    for (const { square, char } of this.actors.read()) if (grid[square.row - 1]) grid = withChar(grid, square, char);
    return [...grid];
  }
}

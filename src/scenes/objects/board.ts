import type Phaser from 'phaser';
import { isDusk, lookOf } from '../../art/looks.ts';
import type { Ending } from '../../engine/events.ts';
import { withChar } from '../../engine/grid.ts';
import { MONSTER_CHARS } from '../../engine/pieces.ts';
import type { Area, Quest } from '../../engine/quest.ts';
import { snagsOf } from '../../engine/snags.ts';
import type { Square } from '../../engine/squares.ts';
import { type State, terrainOf } from '../../engine/state.ts';
import type { Page } from '../../game/page.ts';
import { BEAT_MS } from '../setup/animations.ts';
import { addImage, type Image } from '../setup/atlas.ts';
import { fitCanvas } from '../setup/canvas.ts';
import { Actor } from './actor.ts';
import { BoardCamera } from './board-camera.ts';
import { centerOf } from './coordinates.ts';
import { DEPTH } from './depth.ts';
import { Effects } from './effects.ts';
import { Marks } from './marks.ts';
import { marginFor } from './scroll-range.ts';
import { Terrain } from './terrain.ts';
import { Victory } from './victory.ts';

/** World's game objects. It can show any state of its quest, whatever it showed before. */
export class Board {
  readonly scene: Phaser.Scene;
  readonly camera: BoardCamera;
  readonly marks: Marks;
  readonly effects: Effects;
  /** Darkens the tiles, and leaves the props, marks and actors bright. */
  readonly #dusk: Image;
  readonly #page: Page;
  readonly #quest: Quest;
  #hero: Actor | null = null;
  /** Those of the area that is shown, by their index in the state's monsters. */
  readonly #monsters = new Map<number, Actor>();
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
    this.#page = page;
    this.#quest = quest;
    this.layOut(state);
  }

  get hero(): Actor {
    return this.#hero as Actor;
  }

  /** A monster of the area that is shown. */
  monster(index: number): Actor {
    return this.#monsters.get(index) as Actor;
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
      this.#addActors(state, look === 'ascii');
    }
    this.camera.follow(this.hero.stand(state.hero), layout, area.rows);
  }

  /** Puts everything where a state has it, standing still. */
  show(state: State): void {
    if (state.hero.area !== this.#area) this.layOut(state);
    this.showTerrain(state);
    this.hero.stand(state.hero);
    for (const [index, actor] of this.#monsters) actor.stand(state.monsters[index] as Square);
    for (const [index, { at }] of snagsOf(this.#quest, state))
      this.monster(index).setPose('snagged').face(centerOf(at));
    this.#victory?.destroy();
    this.#victory = null;
    this.update(0);
  }

  showTerrain(state: State): void {
    this.#terrain?.show(terrainOf(state, this.#area));
  }

  /** Adds what an ending's animation leaves behind to the state that is shown. */
  showEnding(state: State, ending: Ending): void {
    switch (ending.status) {
      case 'won':
        this.hero.setPose('cheer');
        this.addVictory(state, ending.at);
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
    this.#terrain?.update(beat);
    this.#victory?.update(beat);
    for (const actor of this.#actors()) actor.sortByRow();
  }

  /** The area's rows as the tilemap and the sprites have them. */
  read(): string[] {
    let grid: readonly string[] = this.#terrain?.read() ?? [];
    for (const actor of this.#actors()) {
      const seen = actor.read();
      if (seen && grid[seen.square.row - 1]) grid = withChar(grid, seen.square, seen.char);
    }
    return [...grid];
  }

  #actors(): Actor[] {
    return this.#hero ? [this.#hero, ...this.#monsters.values()] : [];
  }

  #addActors({ hero, heroChar, monsters }: State, ascii: boolean): void {
    for (const actor of this.#actors()) actor.destroy();
    this.#monsters.clear();
    this.#hero = new Actor(this.scene, heroChar, ascii, 0);
    monsters.forEach((monster, index) => {
      if (monster.area !== hero.area) return;
      const actor = new Actor(this.scene, MONSTER_CHARS[monster.kind], ascii, index + 1);
      this.#monsters.set(index, actor.stand(monster).face(centerOf(hero)));
    });
  }
}

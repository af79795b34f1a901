import type Phaser from 'phaser';
import { endingOf } from '../engine/events.ts';
import type { Square } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { SceneName } from '../game/api.ts';
import type { BoardLayout, Mark, Style, View } from '../game/view.ts';
import { boot, fitCanvas } from './boot.ts';
import { Effects } from './effects.ts';
import { playEnding } from './endings.ts';
import { GameOver } from './game-over.ts';
import { Pacer } from './pacer.ts';
import { Timeline } from './timeline.ts';
import { Title } from './title.ts';
import { type Crew, playBump, playTurn } from './turn.ts';
import { World } from './world.ts';

/** The picture. The game commits each turn first and the stage catches up, so it never holds anything back. */
export class Stage {
  frames = 0;
  readonly #title = new Title();
  readonly #world = new World();
  readonly #gameOver = new GameOver();
  readonly #timeline = new Timeline();
  readonly #crew: Crew = {
    world: this.#world,
    timeline: this.#timeline,
    effects: new Effects(this.#world, this.#timeline),
  };
  readonly #pacer = new Pacer(() => this.#frame());
  readonly #theatre: BoardLayout;
  #game!: Phaser.Game;
  #style: Style = { ascii: false, reducedMotion: false };
  /** Where the picture is heading; null is the Title. */
  #view: View | null = null;
  #marks: readonly Mark[] = [];
  #waiting: (() => void)[] = [];

  private constructor(theatre: BoardLayout) {
    this.#theatre = theatre;
  }

  static async open(parent: HTMLElement, atlas: Promise<HTMLImageElement>, theatre: BoardLayout): Promise<Stage> {
    const stage = new Stage(theatre);
    stage.#game = await boot(parent, atlas, [stage.#title, stage.#world, stage.#gameOver]);
    stage.#game.renderer.on('restorewebgl', () => stage.#pacer.wake());
    // A hidden tab gets no frames, so whoever waits for one must be let go.
    document.addEventListener('visibilitychange', () =>
      document.hidden ? stage.#finishUnseen() : stage.#pacer.wake(),
    );
    return stage;
  }

  get scene(): SceneName {
    if (this.#title.sys.isActive()) return 'Title';
    return this.#gameOver.sys.isActive() ? 'GameOver' : 'World';
  }

  /** Shows a view from nothing, or the Title, fitted afresh to the page. */
  show(view: View | null, style: Style = this.#style): void {
    this.#style = style;
    this.#pacer.ambient = !style.reducedMotion;
    this.#view = view;
    this.#build(view?.state ?? null);
    this.#rest();
  }

  /** Fits the present view to a page that has changed size. */
  refit(): void {
    this.show(this.#view);
    // Now, not with the next frame: a tap may already be on its way.
    if (this.#view) this.#theatre.scrolled(this.#world.draw(this.#pacer.beat));
  }

  /** Plays the turn that led from `before` to the view. Whatever was still playing is dropped. */
  play(before: State, view: View): void {
    this.#view = view;
    const { state, events } = view;
    if (this.#style.reducedMotion) {
      this.#rest();
      return;
    }
    this.#stop();
    this.#enter(before);
    this.#world.marks.show([]);
    const inPlace = playTurn(this.#crew, before, state, events, (next) => this.#enter(next));
    const ending = endingOf(events);
    this.#timeline.cue(inPlace, () => {
      this.#world.marks.show(this.#marks);
      // By now the area that the game ended in is on stage, and so are its monsters.
      if (ending) playEnding(this.#crew, inPlace, state, ending);
    });
    this.#pacer.wake();
  }

  bump(at: Square): void {
    this.#rest();
    if (this.#view && !this.#style.reducedMotion) playBump(this.#crew, this.#view.state.hero, at);
  }

  mark(marks: readonly Mark[]): void {
    this.#marks = marks;
    if (!this.#view || this.#timeline.running) return;
    this.#world.marks.show(marks);
    this.#pacer.wake();
  }

  /** Snaps any animation to its end. */
  skip(): void {
    if (this.#timeline.running) this.#rest();
    else this.stir();
  }

  /** The player is here: ambient motion goes on for a while. */
  stir(): void {
    this.#pacer.stir();
  }

  /** Resolves after a frame that shows the present view at rest. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      if (document.hidden) this.#finishUnseen();
      else this.#pacer.redraw();
    });
  }

  drawn(): string[] {
    return this.#world.read();
  }

  #build(state: State | null): void {
    const framing = this.#theatre.frame(state);
    fitCanvas(this.#game, framing);
    if (this.#view && state) {
      this.#title.clear();
      this.#world.build(this.#view.quest, state, framing, this.#style.ascii);
    } else {
      this.#world.clear();
      this.#title.build(framing);
    }
  }

  #enter(state: State): void {
    if (this.#view && !this.#world.holds(this.#view.quest, state)) this.#build(state);
    this.#world.show(state);
  }

  #stop(): void {
    this.#timeline.clear();
    this.#crew.effects.clear();
    this.#gameOver.clear();
    wake(this.#title, !this.#view);
    wake(this.#world, !!this.#view);
    wake(this.#gameOver, false);
  }

  #settle(): void {
    this.#stop();
    if (!this.#view) return;
    this.#enter(this.#view.state);
    this.#world.marks.show(this.#marks);
    const ending = endingOf(this.#view.events);
    if (ending) this.#gameOver.show(this.#world, this.#view.state, ending);
    wake(this.#gameOver, !!ending);
  }

  #rest(): void {
    this.#settle();
    this.#pacer.wake();
  }

  #finishUnseen(): void {
    this.#settle();
    this.#frame();
  }

  #frame(): boolean {
    const now = performance.now();
    if (this.#timeline.running) {
      this.#timeline.advance(now);
      if (!this.#timeline.running || document.hidden) this.#settle();
    }
    const { beat } = this.#pacer;
    if (this.#view) this.#theatre.scrolled(this.#world.draw(beat));
    if (this.#gameOver.sys.isActive()) this.#gameOver.draw(this.#world, beat);
    this.#title.draw(beat);
    if (!document.hidden) {
      this.#game.step(now, 0);
      this.frames++;
    }
    if (this.#timeline.running) return true;
    for (const resolve of this.#waiting.splice(0)) resolve();
    return false;
  }
}

function wake({ sys }: Phaser.Scene, awake: boolean): void {
  if (awake && sys.isSleeping()) sys.wake();
  else if (!awake && !sys.isSleeping()) sys.sleep();
}

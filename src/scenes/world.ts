import Phaser from 'phaser';
import { endingOf } from '../engine/events.ts';
import type { Square } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { Game } from '../game/game.ts';
import type { Page } from '../game/page.ts';
import type { Change, Session } from '../session/session.ts';
import type { GameOverData } from './game-over.ts';
import { isMoving, stopMoving } from './motion/is-moving.ts';
import { bump } from './motion/moves.ts';
import { animateTurn } from './motion/turn.ts';
import { Board } from './objects/board.ts';
import { onChange, onGameEvent, type SceneData, sceneFor } from './scene-data.ts';
import { snapToPixels } from './setup/canvas.ts';

/**
 * Shows the hero's area and animates the engine's events. A turn is over before its animation starts, so any
 * animation can be dropped at any moment: `#finish` then shows the game as it stands.
 */
export class World extends Phaser.Scene {
  #session!: Session;
  #page!: Page;
  /** Null from the moment that the session leaves this quest, until the next `create`. */
  #board: Board | null = null;
  #animating = false;

  constructor() {
    super('World');
  }

  create(data: SceneData): void {
    const { session, page } = data;
    // Scenes start from a queue, so something else may have opened since this one was asked for.
    if (!session.game || sceneFor(this, data) !== 'World') {
      this.scene.start(sceneFor(this, data), data);
      return;
    }
    this.#session = session;
    this.#page = page;
    snapToPixels(this.cameras.main);
    this.#board = new Board(this, page, session.game.quest, session.game.state);
    this.#finish();

    onChange(this, session, (change) => this.#follow(change, data));
    onGameEvent(this, 'page-changed', () => this.#showAfresh());
    onGameEvent(this, 'marks-changed', () => this.#refreshMarks());
    onGameEvent(this, 'pressed', () => this.#animating && this.#game.state.status !== 'playing' && this.#finish());
    // A hidden tab gets no frames, so its animation would never end.
    onGameEvent(this, 'hidden', () => this.#finish());
  }

  override update(_time: number, delta: number): void {
    if (this.#animating && !isMoving(this)) this.#finish();
    this.#board?.update(delta);
  }

  /** The area's rows, read back from the tilemap and the sprites. */
  drawn(): string[] {
    return this.#board?.read() ?? [];
  }

  get #game(): Game {
    return this.#session.game as Game;
  }

  get #mayAnimate(): boolean {
    return !this.#page.reducedMotion() && !document.hidden;
  }

  #follow(change: Change, data: SceneData): void {
    const board = this.#board;
    if (!board) return;
    switch (change.type) {
      case 'turn':
        this.#playTurn(board, change.before);
        break;
      case 'refused':
        if ('at' in change.refusal) this.#playBump(board, change.refusal.at);
        else this.#refreshMarks();
        break;
      case 'jumped':
        this.#showAfresh();
        break;
      case 'told':
        this.#refreshMarks();
        break;
      case 'opened':
        this.#board = null;
        this.scene.stop('GameOver');
        this.scene.start(sceneFor(this, data), data);
        break;
    }
  }

  #playTurn(board: Board, before: State): void {
    if (!this.#mayAnimate) {
      this.#finish();
      return;
    }
    this.#reset(board, before);
    this.#animating = true;
    board.marks.show([]);
    const actorsArrive = animateTurn(board, this.#game.events, before, this.#game.state);
    this.time.delayedCall(actorsArrive, () => board.marks.show(this.#page.marks()));
  }

  #playBump(board: Board, toward: Square): void {
    this.#finish();
    if (!this.#mayAnimate) return;
    this.#animating = true;
    bump(board, this.#game.state.hero, toward);
  }

  #refreshMarks(): void {
    // An animation shows the marks itself, when the actors have arrived.
    if (!this.#animating) this.#board?.marks.show(this.#page.marks());
  }

  /** Drops whatever is moving, and shows a state standing still. */
  #reset(board: Board, state: State): void {
    this.#animating = false;
    stopMoving(this);
    board.effects.clear();
    board.show(state);
    this.scene.stop('GameOver');
  }

  /** Shows the game as it stands, with GameOver on top if it has ended. */
  #finish(): void {
    const board = this.#board;
    if (!board) return;
    const { state, events } = this.#game;
    this.#reset(board, state);
    board.marks.show(this.#page.marks());
    const ending = endingOf(events);
    if (!ending) return;
    board.showEnding(state, ending);
    this.scene.launch('GameOver', { state, ending, scroll: board.camera.snap() } satisfies GameOverData);
  }

  #showAfresh(): void {
    this.#board?.layOut(this.#game.state);
    this.#finish();
  }
}

import Phaser from 'phaser';
import { isMoving } from '../motion/is-moving.ts';
import { BEAT_MS } from './animations.ts';

/** How long ambient motion goes on after the last input. */
const AMBIENT_MS = 10_000;

/**
 * Puts Phaser's loop to sleep whenever nothing moves. Asleep, it draws five frames a second for water and torches,
 * and none at all from ten seconds after the last input or in a hidden tab.
 */
export class IdleSleep {
  /** How many frames have been drawn. */
  frames = 0;
  readonly #game: Phaser.Game;
  readonly #wantsAmbient: () => boolean;
  #wakeQueued = false;
  #ambientUntil = 0;
  #ambientTimer: number | undefined;
  #waiting: (() => void)[] = [];

  /** The game must have booted, and have all its scenes. */
  constructor(game: Phaser.Game, wantsAmbient: () => boolean) {
    this.#game = game;
    this.#wantsAmbient = wantsAmbient;
    const { PRE_STEP, POST_STEP, POST_RENDER, HIDDEN, VISIBLE } = Phaser.Core.Events;

    // Tweens time themselves by Date.now(). They would count the sleep, and freeze if the date were fixed or set back.
    let frameDelta = 0;
    game.events.on(PRE_STEP, (_time: number, delta: number) => {
      frameDelta = delta;
    });
    for (const { tweens } of game.scene.scenes) tweens.getDelta = (): number => frameDelta;

    // Phaser would start a scene in the frame after the one that asked for it, and that frame may never come.
    game.events.on(POST_STEP, () => game.scene.processQueue());
    game.events.on(POST_RENDER, () => this.#afterFrame());
    game.events.on(HIDDEN, () => this.requestFrame());
    game.events.on(VISIBLE, () => this.wake());
  }

  /** Something has changed: draws it, and goes on for as long as it moves. */
  wake(): void {
    this.extendAmbient();
    this.requestFrame();
  }

  extendAmbient(): void {
    this.#ambientUntil = performance.now() + AMBIENT_MS;
    this.#ambientTimer ??= window.setInterval(() => this.#drawAmbientFrame(), BEAT_MS);
  }

  requestFrame(): void {
    if (this.#wakeQueued) return;
    this.#wakeQueued = true;
    // `loop.wake()` draws at once, so the scenes must add their tweens first. A microtask is still before the paint.
    queueMicrotask(() => {
      this.#wakeQueued = false;
      const { loop, scene } = this.#game;
      scene.processQueue();
      if (document.hidden) this.#sleep();
      else if (!loop.running) {
        loop.resetDelta();
        loop.wake();
      }
    });
  }

  /** Resolves after a frame in which nothing moves. */
  settled(): Promise<void> {
    this.requestFrame();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #afterFrame(): void {
    this.frames++;
    if (!this.#game.scene.getScenes().some(isMoving)) this.#sleep();
    else if (!this.#game.loop.running) this.requestFrame();
  }

  #sleep(): void {
    this.#game.loop.sleep();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #drawAmbientFrame(): void {
    const now = performance.now();
    if (!this.#wantsAmbient() || document.hidden || now > this.#ambientUntil) {
      clearInterval(this.#ambientTimer);
      this.#ambientTimer = undefined;
    } else if (!this.#game.loop.running) this.#game.step(now, BEAT_MS);
  }
}

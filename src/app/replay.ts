import type { Adventure } from './adventure.ts';

const TURN_MS = 380;

/** Plays a replay forward by itself until it ends or is paused. */
export class Playback {
  onToggle: () => void = () => {};
  readonly #adventure: Adventure;
  #timer: number | undefined;

  constructor(adventure: Adventure) {
    this.#adventure = adventure;
    adventure.subscribe(({ type }) => {
      if (type === 'opened') this.pause();
    });
  }

  get running(): boolean {
    return this.#timer !== undefined;
  }

  play(): void {
    const { game } = this.#adventure;
    if (!game || this.running) return;
    if (game.cursor === game.actions.length) this.#adventure.seek(0);
    this.#timer = window.setInterval(() => {
      this.#adventure.seek(game.cursor + 1);
      if (game.cursor === game.actions.length) this.pause();
    }, TURN_MS);
    this.onToggle();
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.onToggle();
  }

  toggle(): void {
    if (this.running) this.pause();
    else this.play();
  }

  goTo(cursor: number): void {
    this.pause();
    this.#adventure.seek(cursor);
  }

  step(turns: number): void {
    const { game } = this.#adventure;
    const to = (game?.cursor ?? 0) + turns;
    if (game && to >= 0 && to <= game.actions.length) this.goTo(to);
  }
}

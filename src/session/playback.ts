import type { Session } from './session.ts';

const TURN_MS = 380;

/** Plays a replay forward by itself until it ends or is paused. */
export class Playback {
  onToggle: () => void = () => {};
  readonly #session: Session;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(session: Session) {
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type === 'opened') this.pause();
    });
  }

  get running(): boolean {
    return this.#timer !== undefined;
  }

  play(): void {
    const { game } = this.#session;
    if (!game || this.running) return;
    if (game.cursor === game.actions.length) this.#session.seek(0);
    this.#timer = setInterval(() => {
      this.#session.seek(game.cursor + 1);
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
    this.#session.seek(cursor);
  }

  step(turns: number): void {
    const { game } = this.#session;
    const to = (game?.cursor ?? 0) + turns;
    if (game && to >= 0 && to <= game.actions.length) this.goTo(to);
  }
}

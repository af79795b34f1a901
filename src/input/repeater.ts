import type { Command, CommandTarget } from './commands.ts';

const FIRST_MS = 250;
const THEN_MS = 150;

/** Repeats whatever is held. The system's own repeat is too fast to stop in time, and differs by machine. */
export class Repeater {
  readonly #player: CommandTarget;
  #holder: string | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(player: CommandTarget) {
    this.#player = player;
  }

  /** Presses once now. `holder` names the key or button, so that only its own release stops the repeat. */
  hold(holder: string, command: Command): void {
    this.stop();
    this.#holder = holder;
    const again = (): void => {
      if (!this.#player.mayRepeat(command)) return;
      this.#timer = setTimeout(again, THEN_MS);
      this.#player.press(command);
    };
    this.#player.press(command);
    // Timed from after the press, so that a slow turn does not use up the delay.
    if (this.#holder === holder) this.#timer = setTimeout(again, FIRST_MS);
  }

  release(holder: string): void {
    if (holder === this.#holder) this.stop();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#holder = null;
  }
}

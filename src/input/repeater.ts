import type { Command, CommandTarget } from './commands.ts';

const FIRST_REPEAT_MS = 250;
const NEXT_REPEAT_MS = 150;

/** Repeats whatever is held. The system's own repeat is too fast to stop in time, and differs by machine. */
export class Repeater {
  readonly target: CommandTarget;
  #source: string | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(target: CommandTarget) {
    this.target = target;
  }

  /** Presses once now. `source` names the key or button, so that only its own release stops the repeat. */
  hold(source: string, command: Command): void {
    this.stop();
    this.#source = source;
    const again = (): void => {
      if (!this.target.mayRepeat(command)) return;
      this.#timer = setTimeout(again, NEXT_REPEAT_MS);
      this.target.press(command);
    };
    this.target.press(command);
    // Timed from after the press, so that a slow turn does not use up the delay.
    if (this.#source === source) this.#timer = setTimeout(again, FIRST_REPEAT_MS);
  }

  /** Presses once, with no repeat. */
  press(command: Command): void {
    this.stop();
    this.target.press(command);
  }

  release(source: string): void {
    if (source === this.#source) this.stop();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#source = null;
  }
}

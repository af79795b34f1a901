import type { Move } from '../engine/actions.ts';
import type { Direction, Moves } from '../engine/squares.ts';
import { type Command, isMove } from './commands.ts';
import { directionOf } from './nearest-direction.ts';
import type { Repeater } from './repeater.ts';

/** By their place in the standard layout. */
const [A, B, X, Y, LEFT_SHOULDER, RIGHT_SHOULDER, SELECT, START] = [0, 1, 2, 3, 4, 5, 8, 9];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const TRIGGERS = [6, 7];
const RIGHT_STICK = 11;
/** Every command but a step. The menu leads to those that have no button. */
const BUTTONS: Readonly<Record<Exclude<Command, Direction>, readonly number[]>> = {
  wait: [A],
  ring: [RIGHT_STICK],
  undo: [B, LEFT_SHOULDER],
  redo: [RIGHT_SHOULDER],
  look: [X],
  hint: [Y],
  help: [SELECT],
  menu: [START],
  restart: [],
  destination: [],
};
const COMMANDS_BY_BUTTON = new Map(
  Object.entries(BUTTONS).flatMap(([command, buttons]) => buttons.map((index) => [index, command as Command])),
);
/** What the first two buttons of any other layout stand for. The menu leads to everything else. */
const OTHER_LAYOUT = [A, START];
const DEAD_ZONE = 0.55;
/** The two buttons of a diagonal never go down at once, so a straight push waits this many polls for a second. */
const DIAGONAL_POLLS = 3;

export interface GamepadHost {
  /** The steps that the board allows, or null while the gamepad is working a menu. */
  boardMoves(): Moves | null;
  navigateMenu(input: Direction | 'press' | 'back'): void;
}

/** The buttons that are down, by their standard places. */
function buttonsOf({ buttons, mapping = 'standard' }: Gamepad): number[] {
  if (mapping !== 'standard') return OTHER_LAYOUT.filter((_, index) => buttons[index]?.pressed);
  return buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []));
}

/** Turns one look at the gamepads after another into presses. */
export class GamepadReader {
  readonly #host: GamepadHost;
  readonly #repeater: Repeater;
  #held = new Set<number>();
  /** `trying` lasts until the push ends, so that letting go of the trigger first makes no step. */
  #push: { direction: Direction; polls: number; sent: boolean; trying: boolean } | null = null;
  /** The gamepads whose first two axes have been seen at rest. A pedal or a throttle rests at one end. */
  readonly #centred = new Set<number>();
  #previewing = false;

  constructor(host: GamepadHost, repeater: Repeater) {
    this.#host = host;
    this.#repeater = repeater;
  }

  /** Says whether anything was newly pressed. Without the focus it only notes what is held, which then never acts. */
  read(gamepads: readonly Gamepad[], focused: boolean): boolean {
    const [before, pushBefore] = [this.#held, this.#push];
    this.#held = new Set(gamepads.flatMap(buttonsOf));
    const direction = gamepads.map((gamepad) => this.#pushOf(gamepad)).find(Boolean) ?? null;
    const trigger = focused && TRIGGERS.some((index) => this.#held.has(index));
    for (const index of before) if (!this.#held.has(index) || !focused) this.#repeater.release(`gamepad-${index}`);
    if (trigger || !focused) this.#repeater.release('gamepad-push');
    const pressed = focused ? [...this.#held].filter((index) => !before.has(index)) : [];
    for (const index of pressed) this.#press(index, trigger);
    if (focused) this.#readPush(direction, trigger);
    else this.#push = direction && { direction, polls: 0, sent: true, trying: false };
    if (this.#previewing && !trigger) {
      this.#previewing = false;
      this.#repeater.target.preview(null);
    }
    return pressed.length > 0 || (focused && !!direction && !pushBefore);
  }

  /** Where the D-pad, or else the left stick, is pushed. */
  #pushOf(gamepad: Gamepad): Direction | null {
    const { index, axes, mapping = 'standard' } = gamepad;
    const [across = 0, down = 0] = axes;
    if (Math.hypot(across, down) <= DEAD_ZONE) this.#centred.add(index);
    if (mapping !== 'standard' && !this.#centred.has(index)) return null;
    const buttons = buttonsOf(gamepad);
    const on = (button: number): number => Number(buttons.includes(button));
    const [x, y] = [on(RIGHT) - on(LEFT) || across, on(DOWN) - on(UP) || down];
    return Math.hypot(x, y) > DEAD_ZONE ? directionOf(x, y, this.#host.boardMoves() ?? 4) : null;
  }

  #press(index: number, trying: boolean): void {
    const command = COMMANDS_BY_BUTTON.get(index);
    if (!command) return;
    if (!this.#host.boardMoves()) {
      if (index === A) this.#host.navigateMenu('press');
      else if (index === B || index === START) this.#host.navigateMenu('back');
    } else if (trying && isMove(command)) this.#preview(command);
    else this.#repeater.hold(`gamepad-${index}`, command);
  }

  #readPush(direction: Direction | null, trigger: boolean): void {
    let push = this.#push;
    if (push && trigger) push.trying = true;
    if (!direction) {
      // A flick that ended before its wait did is still a step.
      if (push && !push.sent) this.#send(push.direction, push.trying);
      this.#repeater.release('gamepad-push');
      this.#push = null;
      return;
    }
    // Letting go of a diagonal passes through a straight push, which is no new step.
    if (push?.sent && push.direction !== direction && push.direction.includes(direction)) {
      this.#repeater.release('gamepad-push');
      return;
    }
    if (push?.direction !== direction) push = { direction, polls: 0, sent: false, trying: push?.trying ?? trigger };
    this.#push = push;
    const waiting = this.#host.boardMoves() === 8 && direction.length === 1 && ++push.polls <= DIAGONAL_POLLS;
    if (push.sent || waiting) return;
    push.sent = true;
    this.#send(direction, push.trying);
  }

  #send(direction: Direction, trying: boolean): void {
    if (!this.#host.boardMoves()) this.#host.navigateMenu(direction);
    else if (trying) this.#preview(direction);
    else this.#repeater.hold('gamepad-push', direction);
  }

  #preview(move: Move): void {
    if (!this.#repeater.target.mayPreview()) return;
    this.#previewing = true;
    this.#repeater.target.preview(move);
  }
}

import type { Direction, Moves } from '../engine/squares.ts';
import type { Command } from './commands.ts';
import { directionOf } from './nearest-direction.ts';
import type { Repeater } from './repeater.ts';

/** By their place in the standard layout: A, B, X, Y, the shoulders, Select and Start. */
const BUTTONS: Readonly<Record<number, Command>> = {
  0: 'wait',
  1: 'undo',
  2: 'look',
  3: 'hint',
  4: 'undo',
  5: 'redo',
  8: 'help',
  9: 'menu',
};
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const DEAD_ZONE = 0.55;
const POLL_MS = 16;
/** The two buttons of a diagonal never go down at once, so a straight push waits this many polls for a second. */
const DIAGONAL_POLLS = 3;

export interface GamepadHost {
  /** The steps that the board allows, or null while the gamepad is working a menu. */
  boardMoves(): Moves | null;
  navigateMenu(input: Direction | 'press' | 'back'): void;
}

/** Where the D-pad, or else the left stick, is pushed. */
function pushOf({ buttons, axes }: Gamepad, moves: Moves): Direction | null {
  const on = (index: number): number => Number(buttons[index]?.pressed ?? false);
  const x = on(RIGHT) - on(LEFT) || (axes[0] ?? 0);
  const y = on(DOWN) - on(UP) || (axes[1] ?? 0);
  return Math.hypot(x, y) > DEAD_ZONE ? directionOf(x, y, moves) : null;
}

/** Polls only while a gamepad is plugged in and the page is visible. */
export function listenToGamepads(host: GamepadHost, repeater: Repeater): void {
  let timer: number | undefined;
  let held = new Set<number>();
  let push: { direction: Direction; polls: number; sent: boolean } | null = null;

  const send = (direction: Direction): void =>
    host.boardMoves() ? repeater.hold('gamepad-push', direction) : host.navigateMenu(direction);

  function readPush(direction: Direction | null): void {
    if (!direction) {
      // A flick that ended before its wait did is still a step.
      if (push && !push.sent) send(push.direction);
      repeater.release('gamepad-push');
      push = null;
      return;
    }
    // Letting go of a diagonal passes through a straight push, which is no new step.
    if (push?.sent && push.direction !== direction && push.direction.includes(direction)) {
      repeater.release('gamepad-push');
      return;
    }
    if (push?.direction !== direction) push = { direction, polls: 0, sent: false };
    const waiting = host.boardMoves() === 8 && direction.length === 1 && ++push.polls <= DIAGONAL_POLLS;
    if (push.sent || waiting) return;
    push.sent = true;
    send(direction);
  }

  function readButtons(gamepads: Gamepad[]): void {
    const now = new Set(
      gamepads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []))),
    );
    for (const index of held) if (!now.has(index)) repeater.release(`gamepad-${index}`);
    for (const index of now) {
      const command = BUTTONS[index];
      if (held.has(index) || !command) continue;
      if (host.boardMoves()) repeater.hold(`gamepad-${index}`, command);
      else if (index === 0) host.navigateMenu('press');
      else if (index === 1 || command === 'menu') host.navigateMenu('back');
    }
    held = now;
  }

  function poll(): void {
    const gamepads = document.hidden
      ? []
      : ([...navigator.getGamepads()].filter((gamepad) => gamepad?.connected) as Gamepad[]);
    readButtons(gamepads);
    readPush(gamepads.map((gamepad) => pushOf(gamepad, host.boardMoves() ?? 4)).find(Boolean) ?? null);
    timer = gamepads.length > 0 ? window.setTimeout(poll, POLL_MS) : undefined;
  }

  let everConnected = false;
  const start = (): void => {
    if (everConnected && timer === undefined) poll();
  };
  window.addEventListener('gamepadconnected', () => {
    everConnected = true;
    start();
  });
  document.addEventListener('visibilitychange', start);
}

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
/** Two thumbs' worth of a diagonal never land at once, so a straight push waits this many polls for its partner. */
const DIAGONAL_POLLS = 3;

export interface GamepadHost {
  /** The steps that the board allows, or null while the pad is working a menu. */
  moves(): Moves | null;
  menu(input: Direction | 'press' | 'back'): void;
}

function pushOf({ buttons, axes }: Gamepad, moves: Moves): Direction | null {
  const on = (index: number): number => Number(buttons[index]?.pressed ?? false);
  const x = on(RIGHT) - on(LEFT) || (axes[0] ?? 0);
  const y = on(DOWN) - on(UP) || (axes[1] ?? 0);
  return Math.hypot(x, y) > DEAD_ZONE ? directionOf(x, y, moves) : null;
}

/** Polls only while a pad is plugged in and the page is seen. */
export function listenToGamepads(host: GamepadHost, repeater: Repeater): void {
  let timer: number | undefined;
  let held = new Set<number>();
  let push: { direction: Direction; polls: number; sent: boolean } | null = null;

  const send = (direction: Direction): void =>
    host.moves() ? repeater.hold('gamepad-push', direction) : host.menu(direction);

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
    const waiting = host.moves() === 8 && direction.length === 1 && ++push.polls <= DIAGONAL_POLLS;
    if (push.sent || waiting) return;
    push.sent = true;
    send(direction);
  }

  function readButtons(pads: Gamepad[]): void {
    const now = new Set(
      pads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []))),
    );
    for (const index of held) if (!now.has(index)) repeater.release(`gamepad-${index}`);
    for (const index of now) {
      const command = BUTTONS[index];
      if (held.has(index) || !command) continue;
      if (host.moves()) repeater.hold(`gamepad-${index}`, command);
      else if (index === 0) host.menu('press');
      else if (index === 1 || command === 'menu') host.menu('back');
    }
    held = now;
  }

  function poll(): void {
    const pads = document.hidden ? [] : ([...navigator.getGamepads()].filter((pad) => pad?.connected) as Gamepad[]);
    readButtons(pads);
    readPush(pads.map((pad) => pushOf(pad, host.moves() ?? 4)).find(Boolean) ?? null);
    timer = pads.length > 0 ? window.setTimeout(poll, POLL_MS) : undefined;
  }

  let met = false;
  const start = (): void => {
    if (met && timer === undefined) poll();
  };
  window.addEventListener('gamepadconnected', () => {
    met = true;
    start();
  });
  document.addEventListener('visibilitychange', start);
}

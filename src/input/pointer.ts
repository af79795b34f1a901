import { type Square, sameSquare } from '../engine/squares.ts';
import type { Command } from './commands.ts';
import { FingerHold, TREMOR_PX } from './finger-hold.ts';
import type { Repeater } from './repeater.ts';

const SWIPE_PX = 24;

export interface PointerHost<Spot> {
  /** What lies under a point of the viewport now. */
  spotAt(x: number, y: number): Spot | null;
  tap(spot: Spot | null): void;
  swipe(x: number, y: number): void;
  /** The spot under the mouse, or under a finger that is held down. */
  hover(spot: Spot | null): void;
}

/** Taps, clicks, swipes, held fingers and the mouse's hover over the board. */
export function listenToBoard<Spot extends Square>(board: HTMLElement, host: PointerHost<Spot>): void {
  let down: { id: number; x: number; y: number; spot: Spot | null } | null = null;
  const hold = new FingerHold<Spot>((spot) => host.hover(spot), sameSquare);
  const travel = ({ clientX, clientY }: PointerEvent): [x: number, y: number] =>
    down ? [clientX - down.x, clientY - down.y] : [0, 0];
  const isSwipe = (event: PointerEvent): boolean =>
    event.pointerType !== 'mouse' && !hold.showing && Math.hypot(...travel(event)) >= SWIPE_PX;

  board.addEventListener('pointerdown', ({ pointerId, pointerType, clientX: x, clientY: y, button, isPrimary }) => {
    hold.end();
    // The square is the one seen under the finger when it lands, even if the camera moves on before it lifts.
    down = button === 0 && isPrimary ? { id: pointerId, x, y, spot: host.spotAt(x, y) } : null;
    if (down?.spot && pointerType !== 'mouse') hold.begin(down.spot);
  });
  board.addEventListener('pointermove', (event) => {
    const spot = (): Spot | null => host.spotAt(event.clientX, event.clientY);
    if (event.pointerType === 'mouse') host.hover(spot());
    else if (down?.id !== event.pointerId) return;
    else if (isSwipe(event)) hold.end();
    else if (hold.showing) hold.moveTo(Math.hypot(...travel(event)) < TREMOR_PX ? down.spot : spot());
  });
  board.addEventListener('pointerup', (event) => {
    if (down?.id !== event.pointerId) return;
    const [{ spot }, swipe, slidOff] = [down, isSwipe(event) && travel(event), hold.slidOff];
    down = null;
    hold.end();
    if (swipe) host.swipe(...swipe);
    else if (!slidOff) host.tap(spot);
  });
  board.addEventListener('pointerleave', () => {
    down = null;
    hold.end();
    host.hover(null);
  });
  // A long press would bring up the browser's menu.
  board.addEventListener('contextmenu', (event) => down && event.preventDefault());
  // Otherwise the tap's own click arrives later, on whatever button the tap has just brought up.
  board.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
}

/** Follows one pointer until it lifts. On the window, since what it pressed may be gone from the page by then. */
export function followPointer(
  { pointerId }: PointerEvent,
  on: { move?(event: PointerEvent): void; end(cancelled: boolean): void },
): void {
  const done = new AbortController();
  const listen = (event: PointerEvent): void => {
    if (event.pointerId !== pointerId) return;
    if (event.type === 'pointermove') on.move?.(event);
    else {
      done.abort();
      on.end(event.type === 'pointercancel');
    }
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, listen, { signal: done.signal });
}

/**
 * Makes a button act as it is touched and repeat while it is held. It still answers keys and screen readers.
 * `takeOver` may deal with a press itself, and says whether it will.
 */
export function repeatWhileHeld(
  button: HTMLElement,
  command: Command,
  repeater: Repeater,
  takeOver?: (down: PointerEvent) => boolean,
): void {
  const source = `button-${command}`;
  let pressed = false;
  button.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    pressed = true;
    if (takeOver?.(event)) return;
    followPointer(event, { end: () => repeater.release(source) });
    repeater.hold(source, command);
  });
  button.addEventListener('touchend', (event) => {
    if (!pressed || !event.cancelable) return;
    event.preventDefault();
    pressed = false;
  });
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  button.addEventListener('click', ({ detail }) => {
    const alreadyHandled = pressed && detail > 0;
    pressed = false;
    if (!alreadyHandled) repeater.press(command);
  });
}

import type { Command } from './commands.ts';
import type { Repeater } from './repeater.ts';

const SWIPE_PX = 24;

export interface PointerHost<Spot> {
  /** What lies under a point of the viewport now. */
  spotAt(x: number, y: number): Spot | null;
  tap(spot: Spot | null): void;
  swipe(x: number, y: number): void;
  hover(spot: Spot | null): void;
}

/** Taps, clicks, swipes and the mouse's hover over the board. */
export function listenToBoard<Spot>(board: HTMLElement, host: PointerHost<Spot>): void {
  let down: { id: number; x: number; y: number; spot: Spot | null } | null = null;
  const swiped = (event: PointerEvent): boolean => {
    if (down?.id !== event.pointerId || event.pointerType === 'mouse') return false;
    const [x, y] = [event.clientX - down.x, event.clientY - down.y];
    if (Math.hypot(x, y) < SWIPE_PX) return false;
    down = null;
    host.swipe(x, y);
    return true;
  };
  board.addEventListener('pointerdown', ({ pointerId, clientX, clientY, button, isPrimary }) => {
    // The square is the one seen under the finger when it lands, even if the camera moves on before it lifts.
    down =
      button === 0 && isPrimary ? { id: pointerId, x: clientX, y: clientY, spot: host.spotAt(clientX, clientY) } : null;
  });
  board.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse') host.hover(host.spotAt(event.clientX, event.clientY));
  });
  board.addEventListener('pointerup', (event) => {
    if (swiped(event) || down?.id !== event.pointerId) return;
    const { spot } = down;
    down = null;
    host.tap(spot);
  });
  board.addEventListener('pointerleave', () => {
    down = null;
    host.hover(null);
  });
  // Otherwise the tap's own click arrives later, on whatever button the tap has just brought up.
  board.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
}

/** Makes a button act as it is touched and repeat while it is held. It still answers keys and screen readers. */
export function repeatWhileHeld(button: HTMLElement, command: Command, repeater: Repeater): void {
  const source = `button-${command}`;
  let pressed = false;
  button.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    pressed = true;
    // On the window, since the button may be gone from the page by the time the finger lifts.
    const done = new AbortController();
    for (const type of ['pointerup', 'pointercancel']) {
      window.addEventListener(
        type,
        () => {
          repeater.release(source);
          done.abort();
        },
        { signal: done.signal },
      );
    }
    repeater.hold(source, command);
  });
  button.addEventListener('touchend', (event) => {
    if (!event.cancelable) return;
    event.preventDefault();
    pressed = false;
  });
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  button.addEventListener('click', ({ detail }) => {
    const alreadyHandled = pressed && detail > 0;
    pressed = false;
    if (alreadyHandled) return;
    repeater.hold(source, command);
    repeater.stop();
  });
}

import { type GamepadHost, GamepadReader } from './gamepad-reader.ts';
import { connectedGamepads, watchForGamepads } from './gamepad-watch.ts';
import type { Repeater } from './repeater.ts';

const POLL_MS = 16;

/** Polls only while a gamepad is plugged in and the page is visible. Each press sends the window a `gamepadpress`. */
export function listenToGamepads(host: GamepadHost, repeater: Repeater): void {
  const reader = new GamepadReader(host, repeater);
  let timer: number | undefined;

  function poll(): void {
    const gamepads = document.hidden ? [] : connectedGamepads();
    if (reader.read(gamepads, document.hasFocus())) window.dispatchEvent(new Event('gamepadpress'));
    timer = gamepads.length > 0 ? window.setTimeout(poll, POLL_MS) : undefined;
  }

  let everConnected = false;
  const start = (): void => {
    if (everConnected && timer === undefined) poll();
  };
  watchForGamepads(() => {
    everConnected = true;
    start();
  });
  document.addEventListener('visibilitychange', start);
}

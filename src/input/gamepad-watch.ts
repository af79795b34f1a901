// Waiting for the first gamepad. For as long as a page listens for one, Chromium polls for it with 2% of a core.

/** How long the page listens without a break: once opened, and after a key or a pointer has been used. */
const OPENED_MS = 300_000;
const USED_MS = 10_000;
/** From then on it listens and rests by turns. */
const LISTEN_MS = 250;
const REST_MS = 750;

export function connectedGamepads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((gamepad) => gamepad?.connected) as Gamepad[];
  } catch {
    // A frame may be denied gamepads, and a page that is not secure may have none.
    return [];
  }
}

/** Calls `onConnected` for the first gamepad and every later one. With a gamepad in use, no press is ever missed. */
export function watchForGamepads(onConnected: () => void): void {
  let timer: number | undefined;
  let isFound = false;

  function found(): void {
    isFound = true;
    clearTimeout(timer);
    onConnected();
  }

  function listen(ms: number): void {
    if (isFound) return;
    clearTimeout(timer);
    window.addEventListener('gamepadconnected', found);
    timer = window.setTimeout(rest, document.hidden ? 0 : ms);
  }

  function rest(): void {
    // Its event may have come during the last rest.
    if (connectedGamepads().length > 0) {
      found();
      return;
    }
    window.removeEventListener('gamepadconnected', found);
    if (!document.hidden) timer = window.setTimeout(() => listen(LISTEN_MS), REST_MS);
  }

  for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, () => listen(USED_MS), true);
  document.addEventListener('visibilitychange', () => listen(OPENED_MS));
  listen(OPENED_MS);
}

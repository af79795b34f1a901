// Ignores a quick repeated tap when the screen has changed under it. The second half of a double tap, or one tap too
// many on the direction pad as a game ends, would otherwise press whatever has just appeared there, such as Try again.
import { topDialog } from './dialog.ts';
import { mode } from './mode.ts';

const QUICK_MS = 350;
const NEAR_PX = 24;

export function ignoreStrayPresses(): void {
  /** The last press, and the screen that its series of presses was meant for. */
  let last: { x: number; y: number; time: number; mode: string; inDialog: boolean; stray: boolean } | null = null;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onPress = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, timeStamp: time, target } = event;
    const series = last && time - last.time < QUICK_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX ? last : null;
    const fellThrough = series?.inDialog && target instanceof Element && target.closest('#view');
    const stray = series !== null && (series.mode !== mode() || Boolean(fellThrough));
    last = stray
      ? { ...series, x, y, time, stray }
      : { x, y, time, mode: mode(), inDialog: Boolean(topDialog()), stray };
    if (stray) swallow(event);
  };
  const onClick = (event: MouseEvent): void => {
    // A key's click has no detail. A press that skipped an ending's scene ends on another screen than it began on.
    if (event.detail > 0 && last && (last.stray || last.mode !== mode())) swallow(event);
  };
  window.addEventListener('pointerdown', onPress, true);
  window.addEventListener('click', onClick, true);
}

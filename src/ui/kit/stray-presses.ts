// The second half of a double tap, and the taps of a thumb that is still drumming on the pad when a game ends, would
// land on whatever has just come up in that spot: Try again, say, before the ending has been seen.
import { topDialog } from './dialog.ts';
import { mode } from './mode.ts';

const QUICK_MS = 350;
const NEAR_PX = 24;

export function ignoreStrayPresses(): void {
  /** The last press, and the screen that its run of presses was meant for. */
  let last: { x: number; y: number; time: number; mode: string; inDialog: boolean; stray: boolean } | null = null;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onPress = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, timeStamp: time, target } = event;
    const run = last && time - last.time < QUICK_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX ? last : null;
    const fellThrough = run?.inDialog && target instanceof Element && target.closest('#view');
    const stray = run !== null && (run.mode !== mode() || Boolean(fellThrough));
    last = stray ? { ...run, x, y, time, stray } : { x, y, time, mode: mode(), inDialog: Boolean(topDialog()), stray };
    if (stray) swallow(event);
  };
  const onClick = (event: MouseEvent): void => {
    // A key's click has no detail. A press that skipped an ending's scene ends on another screen than it began on.
    if (event.detail > 0 && last && (last.stray || last.mode !== mode())) swallow(event);
  };
  window.addEventListener('pointerdown', onPress, true);
  window.addEventListener('click', onClick, true);
}

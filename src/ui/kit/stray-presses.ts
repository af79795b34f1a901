// Ignores a quick repeated press when the screen has changed under it. The second half of a double click, or one tap too
// many on the direction pad as a game ends, would otherwise close the dialog that the first opened, fall through the
// one that it closed, or press whatever has just appeared.
import { topDialog } from './dialog.ts';
import { type Mode, mode } from './mode.ts';
import { type Press, PressSeries } from './press-series.ts';

/** A click that comes later than this after a pointer lifted is not that pointer's: a screen reader sent it. */
const CLICK_MS = 400;

function controlAt({ x, y }: Press): Element | null {
  const element = document.elementFromPoint(x, y);
  // The board is one control, although the buttons round the hero move over it.
  if (!element || element.closest('[role=application]')) return null;
  return element.closest('button, a, input, select, textarea, summary');
}

/** Scripts and assistive software press a control at its very centre, and fast. A hand hardly does so by accident. */
function isAimed(press: Press): boolean {
  const box = controlAt(press)?.getBoundingClientRect();
  return !!box && Math.hypot(box.x + box.width / 2 - press.x, box.y + box.height / 2 - press.y) < 1.5;
}

export function ignoreStrayPresses(): void {
  const series = new PressSeries((press) => [mode(), topDialog(), controlAt(press)]);
  let current: { verdict: 'meant' | 'aimed' | 'stray'; mouse: boolean; mode: Mode; lifted?: number } | null = null;

  const onPointerDown = (event: PointerEvent): void => {
    const press = { x: event.clientX, y: event.clientY, time: event.timeStamp, mouse: event.pointerType === 'mouse' };
    const verdict = series.isStray(press) ? (isAimed(press) ? 'aimed' : 'stray') : 'meant';
    current = { verdict, mouse: press.mouse, mode: mode() };
    // An aimed press is left to its click, by when the browser has said whether it is a double click.
    if (verdict !== 'meant') event.stopImmediatePropagation();
  };
  const onPointerUp = ({ timeStamp }: PointerEvent): void => {
    if (current) current.lifted = timeStamp;
  };
  const onMouseEvent = (event: MouseEvent): void => {
    // A key's click has no detail.
    if (event.detail === 0 || !current || event.timeStamp - (current.lifted ?? event.timeStamp) > CLICK_MS) return;
    if (current.verdict === 'aimed') {
      current.verdict = current.mouse && event.detail > 1 ? 'stray' : 'meant';
      if (current.verdict === 'meant') series.accept();
    }
    // A press that skipped an ending's scene ends on another screen than it began on.
    if (current.verdict !== 'stray' && (event.type !== 'click' || current.mode === mode())) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('pointerdown', onPointerDown, true);
  for (const type of ['pointerup', 'pointercancel'] as const) window.addEventListener(type, onPointerUp, true);
  // Left alone, mousedown would take the focus from the dialog's first field.
  for (const type of ['mousedown', 'click', 'dblclick'] as const) window.addEventListener(type, onMouseEvent, true);
}

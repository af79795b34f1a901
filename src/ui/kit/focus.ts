// Moving among buttons with arrows or a gamepad.
import type { Direction } from '../../engine/squares.ts';

export const MOVE_FOCUS = 'movefocus';

export function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

export function controlsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button, a, input, select, textarea, [tabindex="0"]')].filter(
    (element) => isShown(element) && !element.matches(':disabled, [tabindex="-1"], #board'),
  );
}

/** The control most nearly straight above (-1) or below (1) another. */
function nearestInColumn(from: HTMLElement, controls: HTMLElement[], sign: number): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const cost = (element: HTMLElement): number => {
    const box = element.getBoundingClientRect();
    const gap = sign > 0 ? box.top - start.bottom : start.top - box.bottom;
    return gap < -2 ? Number.POSITIVE_INFINITY : 4 * gap + Math.abs(box.left - start.left);
  };
  return controls.filter((element) => Number.isFinite(cost(element))).sort((a, b) => cost(a) - cost(b))[0];
}

/** Up and down go by position; left and right go in reading order, so that everything can be reached. */
export function moveFocus(root: Element, direction: Direction): void {
  // Controls with an order of their own, such as the stops of a winding road, move the focus themselves.
  const request = new CustomEvent(MOVE_FOCUS, { detail: direction, bubbles: true, cancelable: true });
  if (document.activeElement?.dispatchEvent(request) === false) return;
  const controls = controlsIn(root);
  const from = document.activeElement as HTMLElement;
  const index = controls.indexOf(from);
  const sign = direction === 'n' || direction === 'w' ? -1 : 1;
  const inColumn =
    index >= 0 && (direction === 'n' || direction === 's') ? nearestInColumn(from, controls, sign) : undefined;
  (inColumn ?? controls.at(index < 0 ? 0 : (index + sign) % controls.length))?.focus({
    focusVisible: true,
  } as FocusOptions);
}

const ARROWS: Readonly<Record<string, Direction>> = { ArrowUp: 'n', ArrowDown: 's', ArrowLeft: 'w', ArrowRight: 'e' };

/** Lets the arrow keys move among an element's buttons. */
export function arrowsMoveFocus(root: HTMLElement): void {
  root.addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!direction || modified || event.defaultPrevented || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    // An arrow that was held through an ending must not wander over the next screen.
    if (!event.repeat) moveFocus(root, direction);
  });
}

/** Lets a letter press the button that names it in `data-key`. */
export function lettersPressButtons(root: HTMLElement, labelOf: (event: KeyboardEvent) => string): void {
  root.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const label = labelOf(event);
    const wanted = controlsIn(root).find((control) => control.dataset.key === label);
    if (!wanted) return;
    event.preventDefault();
    if (!event.repeat) wanted.click();
  });
}

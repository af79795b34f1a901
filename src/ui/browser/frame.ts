// What the game does differently inside another page's iframe.

export const EMBEDDED = window.self !== window.top;

/** Moves the focus within the game, but never takes it from the page round the game. */
export function focusIfOurs(element: HTMLElement | null | undefined): void {
  if (!EMBEDDED || document.hasFocus()) element?.focus({ preventScroll: true });
}

/** The pad and the board cancel the press that would give the frame the focus, and with it the keys. */
export function takeFocusOnPress(): void {
  if (EMBEDDED) window.addEventListener('pointerdown', () => document.hasFocus() || window.focus(), true);
}

/** A sandbox drops a download without a word, and only a host of the same origin lets its settings be read. */
export function downloadsMayBeBlocked(): boolean {
  const frame = window.frameElement;
  if (!frame) return EMBEDDED;
  return !(frame.getAttribute('sandbox')?.includes('allow-downloads') ?? true);
}

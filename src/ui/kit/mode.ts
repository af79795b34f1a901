/** Which screen the page shows. The stylesheets do the rest. */
export type Mode = 'loading' | 'title' | 'play' | 'over' | 'replay' | 'editor';

export function mode(): Mode {
  return document.documentElement.dataset.mode as Mode;
}

export function setMode(next: Mode): void {
  if (mode() !== next) document.documentElement.dataset.mode = next;
}

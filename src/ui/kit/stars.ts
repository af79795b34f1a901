import { h } from './dom.ts';
import { icon } from './icons.ts';

/** A row of `all` icons, of which those past the first `held` are drawn small and dim. */
export function tokens(name: 'star' | 'heart', held: number, all: number, label: string): HTMLElement {
  const each = Array.from({ length: all }, (_, index) => h('span', { class: index < held && 'earned' }, icon(name)));
  return h('span', { class: `stars ${name}`, role: 'img', 'aria-label': label }, ...each);
}

export function stars(earned: number): HTMLElement {
  return tokens('star', earned, 3, `${earned} of 3 stars`);
}

/** The mark for winning a stage without the Ring, or the offer of it. */
export function withoutRingMark(earned: boolean): HTMLElement {
  const words = earned ? 'Won without the Ring' : 'It can be won without the Ring';
  return h('span', { class: `without-ring ${earned ? 'earned' : ''}` }, icon('leaf'), words);
}

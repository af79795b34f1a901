import { h } from './dom.ts';
import { icon } from './icons.ts';

/** Three stars; those not yet earned are drawn small and dim. */
export function stars(earned: number): HTMLElement {
  const each = [1, 2, 3].map((star) => h('span', { class: star <= earned && 'earned' }, icon('star')));
  return h('span', { class: 'stars', role: 'img', 'aria-label': `${earned} of 3 stars` }, ...each);
}

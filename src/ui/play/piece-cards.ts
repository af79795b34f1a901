// What the game's panel says of the Ring, and of the pieces that need explaining.
import type { Grid } from '../../engine/grid.ts';
import { PIECE_RULES } from '../../text/piece-rules.ts';
import { RING_RULE } from '../../text/ring.ts';
import { type DiagramLook, diagram } from '../kit/diagram.ts';
import { h } from '../kit/dom.ts';
import { ringIcon } from '../kit/icons.ts';

export function ringCard(): HTMLElement {
  const words = h('p', {}, h('b', {}, 'The Ring. '), RING_RULE);
  return h('div', { class: 'piece-card ring-card', role: 'group', 'aria-label': 'The Ring' }, ringIcon(), words);
}

/** `area` is the map as the quest draws it, so that a line stays when the last pit is filled. */
export function pieceCards(area: Grid, look: DiagramLook): HTMLElement[] {
  return PIECE_RULES.filter(({ pieces: [first] }) => area.some((row) => row.includes(first))).map(({ pieces, rule }) =>
    h('div', { class: 'piece-card' }, diagram({ rows: [pieces.join('')], marks: [] }, look), h('p', {}, rule)),
  );
}

import type { Look } from '../../engine/quest.ts';
import type { Diagram } from '../../session/monster-diagram.ts';
import { h } from './dom.ts';
import { runOrWarn } from './notices.ts';

export type DiagramLook = Look | 'ascii';

/**
 * A few squares of a board, to go beside words that say the same. It takes its room at once, and is painted when the
 * art has loaded. The CSS variable `--square` sets its size.
 */
export function diagram(shown: Diagram, look: DiagramLook): HTMLCanvasElement {
  const canvas = h('canvas', { class: 'diagram', 'aria-hidden': 'true' });
  canvas.style.setProperty('--rows', String(shown.rows.length));
  canvas.style.setProperty('--cols', String(shown.rows[0]?.length));
  runOrWarn(import('./paint-diagram.ts').then(({ paintDiagram }) => paintDiagram(canvas, shown, look)));
  return canvas;
}

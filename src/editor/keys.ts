// The keyboard on the easel.
import { charAt, findSquares, sizeOf } from '../engine/grid.ts';
import { type Char, GROUND, isChar, kindOf } from '../engine/pieces.ts';
import type { Square } from '../engine/squares.ts';
import type { Brush } from './brush.ts';
import type { Easel } from './easel.ts';
import type { Manuscript } from './manuscript.ts';

const FAR = Number.POSITIVE_INFINITY;
const PAGE = 10;
const STEPS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};
const ZOOMS: Readonly<Record<string, number>> = { '+': 1, '=': 1, '-': -1 };

export function listenToKeys(easel: Easel, brush: Brush, manuscript: Manuscript): void {
  const { element } = easel;
  const here = (): Square =>
    easel.cursor ?? findSquares(easel.map, (char) => kindOf(char) === 'hero')[0] ?? { row: 1, col: 1 };
  const stroke = (char: Char, to: Square, run: string | null = null): void => {
    brush.begin(here(), char);
    brush.extend(to);
    brush.end(run);
    easel.goTo(to);
  };
  const move = ([down, right]: readonly [number, number], painting: boolean): void => {
    const { rows, cols } = sizeOf(easel.map);
    const { row, col } = here();
    const to = { row: Math.max(1, Math.min(rows, row + down)), col: Math.max(1, Math.min(cols, col + right)) };
    if (painting) stroke(brush.char, to, 'shift');
    else easel.goTo(to);
  };

  element.addEventListener('keydown', (event) => {
    const { key } = event;
    // AltGr, which types # and @ on many layouts, arrives as Ctrl with Alt; on a Mac, Alt alone types them.
    if (event.metaKey || (event.ctrlKey && !event.altKey) || !charAt(easel.map, here())) return;
    const [step, zoom] = [STEPS[key], ZOOMS[key]];
    if (isChar(key)) {
      brush.choose(key);
      stroke(key, here());
    } else if (event.altKey) return;
    else if (step) move(step, event.shiftKey);
    else if (key === ' ' || key === 'Enter') stroke(brush.char, here());
    else if (key === 'Delete' || key === 'Backspace') stroke(GROUND, here());
    else if (zoom) {
      easel.zoom(zoom);
      easel.goTo(here());
    } else return;
    event.preventDefault();
  });
  // All that is painted under one press of Shift is one stroke.
  element.addEventListener('keyup', ({ key }) => key === 'Shift' && manuscript.endRun());
  element.addEventListener('focus', () => element.matches(':focus-visible') && easel.goTo(here()));
}

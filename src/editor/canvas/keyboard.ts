// The keyboard on the map.
import { charAt, sizeOf } from '../../engine/grid.ts';
import { type Char, GROUND, isChar } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import type { Brush } from '../model/brush.ts';
import { heroOrFirstSquare } from '../model/map-search.ts';
import type { QuestDocument } from '../model/quest-document.ts';
import type { MapCanvas } from './map-canvas.ts';

const TO_EDGE = Number.POSITIVE_INFINITY;
const PAGE_ROWS = 10;
const CURSOR_KEYS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
  Home: [0, -TO_EDGE],
  End: [0, TO_EDGE],
};
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': 1, '=': 1, '-': -1 };

export function listenToKeyboard(mapCanvas: MapCanvas, brush: Brush, doc: QuestDocument): void {
  const { element } = mapCanvas;
  const cursor = (): Square => mapCanvas.cursor ?? heroOrFirstSquare(mapCanvas.map);
  const stroke = (char: Char, to: Square, undoGroup: string | null = null): void => {
    brush.begin(cursor(), char);
    brush.extend(to);
    brush.end(undoGroup);
    mapCanvas.goTo(to);
  };
  const move = ([down, right]: readonly [number, number], painting: boolean): void => {
    const { rows, cols } = sizeOf(mapCanvas.map);
    const { row, col } = cursor();
    const to = { row: Math.max(1, Math.min(rows, row + down)), col: Math.max(1, Math.min(cols, col + right)) };
    if (painting) stroke(brush.char, to, 'shift');
    else mapCanvas.goTo(to);
  };

  element.addEventListener('keydown', (event) => {
    const { key } = event;
    // AltGr, which types # and @ on many layouts, arrives as Ctrl with Alt; on a Mac, Alt alone types them.
    if (event.metaKey || (event.ctrlKey && !event.altKey) || !charAt(mapCanvas.map, cursor())) return;
    const [step, zoom] = [CURSOR_KEYS[key], ZOOM_KEYS[key]];
    if (isChar(key)) {
      brush.choose(key);
      stroke(key, cursor());
    } else if (event.altKey) return;
    else if (step) move(step, event.shiftKey);
    else if (key === ' ' || key === 'Enter') stroke(brush.char, cursor());
    else if (key === 'Delete' || key === 'Backspace') stroke(GROUND, cursor());
    else if (zoom) {
      mapCanvas.zoom(zoom);
      mapCanvas.goTo(cursor());
    } else return;
    event.preventDefault();
  });
  // Everything painted while Shift is held is one step to undo.
  element.addEventListener('keyup', ({ key }) => key === 'Shift' && doc.endUndoGroup());
  element.addEventListener('focus', () => element.matches(':focus-visible') && mapCanvas.goTo(cursor()));
}

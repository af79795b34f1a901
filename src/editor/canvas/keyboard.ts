// The keyboard on the map.
import { charAt } from '../../engine/grid.ts';
import { type Char, GROUND, isChar } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import { capital } from '../../text/names.ts';
import type { Tool } from '../model/brush.ts';
import { heroOrFirstSquare } from '../model/map-search.ts';
import type { QuestDocument } from '../model/quest-document.ts';
import { nearestOnMap } from '../model/rectangles.ts';
import type { Tools } from '../model/tools.ts';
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
const TOOL_KEYS: Readonly<Record<string, Tool>> = { s: 'select', r: 'box', a: 'block', l: 'link' };

/** `say` tells a screen reader what the eye can see. */
export function listenToKeyboard(
  mapCanvas: MapCanvas,
  tools: Tools,
  doc: QuestDocument,
  say: (message: string) => void,
): void {
  const { element } = mapCanvas;
  const { brush, selection } = tools;
  /** The corner that stays put while Shift and the arrows select. */
  let anchor: Square | null = null;
  const cursor = (): Square => mapCanvas.cursor ?? heroOrFirstSquare(mapCanvas.map);
  const stroke = (char: Char, to: Square, undoGroup: string | null = null): void => {
    brush.begin(cursor(), char);
    brush.extend(to);
    brush.end(undoGroup);
    mapCanvas.goTo(to);
  };
  const stepFromCursor = ([down, right]: readonly [number, number]): Square =>
    nearestOnMap(mapCanvas.map, { row: cursor().row + down, col: cursor().col + right });
  const move = (to: Square, withShift: boolean): void => {
    const isSelecting = withShift && tools.chosen === 'select' && !tools.isDragging;
    anchor = isSelecting ? (selection.rectangle && anchor) || cursor() : null;
    if (anchor) selection.select(anchor, to);
    else if (tools.isDragging) tools.handler.extend(to);
    else if (withShift && tools.chosen !== 'link') stroke(brush.char, to, 'shift');
    mapCanvas.goTo(to);
  };
  /** With the tools that need a drag, one press of the key begins it and the next ends it. */
  const press = (): void => {
    const { handler, chosen, isDragging } = tools;
    if (!isDragging) handler.begin(cursor());
    if (!isDragging && (chosen === 'select' || chosen === 'box' || chosen === 'block')) {
      say('Dragging. Move with the arrows, then press Space. Escape cancels.');
    } else {
      if (chosen === 'box' || chosen === 'block') say('Rectangle drawn.');
      handler.end();
    }
    mapCanvas.goTo(cursor());
  };
  const letGo = (): void => {
    if (tools.isDragging || tools.link.first) say('Cancelled.');
    else selection.deselect();
    tools.link.reset();
    tools.cancel();
  };

  element.addEventListener('keydown', (event) => {
    const { key } = event;
    if (!charAt(mapCanvas.map, cursor())) return;
    const [step, zoom, tool] = [CURSOR_KEYS[key], ZOOM_KEYS[key], TOOL_KEYS[key]];
    if (step && selection.rectangle && (event.ctrlKey || event.metaKey || event.altKey)) {
      anchor = null;
      selection.moveBy(...step);
      mapCanvas.goTo(stepFromCursor(step));
      // AltGr, which types # and @ on many layouts, arrives as Ctrl with Alt; on a Mac, Alt alone types them.
    } else if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    else if (isChar(key)) {
      brush.choose(key);
      stroke(key, cursor());
    } else if (event.altKey) return;
    else if (step) move(stepFromCursor(step), event.shiftKey);
    else if (key === ' ' || key === 'Enter') press();
    else if (key === 'Escape') letGo();
    else if (tool) {
      tools.choose(tools.chosen === tool ? 'brush' : tool);
      say(`${capital(tools.chosen)} tool.`);
    } else if (key === 'Delete' || key === 'Backspace') {
      if (selection.rectangle) selection.clear();
      else stroke(GROUND, cursor());
    } else if (selection.rectangle && (key === 'x' || key === 'y'))
      selection.flip(key === 'x' ? 'left-right' : 'top-bottom');
    else if (zoom) {
      mapCanvas.zoom(zoom);
      mapCanvas.goTo(cursor());
    } else return;
    event.preventDefault();
  });
  element.addEventListener('pointerdown', () => {
    anchor = null;
  });
  // A drag that the keyboard began would otherwise stay on the map without being in the text.
  element.addEventListener('blur', () => tools.isDragging && tools.cancel());
  // Everything painted while Shift is held is one step to undo.
  element.addEventListener('keyup', ({ key }) => key === 'Shift' && doc.endUndoGroup());
  element.addEventListener('focus', () => element.matches(':focus-visible') && mapCanvas.goTo(cursor()));
}

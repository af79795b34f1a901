import { sizeOf } from '../../engine/grid.ts';
import { labelOf } from '../../input/bindings.ts';
import { isShown } from '../../ui/kit/focus.ts';
import type { Tools } from '../model/tools.ts';
import type { MapCanvas } from './map-canvas.ts';

const FIRST_SQUARE = { row: 1, col: 1 };

/** Select all, copy, cut and paste work anywhere on the screen but in a text box, which has its own. */
export function listenForClipboardKeys(screen: HTMLElement, mapCanvas: MapCanvas, tools: Tools): void {
  const { selection } = tools;
  screen.addEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).matches('input, textarea');
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    if (!isShown(mapCanvas.element)) return;
    const key = labelOf(event);
    if (key === 'a') {
      const { rows, cols } = sizeOf(mapCanvas.map);
      tools.choose('select');
      selection.select(FIRST_SQUARE, { row: rows, col: cols });
    } else if (key === 'v') {
      if (selection.canPaste) tools.choose('select');
      selection.paste(mapCanvas.cursor ?? selection.rectangle ?? FIRST_SQUARE);
    } else if (key === 'c' && selection.rectangle) selection.copy();
    else if (key === 'x' && selection.rectangle) selection.cut();
    else return;
    event.preventDefault();
  });
}

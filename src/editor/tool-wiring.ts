// Connects the tools to the input on the map, and to what shows their work.
import { fill, h } from '../ui/kit/dom.ts';
import { clearToast, toast } from '../ui/kit/notices.ts';
import { listenForClipboardKeys } from './canvas/clipboard-keys.ts';
import { listenToKeyboard } from './canvas/keyboard.ts';
import type { MapCanvas } from './canvas/map-canvas.ts';
import { listenToPointer } from './canvas/pointer.ts';
import type { QuestDocument } from './model/quest-document.ts';
import type { Tools } from './model/tools.ts';
import type { Palette } from './panels/palette.ts';
import { SelectionBar } from './panels/selection-bar.ts';

export function connectTools(
  screen: HTMLElement,
  doc: QuestDocument,
  tools: Tools,
  mapCanvas: MapCanvas,
  palette: Palette,
): void {
  const { brush, selection, link } = tools;
  const bar = new SelectionBar(selection, () => mapCanvas.cursor);
  // For screen readers: what the eye can see on the map.
  const status = h('p', { class: 'visually-hidden', 'aria-live': 'polite', id: 'tool-status' });
  const say = (message: string): void => fill(status, message);
  mapCanvas.element.after(bar.element, status);

  listenToPointer(mapCanvas, tools);
  listenToKeyboard(mapCanvas, tools, doc, say);
  listenForClipboardKeys(screen, mapCanvas, tools);

  mapCanvas.selected = () => {
    const { first } = link;
    return first?.area === doc.area ? { ...first, rows: 1, cols: 1 } : selection.rectangle;
  };
  brush.onPreview = (map): void => mapCanvas.preview(map);
  selection.onPreview = (linked): void => {
    mapCanvas.preview(linked?.maps[doc.area] ?? doc.areaLayout?.rows ?? [], linked?.passages);
    bar.refresh();
  };
  let hasWarned = false;
  // A warning about what is covered stops being true once the selection has moved on, or after an undo.
  const clearWarning = (): void => {
    if (hasWarned) clearToast();
    hasWarned = false;
  };
  doc.subscribe(clearWarning);
  selection.onMessage = (message, isWarning): void => {
    clearWarning();
    hasWarned = isWarning;
    (isWarning ? toast : say)(message);
  };
  link.onChange = (message): void => {
    mapCanvas.redraw();
    toast(message);
  };
  tools.onChoose = (): void => {
    palette.refresh();
    mapCanvas.element.dataset.tool = tools.chosen;
    screen.classList.toggle('selecting', tools.chosen === 'select');
  };
  doc.subscribe(bar.refresh);
}

// Mouse, pen and touch on the map. One pointer uses the tool. Two fingers, the middle button and the wheel move the view.
import { charAt } from '../../engine/grid.ts';
import { GROUND, isChar } from '../../engine/pieces.ts';
import { sameSquare } from '../../engine/squares.ts';
import type { Tools } from '../model/tools.ts';
import type { Point } from './camera.ts';
import type { MapCanvas } from './map-canvas.ts';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** How far the wheel turns for one step of zoom. A pinch on a touchpad comes as many small turns. */
const WHEEL_PER_ZOOM_STEP = 40;
const LINE_HEIGHT = 16;

/** The midpoint of the first two pointers, and the distance between them. */
function middleOf(points: readonly Point[]): Point & { spread: number } {
  const [a, b = a] = points as [Point, Point?];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

function listenToWheel(mapCanvas: MapCanvas): void {
  let wheelTotal = 0;
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
    const [right, down] = [event.deltaX * scale, event.deltaY * scale];
    if (event.ctrlKey || event.metaKey) {
      wheelTotal += down;
      if (Math.abs(wheelTotal) < WHEEL_PER_ZOOM_STEP) return;
      mapCanvas.zoom(-Math.sign(wheelTotal), mapCanvas.eventPoint(event));
      wheelTotal = 0;
    } else {
      const [x, y] = event.shiftKey && right === 0 ? [down, 0] : [right, down];
      mapCanvas.camera.pan(-x * devicePixelRatio, -y * devicePixelRatio);
    }
    mapCanvas.setCursor(mapCanvas.camera.squareAt(mapCanvas.eventPoint(event)));
    mapCanvas.redraw();
  };
  mapCanvas.element.addEventListener('wheel', onWheel, { passive: false });
}

export function listenToPointer(mapCanvas: MapCanvas, tools: Tools): void {
  const { brush } = tools;
  const { element, camera } = mapCanvas;
  const pressed = new Map<number, Point>();
  let scrolling = false;
  /** The zoom for each pixel between two fingers. */
  let zoomPerSpread = 0;
  /** The point of the area that stays under the fingers, counted in squares. */
  let anchor: Point = { x: 0, y: 0 };
  const setAnchor = (): void => {
    const { x, y, spread } = middleOf([...pressed.values()]);
    anchor = { x: (x - camera.x) / camera.squareSize, y: (y - camera.y) / camera.squareSize };
    zoomPerSpread = camera.zoom / Math.max(1, spread);
  };
  let lastSquare = { row: 0, col: 0 };

  element.addEventListener('pointerdown', (event) => {
    const point = mapCanvas.eventPoint(event);
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point);
    scrolling = pressed.size > 1 || event.button === MIDDLE_BUTTON || brush.tool === 'scroll';
    if (pressed.size > 1) {
      // The first finger of a pinch has already begun to paint.
      tools.cancel();
      mapCanvas.setCursor(null);
    }
    setAnchor();
    if (scrolling) return;
    lastSquare = camera.squareAt(point);
    mapCanvas.setCursor(lastSquare);
    const char: string = charAt(mapCanvas.map, lastSquare) ?? '';
    if (!event.altKey)
      tools.handler.begin(lastSquare, event.button === RIGHT_BUTTON ? GROUND : brush.char, event.shiftKey);
    else if (isChar(char)) brush.choose(char);
  });

  element.addEventListener('pointermove', (event) => {
    if (scrolling && pressed.has(event.pointerId)) {
      pressed.set(event.pointerId, mapCanvas.eventPoint(event));
      const now = middleOf([...pressed.values()]);
      if (now.spread > 0) camera.pinch(zoomPerSpread * now.spread, now);
      camera.pan(now.x - anchor.x * camera.squareSize - camera.x, now.y - anchor.y * camera.squareSize - camera.y);
      mapCanvas.redraw();
      return;
    }
    // A browser sends one event a frame, and lists inside it the points that a quick stroke went through.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length > 0 ? moves : [event]) {
      const point = mapCanvas.eventPoint(move);
      const square = camera.squareAt(point);
      if (pressed.has(event.pointerId)) pressed.set(event.pointerId, point);
      if (pressed.has(event.pointerId) && !sameSquare(square, lastSquare)) tools.handler.extend(square);
      lastSquare = square;
    }
    mapCanvas.setCursor(lastSquare);
  });

  // Capture is lost however the press ends: released, cancelled, or with the editor hidden under it.
  element.addEventListener('lostpointercapture', ({ pointerId }) => {
    pressed.delete(pointerId);
    if (pressed.size > 0) setAnchor();
    tools.handler.end();
  });
  element.addEventListener('pointerleave', () => element.matches(':focus-visible') || mapCanvas.setCursor(null));
  // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  element.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  listenToWheel(mapCanvas);
}

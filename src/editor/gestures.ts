// The mouse, a pen and fingers on the easel. One paints; two fingers, the middle button and the wheel move the view.
import { charAt } from '../engine/grid.ts';
import { GROUND, isChar } from '../engine/pieces.ts';
import { sameSquare } from '../engine/squares.ts';
import type { Brush } from './brush.ts';
import type { Point } from './camera.ts';
import type { Easel } from './easel.ts';

const [MIDDLE, RIGHT] = [1, 2];
/** How far the wheel turns for one step of zoom. A pinch on a touchpad comes as many small turns. */
const NOTCH = 40;
const LINE_HEIGHT = 16;

function middleOf(points: readonly Point[]): Point & { spread: number } {
  const [a, b = a] = points as [Point, Point?];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

function listenToWheel(easel: Easel): void {
  let turned = 0;
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
    const [right, down] = [event.deltaX * scale, event.deltaY * scale];
    if (event.ctrlKey || event.metaKey) {
      turned += down;
      if (Math.abs(turned) < NOTCH) return;
      easel.zoom(-Math.sign(turned), easel.pointOf(event));
      turned = 0;
    } else {
      const [x, y] = event.shiftKey && right === 0 ? [down, 0] : [right, down];
      easel.camera.pan(-x * devicePixelRatio, -y * devicePixelRatio);
    }
    easel.point(easel.camera.squareAt(easel.pointOf(event)));
    easel.redraw();
  };
  easel.element.addEventListener('wheel', onWheel, { passive: false });
}

export function listenToGestures(easel: Easel, brush: Brush): void {
  const { element, camera } = easel;
  const down = new Map<number, Point>();
  let scrolling = false;
  /** The zoom for each pixel between two fingers. */
  let pinch = 0;
  /** The spot of the area that is held, in squares. It stays under the fingers. */
  let held: Point = { x: 0, y: 0 };
  const takeHold = (): void => {
    const { x, y, spread } = middleOf([...down.values()]);
    held = { x: (x - camera.x) / camera.side, y: (y - camera.y) / camera.side };
    pinch = camera.zoom / Math.max(1, spread);
  };
  let last = { row: 0, col: 0 };

  element.addEventListener('pointerdown', (event) => {
    const point = easel.pointOf(event);
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, point);
    scrolling = down.size > 1 || event.button === MIDDLE || brush.tool === 'scroll';
    if (down.size > 1) {
      // The first finger of a pinch has already begun to paint.
      brush.cancel();
      easel.point(null);
    }
    takeHold();
    if (scrolling) return;
    last = camera.squareAt(point);
    easel.point(last);
    const under: string = charAt(easel.map, last) ?? '';
    if (!event.altKey) brush.begin(last, event.button === RIGHT ? GROUND : brush.char, event.shiftKey);
    else if (isChar(under)) brush.choose(under);
  });

  element.addEventListener('pointermove', (event) => {
    if (scrolling && down.has(event.pointerId)) {
      down.set(event.pointerId, easel.pointOf(event));
      const now = middleOf([...down.values()]);
      if (now.spread > 0) camera.pinch(pinch * now.spread, now);
      camera.pan(now.x - held.x * camera.side - camera.x, now.y - held.y * camera.side - camera.y);
      easel.redraw();
      return;
    }
    // A browser sends one event a frame, and keeps the bends of a quick stroke inside it.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length > 0 ? moves : [event]) {
      const point = easel.pointOf(move);
      const square = camera.squareAt(point);
      if (down.has(event.pointerId)) down.set(event.pointerId, point);
      if (!sameSquare(square, last)) brush.extend(square);
      last = square;
    }
    easel.point(last);
  });

  // Capture is lost however the press ends: released, cancelled, or with the editor hidden under it.
  element.addEventListener('lostpointercapture', ({ pointerId }) => {
    down.delete(pointerId);
    if (down.size > 0) takeHold();
    brush.end();
  });
  element.addEventListener('pointerleave', () => element.matches(':focus-visible') || easel.point(null));
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  listenToWheel(easel);
}

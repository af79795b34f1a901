/** Lets a mouse drag the land, and its wheel scroll a land that runs sideways. Fingers can do both already. */
export function scrollByMouse(scroller: HTMLElement, land: HTMLElement): void {
  scroller.addEventListener(
    'wheel',
    ({ deltaX, deltaY, ctrlKey }) => {
      if (!ctrlKey && Math.abs(deltaY) > Math.abs(deltaX)) scroller.scrollLeft += deltaY;
    },
    { passive: true },
  );
  let last = { x: 0, y: 0 };
  land.addEventListener('pointerdown', ({ pointerType, pointerId, button, x, y }) => {
    if (pointerType === 'mouse' && button === 0) land.setPointerCapture(pointerId);
    last = { x, y };
  });
  land.addEventListener('pointermove', ({ pointerType, pointerId, x, y }) => {
    if (pointerType === 'mouse' && land.hasPointerCapture(pointerId)) scroller.scrollBy(last.x - x, last.y - y);
    last = { x, y };
  });
}

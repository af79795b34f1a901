import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

function cameraOn(rows, cols, view = { width: 800, height: 600, pixelRatio: 1 }) {
  const camera = new Camera();
  camera.resize(view, { rows, cols });
  return camera;
}

test('an area is centred at the largest whole zoom that fits', () => {
  expect(cameraOn(10, 10)).toMatchObject({ zoom: 3, x: 160, y: 60, canZoomOut: false });
  expect(cameraOn(9, 11, { width: 1024, height: 1300, pixelRatio: 2.625 }).zoom).toBe(5);
});

test('the largest area is all in view at first, and at a whole zoom when close', () => {
  const camera = cameraOn(128, 128);
  expect(camera.squareSize * 128).toBeLessThanOrEqual(600);
  while (camera.canZoomIn) camera.zoomStep(1);
  expect(camera.zoom).toBe(6);
});

test('zooming keeps the square under the pointer', () => {
  const camera = cameraOn(128, 128);
  const point = { x: 333, y: 222 };
  camera.pinch(1, point);
  const before = camera.squareAt(point);
  camera.zoomStep(1, point);
  expect(camera.squareAt(point)).toEqual(before);
});

test('any corner can be brought into view, and the area cannot be scrolled away', () => {
  const camera = cameraOn(128, 128);
  camera.pinch(3, { x: 0, y: 0 });
  camera.reveal({ row: 128, col: 128 });
  expect(camera.squareAt({ x: 760, y: 560 })).toEqual({ row: 128, col: 128 });
  camera.pan(1e6, 1e6);
  expect(camera.squareAt({ x: 30, y: 30 })).toEqual({ row: 1, col: 1 });
});

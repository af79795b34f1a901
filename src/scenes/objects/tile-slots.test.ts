import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TileSlots } from './tile-slots.ts';

const viewAt = (left, top) => ({ left, top, right: left + 5, bottom: top + 3 });

test('a scroll of one cell draws one line, and a change draws one cell', () => {
  const slots = new TileSlots(5, 3);
  expect(slots.take(viewAt(0, 0))).toHaveLength(15);
  expect(slots.take(viewAt(0, 0))).toEqual([]);
  expect(slots.take(viewAt(1, 0))).toEqual([0, 1, 2].map((y) => ({ x: 5, y })));
  slots.forget({ x: 2, y: 1 });
  // Out of view, though it shares a slot with a cell that is in view.
  slots.forget({ x: 8, y: 1 });
  expect(slots.take(viewAt(1, 0))).toEqual([{ x: 2, y: 1 }]);
  slots.forgetAll();
  expect(slots.take(viewAt(1, 0))).toHaveLength(15);
});

test('after any scrolls and changes, the copies of the picture show the map', () => {
  const cell = fc.record({ x: fc.nat(12), y: fc.nat(8) });
  fc.assert(
    fc.property(fc.array(fc.record({ scroll: cell, change: cell })), (frames) => {
      const slots = new TileSlots(6, 3);
      const [versions, picture] = [{}, {}];
      const tileAt = (x, y) => `${x},${y} version ${versions[[x, y]]}`;
      frames.forEach(({ scroll, change }, frame) => {
        versions[[change.x, change.y]] = frame;
        slots.forget(change);
        const view = viewAt(scroll.x, scroll.y);
        const pieces = slots.pieces(view);
        expect(pieces.length).toBeLessThanOrEqual(4);
        for (const piece of pieces) {
          for (const { x, y } of slots.take(piece)) picture[[x - piece.corner.x, y - piece.corner.y]] = tileAt(x, y);
        }
        for (let y = view.top; y < view.bottom; y++) {
          for (let x = view.left; x < view.right; x++) {
            const shown = pieces.flatMap(({ corner }) => picture[[x - corner.x, y - corner.y]] ?? []);
            expect(shown).toEqual([tileAt(x, y)]);
          }
        }
      });
    }),
    { seed: 1 },
  );
});

import { expect, test } from 'vitest';
import { Brush } from './brush.ts';
import { documentOf } from './testing.ts';

const at = (row, col) => ({ row, col });

function editing(text) {
  const doc = documentOf(text);
  const brush = new Brush(doc);
  const previews = [];
  brush.onPreview = (map) => previews.push(map);
  const drag = (first, ...others) => {
    brush.begin(first);
    for (const square of others) brush.extend(square);
    brush.end();
  };
  return { doc, brush, previews, drag };
}

test('a stroke is only previewed until it ends, and is then one step to undo', () => {
  const start = 'H..... // start\n......\n.....>\n';
  const { doc, brush, previews } = editing(start);
  brush.begin(at(2, 1));
  brush.extend(at(2, 5));
  brush.extend(at(1, 5));
  expect([doc.text, previews.at(-1)]).toEqual([start, ['H...#.', '#####.', '.....>']]);
  brush.end();
  expect(doc.text).toBe('H...#. // start\n#####.\n.....>\n');
  doc.undo();
  expect(doc.text).toBe(start);
});

test('a dragged hero leaves the pieces on the way', () => {
  const { doc, brush, drag } = editing('H..\n##.\n..>');
  brush.choose('@');
  drag(at(2, 1), at(3, 1));
  expect(doc.text).toBe('...\n##.\n@.>');
});

test('a fill paints only the patch where the drag ends', () => {
  const { doc, brush, drag } = editing('..#..\n@.#.>');
  brush.choose('~', 'fill');
  drag(at(1, 1), at(1, 4));
  expect(doc.text).toBe('..#~~\n@.#~>');
});

test('a line can start where the last stroke ended, but not in another area', () => {
  const { doc, brush, drag } = editing('[A]\n@...>\n[B]\n.....');
  const lineTo = (square) => {
    brush.begin(square, 'T', true);
    brush.end();
  };
  drag(at(1, 2));
  lineTo(at(1, 4));
  doc.selectArea(1);
  lineTo(at(1, 1));
  expect(doc.text).toBe('[A]\n@TTT>\n[B]\nT....');
});

test('a cancelled stroke leaves the text and the preview as they were', () => {
  const { doc, brush, previews } = editing('@..>');
  brush.begin(at(1, 2));
  brush.cancel();
  brush.end();
  expect([doc.text, previews]).toEqual(['@..>', [['@#.>'], ['@..>']]]);
});

test('an undo in the middle of a drag drops the stroke', () => {
  const { doc, brush, drag } = editing('@..>');
  drag(at(1, 2));
  brush.begin(at(1, 3));
  doc.undo();
  brush.end();
  expect(doc.text).toBe('@..>');
});

test.each([
  ['scroll', 'brush'],
  ['fill', 'fill'],
])('choosing a piece with the %s tool gives the %s tool', (before, after) => {
  const { brush } = editing('@>');
  brush.choose('#', before);
  brush.choose('T');
  expect(brush.tool).toBe(after);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partnerOf } from '../../engine/places.ts';
import { changeArea, piecesCutOff, removeArea, settingsOf } from './area-edits.ts';
import { linkedMapsOf, partnersOf } from './passages.ts';
import { documentOf } from './testing.ts';
import { Tools } from './tools.ts';

const at = (row, col) => ({ row, col });

function editing(text) {
  const doc = documentOf(text);
  const tools = new Tools(doc);
  const press = (area, square, char) => {
    doc.selectArea(area);
    if (char) tools.brush.choose(char, 'brush');
    else tools.choose('link');
    tools.handler.begin(square);
    tools.handler.end();
  };
  return { doc, selection: tools.selection, press };
}

const STAIRS = 'passages: 1 2 1 2\n\n[Up]\n@X#X>\n[Down]\nX...X';

test('a second staircase leaves the first alone', () => {
  const { doc, press } = editing('[Up]\n@X#.>\n[Down]\nX....');
  press(0, at(1, 4), 'X');
  expect(doc.parsed.problems).toMatchObject([{ at: { area: 0, row: 1, col: 4 } }]);
  press(1, at(1, 5), 'X');
  expect(doc.text).toBe(STAIRS);
});

test('linking two passages pairs their old partners, and reading order needs no setting', () => {
  const { doc, press } = editing('[Up]\n@X#X>\n[Down]\nX...X');
  press(0, at(1, 2));
  press(1, at(1, 1));
  expect(doc.text).toBe(STAIRS);
  press(1, at(1, 1));
  press(1, at(1, 5));
  expect(doc.text).not.toContain('passages');
});

test('a cut passage goes back to its own partner, and a copied pair is a new pair', () => {
  const { doc, selection, press } = editing('passages: a b a b // stairs\n@XX.XX....>');
  press(0, at(1, 2), '.');
  selection.select(at(1, 3), at(1, 3));
  selection.cut();
  selection.paste(at(1, 8));
  expect(doc.text).toBe('passages: a b b // stairs\n@...XX.X..>');
  selection.select(at(1, 6), at(1, 8));
  selection.copy();
  selection.paste(at(1, 2));
  expect(doc.text).toBe('passages: 1 1 a b b // stairs\n@X.XXX.X..>');
});

test('an area grows and is cropped on any side, with its border', () => {
  const doc = documentOf('#####\n#k@>#\n#####');
  const sized = (rows, cols) => ({ ...settingsOf(doc.areaLayout), rows, cols });
  changeArea(doc, sized(4, 7), { rows: 'start', cols: 'both' });
  expect(doc.text).toBe('#######\n#.....#\n#.k@>.#\n#######');
  const sides = { rows: 'start', cols: 'start' };
  expect([6, 5].map((cols) => piecesCutOff(doc, sized(3, cols), sides))).toEqual(['', 'a key']);
  changeArea(doc, sized(3, 5), sides);
  expect(doc.text).toBe('#####\n#@>.#\n#####');
});

const square = fc.record({ row: fc.integer({ min: 1, max: 4 }), col: fc.integer({ min: 1, max: 4 }) });
const side = fc.constantFrom('start', 'end');
const anyEdit = fc.record({
  kind: fc.constantFrom('add', 'erase', 'move', 'flip', 'paste', 'clear', 'resize', 'remove'),
  area: fc.nat(2),
  a: square,
  b: square,
  to: square,
  sides: fc.record({ rows: side, cols: side }),
});
const anyText = fc
  .record({
    spots: fc.uniqueArray(fc.nat(47), { minLength: 10, maxLength: 10 }),
    labels: fc.shuffledSubarray([1, 1, 2, 2, 3, 3, 4, 4], { minLength: 8 }),
  })
  .map(({ spots, labels }) => {
    const cells = Array.from({ length: 48 }, (_, n) => '@>XXXXXXXX'[spots.indexOf(n)] ?? '.');
    const areas = cells.join('').match(/.{16}/g);
    const maps = areas.map((each, n) => `[Area ${n}]\n${each.match(/..../g).join('\n')}`);
    return `passages: ${labels.join(' ')}\n${maps.join('\n')}`;
  });

/** Makes the edit, and returns a function that says where a passage should now be, or null if it should be gone. */
function applyEdit({ doc, selection, press }, { kind, a, b, to, sides, ...edit }) {
  const area = edit.area % doc.parsed.layout.areas.length;
  doc.selectArea(area);
  const old = settingsOf(doc.areaLayout);
  selection.select(a, b);
  const box = selection.rectangle;
  const within = (place, { row, col, rows, cols }) =>
    place.row >= row && place.row < row + rows && place.col >= col && place.col < col + cols;
  const onMap = (place) => (within(place, { ...at(1, 1), ...settingsOf(doc.areaLayout) }) ? place : null);
  const shifted = (place, down, right) => onMap({ area, row: place.row + down, col: place.col + right });
  const inArea = (follow) => (place) => (place.area === area ? follow(place) : place);
  switch (kind) {
    case 'add':
    case 'erase':
      press(area, a, kind === 'add' ? 'X' : '.');
      return inArea((place) => (kind === 'erase' && within(place, { ...a, rows: 1, cols: 1 }) ? null : place));
    case 'clear':
      selection.clear();
      return inArea((place) => (within(place, box) ? null : place));
    case 'flip':
      selection.flip(sides.rows === 'end' ? 'left-right' : 'top-bottom');
      return inArea((place) => {
        if (!within(place, box)) return place;
        const [row, col] = [2 * box.row + box.rows - 1 - place.row, 2 * box.col + box.cols - 1 - place.col];
        return sides.rows === 'end' ? { ...place, col } : { ...place, row };
      });
    case 'move':
    case 'paste': {
      selection.copy();
      if (kind === 'move') selection.moveBy(to.row - 2, to.col - 2);
      else selection.paste(to);
      const now = selection.rectangle;
      return inArea((place) => {
        if (kind === 'move' && within(place, box)) return shifted(place, now.row - box.row, now.col - box.col);
        return within(place, now) ? null : place;
      });
    }
    case 'resize': {
      const [rows, cols] = [to.row + 2, to.col + 2];
      changeArea(doc, { ...old, rows, cols }, sides);
      const [down, right] = [sides.rows === 'end' ? 0 : rows - old.rows, sides.cols === 'end' ? 0 : cols - old.cols];
      return inArea((place) => shifted(place, down, right));
    }
    case 'remove':
      if (doc.parsed.layout.areas.length === 1) return (place) => place;
      removeArea(doc);
      return (place) => (place.area === area ? null : { ...place, area: place.area - Number(place.area > area) });
  }
}

test('no edit changes a pair whose ends both remain', () => {
  const placeOf = ({ area, row, col }) => ({ area, row, col });
  const pairsIn = ({ parsed }) => [...partnersOf(linkedMapsOf(parsed).passages)].map((pair) => pair.map(placeOf));
  const compared = { inEditor: 0, inGame: 0 };
  const property = fc.property(anyText, fc.array(anyEdit, { minLength: 1, maxLength: 5 }), (text, edits) => {
    const editor = editing(text);
    for (const edit of edits) {
      const before = pairsIn(editor.doc);
      const follow = applyEdit(editor, edit);
      const kept = before.map((pair) => pair.map(follow)).filter((pair) => pair.every(Boolean));
      expect(pairsIn(editor.doc)).toEqual(expect.arrayContaining(kept));
      compared.inEditor += kept.length;
      const { quest, layout } = editor.doc.parsed;
      expect(layout.areas.flatMap(({ rows }) => rows.join('').match(/@/g) ?? []).length).toBeLessThan(2);
      if (!quest) continue;
      for (const [from, to] of kept) expect(partnerOf(quest, from)).toEqual(to);
      compared.inGame += kept.length;
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
  expect(Math.min(compared.inEditor, compared.inGame)).toBeGreaterThan(500);
});

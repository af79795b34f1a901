import { expect, test } from 'vitest';
import { addArea, changeArea, piecesCutOff, removeArea, settingsOf, suggestNewArea } from './area-edits.ts';
import { documentOf } from './testing.ts';

test('an area is added, changed and removed, each in one step to undo', () => {
  const doc = documentOf('// kept\n@.>\n');
  addArea(doc, { ...suggestNewArea(doc), rows: 2 });
  expect(doc.area).toBe(1);
  changeArea(doc, { name: 'Cellar', look: 'mines', rows: 2, cols: 4 });
  removeArea(doc);
  const texts = [doc.text];
  while (doc.canUndo) {
    doc.undo();
    texts.unshift(doc.text);
  }
  expect(texts).toEqual([
    '// kept\n@.>\n',
    '// kept\n@.>\n\n[Area 2]\n...\n...\n',
    '// kept\n@.>\n\n[Cellar]\nlook: mines\n....\n....\n',
    '// kept\n@.>\n',
  ]);
});

test('a new area gets an unused name, and the look and size of the selected one', () => {
  const doc = documentOf('[Area 2]\nlook: town\n@.>');
  expect(suggestNewArea(doc)).toEqual({ name: 'Area 3', look: 'town', rows: 1, cols: 3 });
  expect(suggestNewArea(documentOf(''))).toEqual({ name: 'Area 1', look: null, rows: 9, cols: 11 });
});

test.each([
  [{ name: '' }, 'Give the area a name.'],
  [{ rows: 129 }, 'from 1 to 128 rows'],
  [{ cols: 0 }, 'from 1 to 128 columns'],
  [{ rows: 1.5 }, 'from 1 to 128 rows'],
  [{ rows: Number.NaN }, 'from 1 to 128 rows'],
])('%o is refused', (wrong, error) => {
  const doc = documentOf('@.>');
  const settings = { ...suggestNewArea(doc), ...wrong };
  for (const edit of [addArea, changeArea]) expect(edit(doc, settings)).toContain(error);
  expect(doc.text).toBe('@.>');
});

test('the pieces that shrinking cuts off are named, those under the moved border too, and undo restores them', () => {
  const text = '#######\n#@.X.>#\n#..Tkk#\n#######';
  const doc = documentOf(text);
  const sized = (cols) => ({ ...settingsOf(doc.areaLayout), cols });
  expect([9, 7, 0].map((cols) => piecesCutOff(doc, sized(cols)))).toEqual(['', '', '']);
  expect(piecesCutOff(doc, sized(4))).toBe('a passage, the way onward and 2 × key');
  changeArea(doc, sized(4));
  expect(doc.text).toBe('####\n#@.#\n#..#\n####');
  doc.undo();
  expect(doc.text).toBe(text);
});

test('an area past the limit is not overwritten', () => {
  const doc = documentOf(`[Wide]\n${'.'.repeat(129)}`);
  expect(changeArea(doc, settingsOf(doc.areaLayout))).toContain('over the limit');
  expect(doc.canUndo).toBe(false);
});

test('renaming an area keeps a spreadsheet a spreadsheet', () => {
  const doc = documentOf('[A]\n#,#,#\n@,,>');
  changeArea(doc, { ...settingsOf(doc.areaLayout), name: 'B' });
  expect(doc.text).toBe('[B]\n#,#,#\n@,,>');
});

import { expect, test } from 'vitest';
import { documentOf } from './testing.ts';
import { Tools } from './tools.ts';

const at = (row, col) => ({ row, col });

function editing(text) {
  const doc = documentOf(text);
  const tools = new Tools(doc);
  const warnings = [];
  tools.selection.onMessage = (message, isWarning) => isWarning && warnings.push(message);
  const drag = (from, to = from) => {
    tools.handler.begin(from);
    tools.handler.extend(to);
    tools.handler.end();
  };
  tools.choose('select');
  return { doc, tools, selection: tools.selection, warnings, drag };
}

const ROOM = '@k... // top\n#u...\n....>';

test.each([
  ['a drag', ({ drag }) => drag(at(1, 1), at(2, 3)), '..... // top\n..@k.\n..#u>'],
  ['a flip across', ({ selection }) => selection.flip('left-right'), 'k@... // top\nu#...\n....>'],
  ['a flip down', ({ selection }) => selection.flip('top-bottom'), '#u... // top\n@k...\n....>'],
  ['a cut', ({ selection }) => selection.cut(), '..... // top\n.....\n....>'],
  ['clearing', ({ selection }) => selection.clear(), '..... // top\n.....\n....>'],
  ['a run of moves', ({ selection }) => [1, 1, 1].map((by) => selection.moveBy(0, by)), '...@k // top\n...#u\n....>'],
])('%s is one step to undo', (_, edit, text) => {
  const editor = editing(ROOM);
  editor.drag(at(2, 2), at(-3, 0));
  edit(editor);
  expect([editor.doc.text, editor.warnings]).toEqual([text, []]);
  editor.doc.undo();
  expect([editor.doc.text, editor.doc.canUndo, editor.selection.rectangle]).toEqual([ROOM, false, null]);
});

test('what is covered or pushed off the edge is named, and comes back when the selection moves on', () => {
  const { doc, selection, warnings } = editing(ROOM);
  selection.select(at(1, 1), at(2, 2));
  selection.moveBy(2, 3);
  expect(doc.text).toBe('..... // top\n.....\n...@k');
  expect(warnings).toEqual([expect.stringContaining('It covers the way onward. Off the edge: a wall and a bush.')]);
  selection.moveBy(-2, -3);
  expect(doc.text).toBe(ROOM);
});

test('a copy leaves the hero out, unless the quest has none', () => {
  const { doc, selection, warnings } = editing('@k...>');
  selection.select(at(1, 1), at(1, 2));
  selection.copy();
  selection.paste(at(1, 3));
  expect([doc.text, warnings]).toEqual(['@k.k.>', [expect.stringContaining('hero was left out')]]);
  selection.paste(at(1, 1));
  expect(doc.text).toBe('@k.k.>');
  doc.open('[A]\n..>\n[B]\n...');
  doc.selectArea(1);
  selection.paste(at(1, 2));
  expect(doc.text).toBe('[A]\n..>\n[B]\n.@k');
});

test('a spreadsheet stays one, and its words are not moved', () => {
  const { doc, selection, warnings } = editing('@,k,,>\n#,warg,#,#');
  selection.select(at(1, 2), at(2, 2));
  selection.moveBy(0, 1);
  expect([doc.canUndo, warnings]).toEqual([false, [expect.stringContaining('holds no piece')]]);
  selection.select(at(1, 2), at(1, 2));
  selection.moveBy(0, 1);
  expect(doc.text).toBe('@,,k,>\n#,warg,#,#');
});

test('a cancelled drag leaves the selection where it was', () => {
  const { doc, tools, selection, drag } = editing(ROOM);
  drag(at(1, 1), at(2, 2));
  for (const from of [at(1, 1), at(3, 3)]) {
    selection.begin(from);
    selection.extend(at(3, 4));
    tools.cancel();
    selection.end();
    expect([doc.text, selection.rectangle]).toEqual([ROOM, { row: 1, col: 1, rows: 2, cols: 2 }]);
  }
});

test.each([
  ['box', '@###\n.#k#\n>###'],
  ['block', '@###\n.###\n>###'],
])('the %s tool draws a rectangle that stops at the edge', (tool, text) => {
  const { doc, tools, drag } = editing('@...\n..k.\n>...');
  tools.choose(tool);
  drag(at(0, 0));
  expect(doc.canUndo).toBe(false);
  drag(at(1, 2), at(9, 9));
  expect(doc.text).toBe(text);
});

import { expect, test } from 'vitest';
import { parseText } from './parsed-text.ts';
import { documentOf } from './testing.ts';

test('a run of typing is one step, and each edit is another', () => {
  const doc = documentOf('@');
  for (const text of ['@.', '@..']) doc.type(text);
  doc.endUndoGroup();
  doc.type('@..>');
  doc.edit(parseText('@#.>'));
  const seen = [];
  while (doc.canUndo) {
    doc.undo();
    seen.push(doc.text);
  }
  expect(seen).toEqual(['@..>', '@..', '@']);
});

test('typing after an undo begins a step, and leaves nothing to redo', () => {
  const doc = documentOf('a');
  doc.type('ab');
  doc.undo();
  doc.type('ac');
  expect(doc.canRedo).toBe(false);
  doc.undo();
  expect(doc.text).toBe('a');
});

test('undo and redo select the area that they change', () => {
  const doc = documentOf('[A]\n@X\n[B]\nX.>');
  doc.selectArea(1);
  doc.edit(parseText('[A]\n@X\n[B]\nXu>'));
  for (const step of ['undo', 'redo']) {
    doc.selectArea(0);
    doc[step]();
    expect(doc.area).toBe(1);
  }
});

test('the history of a huge text is bounded', () => {
  const doc = documentOf('');
  for (const char of 'abcdefgh') {
    doc.endUndoGroup();
    doc.type(char.repeat(4_000_000));
  }
  while (doc.canUndo) doc.undo();
  expect(doc.text[0]).toBe('d');
});

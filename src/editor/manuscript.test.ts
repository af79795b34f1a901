import { expect, test } from 'vitest';
import { Manuscript } from './manuscript.ts';
import { sourceOf } from './source.ts';

function opened(text) {
  const manuscript = new Manuscript();
  manuscript.open(text);
  return manuscript;
}

test('a run of typing is one step, and each edit is another', () => {
  const manuscript = opened('@');
  for (const text of ['@.', '@..']) manuscript.type(text);
  manuscript.endRun();
  manuscript.type('@..>');
  manuscript.edit(sourceOf('@#.>'));
  const seen = [];
  while (manuscript.canUndo) {
    manuscript.undo();
    seen.push(manuscript.text);
  }
  expect(seen).toEqual(['@..>', '@..', '@']);
});

test('typing after an undo begins a step, and leaves nothing to redo', () => {
  const manuscript = opened('a');
  manuscript.type('ab');
  manuscript.undo();
  manuscript.type('ac');
  expect(manuscript.canRedo).toBe(false);
  manuscript.undo();
  expect(manuscript.text).toBe('a');
});

test('undo and redo turn to the area that they change', () => {
  const manuscript = opened('[A]\n@X\n[B]\nX.>');
  manuscript.turnTo(1);
  manuscript.edit(sourceOf('[A]\n@X\n[B]\nXu>'));
  for (const step of ['undo', 'redo']) {
    manuscript.turnTo(0);
    manuscript[step]();
    expect(manuscript.area).toBe(1);
  }
});

test('the history of a huge text is bounded', () => {
  const manuscript = opened('');
  for (const char of 'abcdefgh') {
    manuscript.endRun();
    manuscript.type(char.repeat(4_000_000));
  }
  while (manuscript.canUndo) manuscript.undo();
  expect(manuscript.text[0]).toBe('d');
});

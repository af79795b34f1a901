import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHARS } from '../../engine/pieces.ts';
import { decodeQuestFile } from '../../quest/decode.ts';
import { readQuest } from '../../quest/read.ts';
import { Brush } from './brush.ts';
import { CachingReader } from './caching-reader.ts';
import { normalizeNewlines } from './parsed-text.ts';
import { documentOf } from './testing.ts';

const FILES = ['same', 'wrong', 'slips', 'foreign'].flatMap((folder) =>
  readdirSync(`fixtures/${folder}`).map((name) =>
    normalizeNewlines(decodeQuestFile(readFileSync(`fixtures/${folder}/${name}`))),
  ),
);
const DRAWINGS = [
  ...FILES.filter(({ length }) => length < 1500),
  '....\nRoot\n....',
  '....\nthese are words\n....',
  'A title\n.X..\n.g.X\nA caption',
];
const TOPS = ['', 'title: A\n', '  moves: 8\n', 'legend: S=H E=>\n', 'legend: " "=#\n', 'legend: /=T\n'];

const anyQuest = fc
  .tuple(fc.constantFrom(...TOPS), fc.array(fc.constantFrom(...DRAWINGS), { minLength: 1, maxLength: 3 }))
  .map(([top, drawings]) => top + drawings.map((each, area) => (area ? `[Area ${area}]\n` : '') + each).join('\n'));

test('after any typing, it gives what a full read gives', () => {
  const typed = fc.constantFrom(...CHARS, '', ' ', ',', '?', '\n', '\n// a\n', '\n[New]\n', '// a\n', ...TOPS);
  const edits = fc.array(fc.tuple(fc.oneof(fc.constant(0), fc.nat(5000)), fc.nat(2), typed), { maxLength: 8 });
  // One reader for every run, so that it also forgets.
  const reader = new CachingReader();
  const property = fc.property(anyQuest, edits, (start, all) => {
    let text = start;
    for (const [place, removed, added] of [[0, 0, ''], ...all]) {
      const at = place % (text.length + 1);
      text = text.slice(0, at) + added + text.slice(at + removed);
      expect(readQuest(text, reader)).toEqual(readQuest(text));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('after painting any piece, undo and redo, the document has what a full read gives', () => {
  const side = fc.integer({ min: 1, max: 7 });
  const stroke = fc.tuple(fc.nat(2), fc.record({ row: side, col: side }), fc.constantFrom(...CHARS));
  const steps = fc.array(fc.oneof(stroke, stroke, fc.constantFrom('undo', 'redo')), { minLength: 4, maxLength: 10 });
  const property = fc.property(anyQuest, steps, (start, all) => {
    const doc = documentOf(start);
    const brush = new Brush(doc);
    for (const step of all) {
      if (typeof step === 'string') doc[step]();
      else {
        doc.selectArea(step[0]);
        brush.begin(step[1], step[2]);
        brush.end();
      }
      expect(doc.parsed).toEqual({ text: doc.text, ...readQuest(doc.text) });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('only a changed area is read again, even if the others have moved down the file', () => {
  const reader = new CachingReader();
  const mapsIn = (text) => readQuest(text, reader).layout.areas.map(({ rows }) => rows);
  const before = mapsIn('[A]\n@..\n[B]\n.k.\n[C]\n..>');
  const after = mapsIn('ring: 1\n[A]\n@..\n[B]\n.kd\n[C]\n..>');
  expect(after.map((map, area) => map === before[area])).toEqual([true, false, true]);
});

test('problems past those that are listed are still counted', () => {
  const reader = new CachingReader();
  const text = Array.from({ length: 40 }, (_, row) => `${2 * row + 1} @.>`).join('\n');
  for (const each of [text, `\n${text}`]) expect(readQuest(each, reader)).toEqual(readQuest(each));
  expect(readQuest(text, reader).problems.at(-1).message).toMatch(/^And \d+ more errors/);
});

// Any map, written in any combination of the ways that people save and paste one.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawBoard } from '../text/board.ts';
import { decodeQuestFile } from './decode.ts';
import { mustRead, readQuest } from './read.ts';

const SEEDED = { seed: 2026, numRuns: 800 };
const CLEAN = readFileSync('fixtures/same/clean.txt', 'utf8').trim().split('\n');

test.each(readdirSync('fixtures/same'))('%s reads as the clean grid', (name) => {
  const { areas } = mustRead(decodeQuestFile(readFileSync(`fixtures/same/${name}`)));
  expect(areas).toEqual([{ name: 'Map', look: null, rows: CLEAN }]);
});

const anyMap = fc
  .record({
    rows: fc.integer({ min: 1, max: 12 }),
    cols: fc.integer({ min: 1, max: 12 }),
    pieces: fc.constantFrom('.', '.........M', '....#bMT~ukdtf', '.ubdt'),
    picks: fc.array(fc.nat(999), { minLength: 146, maxLength: 146 }),
  })
  .filter(({ rows, cols }) => rows * cols > 1)
  .map(({ rows, cols, pieces, picks }) => {
    const size = rows * cols;
    const cells = picks.slice(2, size + 2).map((pick) => pieces[pick % pieces.length]);
    cells[picks[0] % size] = 'H';
    cells[((picks[0] % size) + 1 + (picks[1] % (size - 1))) % size] = '>';
    return cells.join('').match(new RegExp(`.{${cols}}`, 'g'));
  });

const walled = (map) => ['#'.repeat(map[0].length + 2), ...map.map((row) => `#${row}#`), '#'.repeat(map[0].length + 2)];

const anyForm = fc.record({
  between: fc.constantFrom('', '', ' ', ',', ', ', ';', '\t', '|'),
  blanks: fc.boolean(),
  numbered: fc.boolean(),
  stripped: fc.boolean(),
  indent: fc.constantFrom('', '', '  ', '    '),
  above: fc.constantFrom([], ['My first level', ''], ['# The cave'], ['Wait = No'], ['[Cave]'], ['// note', '']),
  sized: fc.boolean(),
  fenced: fc.boolean(),
  ellipsis: fc.boolean(),
  noBreak: fc.boolean(),
  end: fc.constantFrom('\n', '\r\n', '\r'),
});

function writeInForm(map, form) {
  const { between, blanks, numbered, indent } = form;
  let lines = map.map((row, index) => {
    const cells = [...row].map((char) => (blanks && char === '.' ? (/[,;\t]/.test(between) ? '' : ' ') : char));
    const line = between === '|' ? `|${cells.join('|')}|` : cells.join(between);
    return numbered ? `${`${index + 1}`.padStart(2)}${/[,;\t]/.test(between) ? between : ' '}${line}` : line;
  });
  if (between === '|') lines = lines.flatMap((line) => [line, '+-+-+']);
  lines = [...form.above, ...(form.sized ? [`${map[0].length} ${map.length}`] : []), ...lines];
  if (form.fenced) lines = ['```text', ...lines, '```'];
  let text = lines.map((line) => (form.stripped ? (indent + line).trimEnd() : indent + line) + form.end).join('');
  if (form.ellipsis) text = text.replaceAll('...', '…');
  return form.noBreak ? text.replaceAll(' ', '\u00a0') : text;
}

test('a map with dots for ground reads exactly, in any form', () => {
  const dotted = anyMap.filter((map) => map.join('').includes('.'));
  fc.assert(
    fc.property(dotted, anyForm, (map, form) => {
      expect(mustRead(writeInForm(map, { ...form, blanks: false })).areas[0].rows).toEqual(map);
    }),
    SEEDED,
  );
});

test('a walled map reads exactly with blanks for ground, in any form', () => {
  fc.assert(
    fc.property(anyMap.map(walled), anyForm, (map, form) => {
      expect(mustRead(writeInForm(map, { ...form, blanks: true })).areas[0].rows).toEqual(map);
    }),
    SEEDED,
  );
});

test('an open map reads exactly with blanks for ground, while it keeps its trailing blanks', () => {
  const unspaced = anyForm.filter(({ between }) => between !== ' ');
  fc.assert(
    fc.property(anyMap, unspaced, (map, form) => {
      const { quest, problems } = readQuest(writeInForm(map, { ...form, blanks: true, stripped: false, indent: '' }));
      // An empty line, or pieces that are all evenly spaced, can truly be read in two ways.
      fc.pre(!problems.some(({ message }) => /parting the squares|blank line/i.test(message)));
      expect(quest?.areas[0].rows).toEqual(map);
    }),
    SEEDED,
  );
});

test('an open map with blanks for ground is never misread without a note', () => {
  // A last column of blanks that were all stripped leaves no trace in the file.
  const traceable = anyMap.filter((map) => map.some((row) => !row.endsWith('.')));
  fc.assert(
    fc.property(traceable, anyForm, (map, form) => {
      const { quest, problems } = readQuest(writeInForm(map, { ...form, blanks: true, above: [] }));
      if (problems.length === 0) expect(quest.areas[0].rows).toEqual(map);
    }),
    SEEDED,
  );
});

test('a board as the terminal draws it reads back as the same grid, with nothing to note', () => {
  const widest = ['H'.padEnd(128, '.'), '>'.padStart(128, 'M')];
  const tallest = ['H', ...'.'.repeat(126), '>'];
  fc.assert(
    fc.property(anyMap, (map) => {
      const { quest, problems } = readQuest(drawBoard(map).join('\n'));
      expect([quest?.areas[0].rows, problems]).toEqual([map, []]);
    }),
    { ...SEEDED, examples: [[widest], [tallest], [['H>']], [['H', '>']], [['H'.padEnd(29, '.').concat('>')]]] },
  );
});

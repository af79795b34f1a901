// New pieces change nothing in a stored file, and their rows are never taken for words.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHARS, isGoal, isHero } from '../engine/pieces.ts';
import { mustRead, readQuest } from './read.ts';
import { writeQuest } from './write.ts';

const SEEDED = { seed: 2026, numRuns: 200 };
/** Each text with what the second release's reader made of it. */
const RELEASED = JSON.parse(readFileSync('fixtures/released-titles.json', 'utf8'));

const mapsOf = (quest) => quest?.areas.map(({ rows }) => rows.join('/'));

test.each(RELEASED)('$text reads as it was released, with a note', ({ text, title, maps }) => {
  const { quest, problems } = readQuest(text);
  expect([quest?.title, mapsOf(quest), quest?.ring]).toEqual([title, maps, 0]);
  expect(problems.map(({ message }) => message)).toContainEqual(expect.stringContaining('is not a row of the map'));
});

const anyMap = (...pieces) =>
  fc
    .record({
      rows: fc.integer({ min: 1, max: 5 }),
      cols: fc.integer({ min: 3, max: 8 }),
      pieces: fc.constantFrom(...pieces),
      picks: fc.array(fc.nat(999), { minLength: 41, maxLength: 41 }),
    })
    .map(({ rows, cols, pieces, picks }) => {
      const cells = picks.slice(1, rows * cols + 1).map((pick) => pieces[pick % pieces.length]);
      cells.splice(picks[0] % (cells.length - 2), 3, 'H', pieces.includes('g') ? 'p' : '.', '>');
      return cells.join('').match(new RegExp(`.{${cols}}`, 'g'));
    });
const EVERY_PIECE = CHARS.filter((char) => !isHero(char) && !isGoal(char) && char !== 'X');
const oldMap = anyMap('.', '....T#uWk');
const newMap = anyMap('RGovpg', '....RGovpg', '.......ov', EVERY_PIECE);
const anyTitle = fc.constantFrom('Root', 'Dog', 'Go', 'top', 'good', 'Robot', 'Go to top', 'The Good Road');
const anyGround = fc.constantFrom('.', '');

const FORMS = {
  plain: (cells) => cells.map((cell) => cell || ' ').join(''),
  spaced: (cells) => cells.map((cell) => cell || ' ').join(' '),
  commas: (cells) => cells.join(','),
  tabs: (cells) => cells.join('\t'),
};
const linesOf = (map, form, ground) =>
  map.map((row) => FORMS[form]([...row].map((char) => (char === '.' ? ground : char))));
const readsAs = (lines, map) => `${mapsOf(readQuest(`${lines.join('\n')}\n`).quest)}` === map.join('/');

function expectTitleKept(map, form, ground, title, isAbove) {
  const lines = linesOf(map, form, ground);
  const isSheet = form === 'commas' || form === 'tabs';
  // A few pieces among blanks can be read in two ways, and in a text file a word as long as a row was always a row.
  fc.pre(readsAs(lines, map) && (isSheet || lines.every((line) => line.trim().length !== title.length)));
  const line = isSheet ? FORMS[form]([title, ...Array(map[0].length - 1).fill('')]) : title;
  const text = `${(isAbove ? [line, ...lines] : [...lines, line]).join('\n')}\n`;
  const { quest } = readQuest(text);
  expect([quest?.title, mapsOf(quest)], text).toEqual([isAbove ? title : null, [map.join('/')]]);
}

test.each(Object.keys(FORMS))('a word made of pieces is no row of a %s map of the first pieces', (form) => {
  fc.assert(fc.property(oldMap, fc.constant(form), anyGround, anyTitle, fc.boolean(), expectTitleKept), SEEDED);
});

test.each(Object.keys(FORMS))('it is no row of a %s map with later pieces either, where it does not fit', (form) => {
  const dotted = anyMap('........RGovpg').filter((map) => map.some((row) => row.includes('H') && row.includes('.')));
  fc.assert(fc.property(dotted, fc.constant(form), fc.constant('.'), anyTitle, fc.boolean(), expectTitleKept), SEEDED);
});

test.each(Object.keys(FORMS))('every row of later pieces is a row in a %s map', (form) => {
  const property = fc.property(newMap, anyGround, (map, ground) => {
    const withBushes = map.map((row) => row.replace(/[RGovpg]/g, 'u'));
    fc.pre(readsAs(linesOf(withBushes, form, ground), withBushes));
    const text = `${linesOf(map, form, ground).join('\n')}\n`;
    const { quest, problems } = readQuest(text);
    // Among blanks, an outer row can spell a word in a file that was always valid without it. It then gets a note.
    const wasValid = form === 'plain' && ground === '' && quest && !/[RGovpg]/.test(mapsOf(quest)[0]);
    if (wasValid && /[RGovpg]/.test(text)) expect(JSON.stringify(problems), text).toContain('If it is a row');
    else expect(mapsOf(quest), text).toEqual([map.join('/')]);
  });
  fc.assert(property, SEEDED);
});

test('what is written reads back as itself, whatever its rows spell', () => {
  const property = fc.property(newMap, anyTitle, fc.nat(9), (rows, title, ring) => {
    const words = { name: 'Words', look: null, rows: ['Root', 'goop'] };
    const quest = { ...mustRead('H>'), title, ring, areas: [{ name: title, look: null, rows }, words] };
    expect(mustRead(writeQuest(quest))).toEqual(quest);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['Root\nH..>', 'Root/H..>'],
  ['H..>\ngoop', 'H..>/goop'],
  ['@ov>', '@ov>'],
  ['~~~\n@ov>\nRoot\n~~~', '@ov>/Root'],
  [',o,v,\nH,,,>', '.ov./H..>'],
  ['1 Root\n2 H..>', 'Root/H..>'],
])('%j is all rows', (text, rows) => expect(mapsOf(mustRead(text))).toEqual([rows]));

test.each([
  ['Go\nH   >', 'If it is a row, write every row in full'],
  ['key,,,\nH,,,>', 'If it is a square, write "k" (key).'],
])('the note on %j says how to make it a row', (text, advice) => {
  expect(readQuest(text).problems[0].message).toContain(advice);
});

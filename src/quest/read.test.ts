import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIns } from './load.ts';
import { mustRead, readQuest } from './read.ts';
import { writeQuest } from './write.ts';

const rowsOf = (text) => mustRead(text).areas[0].rows.join('/');
const problemsOf = (text, severity = 'error') =>
  readQuest(text)
    .problems.filter((problem) => problem.severity === severity)
    .map(({ line, column, message }) => `${line}:${column} ${message}`);

test('every built-in quest reads with nothing to note', async () => {
  for (const { id, text } of await builtIns()) expect([id, readQuest(text).problems]).toEqual([id, []]);
});

describe('maps', () => {
  test.each([
    ['rows that look like words', 'Hub\nbud\n..>', 'Hub/bud/..>'],
    ['a row of water', '~~~\nH.>\n~~~', '~~~/H.>/~~~'],
    ['a comment after a row', 'H.> // the start\n...', 'H.>/...'],
    ['a title as wide as the map', 'Level 1\nH.....>', 'H.....>'],
    ['rows in quotes', '"H  ",\n"  >"', 'H../..>'],
    ['rows in one column of a sheet', 'H..,,\n..>,,', 'H../..>'],
    ['a sheet with empty rows and columns round it', ',,,,\n,H,.,>,\n,.,.,.,\n,,,,', 'H.>/...'],
    ['a Markdown table', '| H | . |\n|---|---|\n| . | > |', 'H./.>'],
    ['a numbered list', '1. H..\n2. ..>', 'H../..>'],
    ['rows numbered from 0 on both sides', '  012\n0 H.. 0\n1 ..> 1', 'H../..>'],
    ['a ruler over blanks', '  1 2 3 4\n1   H\n2\n3     >', '.H../..../..>.'],
    ['a ruler of letters', '  A B C D\n1 H . . >', 'H..>'],
    ['indenting with tabs', '\tH..\n\t..>\t', 'H../..>'],
    ['a first row that lost its indent', 'H..\n    ..>', 'H../..>'],
    ['an empty line after every row', 'H #\n\n## \n\n  >', 'H.#/##./..>'],
    ['an empty line for a row of blanks', 'H#\n\n >', 'H#/../.>'],
    ['a size line that restores stripped blanks', '4 2\nH#\n >', 'H#../.>..'],
    ["a spreadsheet's separator line", 'sep=;\nH;;>', 'H.>'],
    ['colours from a terminal', '\x1b[1;32mH\x1b[0m.>', 'H.>'],
    ['a stray empty line in a walled map', '#####\n\n#H >#\n#####', '#####/#H.>#/#####'],
    ['a fence of tildes', '~~~text\nH...>\n~~~', 'H...>'],
    ['a heading as wide as the map', '# Map\nH...>', 'H...>'],
    ['a title that begins like a setting', 'Look out\nH.>', 'H.>'],
    ["a sheet's column letters", 'A,B,C\nH,.,>', 'H.>'],
    ['uneven spacing', 'H .  .\n.  . >', 'H../..>'],
  ])('%s', (_, text, rows) => expect(rowsOf(text)).toBe(rows));

  test('Middle Earth keeps its open edge with blanks for ground and trailing blanks stripped', () => {
    const { rows } = mustRead(readFileSync('assets/quests/middle-earth.txt', 'utf8')).areas[0];
    expect(rowsOf(rows.map((row) => row.replaceAll('.', ' ').trimEnd()).join('\n'))).toBe(rows.join('/'));
  });

  test.each([
    ['H...\n>', /^2:null This row is short of 4 squares/],
    ['H   >', /ambiguous/],
    ['  H#\n  #>', /edge of this map are read as ground/],
    ['H..\n\n..>', /^2:null Blank lines in this map are skipped/],
    ['#,#,#,#\n,,,\n#,H,>,#\n#,#,#,#', /^2:null .*cuts through the walls/],
    ['9 6\nH.>', /size is 1 by 3, not 9 by 6/],
    ['H.>\nThe end', /^2:null "The end" is not a row/],
    ['~~~\nH...>\n~~~', /code fence/],
    ['H...>\n=====', /^2:null "=====" is not read as a row/],
    ['00000\nH...>', /^1:null "00000" is not read as a row/],
    ['> H.f\n> ...\n> ...', /quote a mail/],
  ])('%j is read with a note', (text, note) =>
    expect(problemsOf(text, 'note')).toContainEqual(expect.stringMatching(note)),
  );

  test.each([
    ['xxxx\nH..>', /^1:1 Unknown piece "x"/],
    ['Town\nH..>', /^1:1 .*looks like words/],
    ['H..\nsome words\n..>', /^2:1 .*looks like words/],
    ['H..\n---\n..>', /^2:1 Unknown piece "-"/],
    ['H..\n000\n..>', /^2:1 Unknown piece "0"/],
    ['H..>\n.w.o.', /^2:2 Unknown piece "w"/],
    ['H..>\nzz..n', /^2:1 Unknown piece "z"/],
    ['h,.,m\n.,.,>', /^1:1 Unknown piece "h".*Did you mean "H"/],
    ['```H..\n..>', /^1:1 Unknown piece "`"/],
    ['H,..\n...>', /^1:2 Unknown piece ","/],
    ['H,##,.\n.,.,>', /^1:3 This square holds several/],
    ['H…$>', /^1:3 Unknown piece "\$"/],
    ['H😀$>', /^1:3 Unknown piece "\$"/],
    ['H.\t.>\n.....', /^1:3 A tab/],
    ['1 H..\n3 ..>', /^2:1 Row 2 should come here/],
    ['H . . . .\n. .. . . .\n. . . . >', /^2:null The spacing is uneven/],
    ['[A]\n[B]\nH>', /^1:null The area "A" has no map/],
  ])('%j is refused', (text, error) => expect(problemsOf(text)).toContainEqual(expect.stringMatching(error)));
});

describe('settings', () => {
  test('moves follow the hero unless set', () => {
    expect(['H>', '@>', 'moves: 4\nH>'].map((text) => mustRead(text).moves)).toEqual([8, 4, 4]);
  });

  test('may be typed loosely', () => {
    const quest = mustRead('MOVES = four\n Wait:Y\nomens on\ncheats: "True" // why not\nLook: Middle Earth\nH>');
    expect(quest).toMatchObject({ moves: 4, wait: true, omens: true, cheats: true, areas: [{ look: 'middle-earth' }] });
  });

  test.each(['Moves - 4', 'moves\u00a04', 'moves：4', '- moves: 4', '**Moves:** 4', '* **moves**: 4'])(
    '%j is a setting, not a title',
    (line) => expect(mustRead(`${line}\nH>`)).toMatchObject({ moves: 4, title: null }),
  );

  test('keep their text whole', () => {
    const quest = mustRead('title: a // b: #c…,\nseed:  007 \nH>');
    expect(quest).toMatchObject({ title: 'a // b: #c…,', seed: '007' });
  });

  test('survive a spreadsheet', () => {
    const quest = mustRead('"title: a, ""b""",,\nseed: 7,,\nmoves,4,\n[Cave],,\nlook: mines,,\nH,,>');
    expect(quest).toMatchObject({ title: 'a, "b"', seed: '7', moves: 4, areas: [{ name: 'Cave', look: 'mines' }] });
  });

  test('lose control characters and bidi overrides', () => {
    const quest = mustRead('title: a\x1b[2J\u202eb\nseed: \x9bs\x07\n[x\x00y]\nH>');
    expect(quest).toMatchObject({ title: 'a[2Jb', seed: 's', areas: [{ name: 'xy' }] });
  });

  test('cannot disagree', () => {
    expect(problemsOf('wait: yes\nwait: no\nH>')).toEqual([
      '2:1 "wait" is already set on line 1. Keep one of the two.',
    ]);
  });
});

describe('problems', () => {
  test.each([
    ['bad-value', /^1:8 "moves" cannot be "6". Use 4 or 8/],
    ['empty', /The file is empty/],
    ['lone-passage', /^5:3 This passage "X" has no partner/],
    ['misspelt-setting', /^1:1 Unknown setting "movse". Did you mean "moves"/],
    ['no-goal', /There is no goal/],
    ['no-hero', /There is no hero/],
    ['two-heroes', /^5:3 .*already one on line 2/],
    ['unknown-piece', /^2:5 Unknown piece "\$"/],
    ['wrong-case', /^2:8 Unknown piece "K".*Did you mean "k"/],
  ])('%s', (name, error) => {
    expect(problemsOf(readFileSync(`fixtures/wrong/${name}.txt`, 'utf8'))).toEqual([expect.stringMatching(error)]);
  });

  test('are listed together, and those past the first 25 are counted', () => {
    expect(problemsOf('wait: maybe\nX?')).toHaveLength(5);
    expect(problemsOf(`H>${'?'.repeat(100)}`).at(-1)).toBe('null:null And 75 more errors.');
  });

  test.each([
    ['128 columns', (n) => 'H>'.padEnd(n, '.'), 128],
    ['128 rows', (n) => [...'H>'.padEnd(n, '.')].join('\n'), 128],
    ['32 areas', (n) => `H>${'\n[A]\n.'.repeat(n - 1)}`, 32],
    ['64', (n) => `H>${'O'.repeat(n)}`, 64],
    ['20,000 lines', (n) => `H>${'\n```'.repeat(n - 1)}`, 20_000],
    ['128 columns', (n) => 'H.>'.padEnd(n), 17_000],
    ['4 MB', (n) => 'H>\n//é'.padEnd(n - 1, '.'), 4 * 1024 * 1024],
  ])('the limit of %s holds exactly', (limit, make, most) => {
    expect(problemsOf(make(most))).toEqual([]);
    expect(problemsOf(make(most + 1))).toEqual([expect.stringContaining(`limit of ${limit}`)]);
  });

  test('comments, runs of blank lines and long settings count towards no limit', () => {
    const intro = 'ab'.repeat(20_000);
    const text = `intro: ${intro}\n${'// a\n'.repeat(30_000)}H.> //${intro}${'\n '.repeat(30_000)}`;
    expect(mustRead(text)).toMatchObject({ intro, areas: [{ rows: ['H.>'] }] });
  });

  test('a broken file still has its layout', () => {
    const { layout, problems } = readQuest('// hi\nmoves: 6\n[Cave]\nlook: mines\nH . ?\n// there\n. . >');
    expect(layout.settings.moves).toMatchObject({ line: 2, value: '6' });
    expect(layout.areas).toMatchObject([
      { name: 'Cave', look: 'mines', headerLine: 3, lookLine: 4, rows: ['H.?', '..>'], rowLines: [5, 7] },
    ]);
    expect(problems[1]).toMatchObject({ line: 5, column: 5, at: { area: 0, row: 1, col: 3 } });
  });
});

test('any text gives a quest or an error; a quest, once written, reads back the same', () => {
  const bits = [
    ...'..##H>ubf~  \t,;|"-+:=[]12…\n\n\r\x1b\u202e\u200b\u00a0\ud800é😀`/',
    '//',
    'title:',
    'seed=',
    'word',
  ];
  const noise = fc.array(fc.constantFrom(...bits), { maxLength: 14 }).map((parts) => parts.join(''));
  const shapes = [
    ([a, b, c]) => a + b + c,
    ([a, b]) => `${a}\n@.D\n${b}`,
    ([a, b]) => `1${a}\n2${b}`,
    ([a, b, c]) => `intro:${a}\nseed:${b}\n[${c}]\n@,,D`,
    ([a, b]) => `My ${a} level\n[${b}]\n@ D`,
  ];
  let quests = 0;
  fc.assert(
    fc.property(fc.constantFrom(...shapes), fc.tuple(noise, noise, noise), (shape, parts) => {
      const { quest, problems, layout } = readQuest(shape(parts));
      expect(quest === null).toBe(problems.some(({ severity }) => severity === 'error'));
      for (const { rows } of layout.areas) expect(new Set(rows.map((row) => row.length)).size).toBeLessThan(2);
      const shown = [...problems.map(({ message }) => message), ...(quest ? writeQuest(quest).split('\n') : [])];
      expect(shown.join('')).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
      if (!quest) return;
      quests++;
      expect(mustRead(writeQuest(quest))).toEqual(quest);
    }),
    { seed: 2026, numRuns: 2000 },
  );
  expect(quests).toBeGreaterThan(200);
});

// At this length, work that grew with the square of it would outlast the test's timeout.
test.each([' ', ',', '\t', '\n', '\r', '1', '1 ', '"', '|', '-', '…', 'a', 'ay\n', 'aa:\n', '[', '[a]\n'])(
  'a long run of %j is read to the end',
  (unit) => {
    const run = unit.repeat(300_000 / unit.length);
    for (const text of [`${run}?`, `H${run}?`]) expect(readQuest(text).quest).toBeNull();
  },
);

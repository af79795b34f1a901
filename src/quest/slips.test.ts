// A slip in a map is reported on its square, whichever row it is in and however the map is written.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mustRead, readQuest } from './read.ts';

const errorsOf = (text) => readQuest(text).problems.filter(({ severity }) => severity === 'error');
const squaresOf = (text) => errorsOf(text).map(({ at, message }) => (at ? `${at.row},${at.col}` : message));

test.each(readdirSync('fixtures/slips'))('%s is refused on that square, and only for its slips', (name) => {
  const squares = squaresOf(readFileSync(`fixtures/slips/${name}`, 'utf8'));
  expect(squares[0]).toBe(/row(\d+)-col(\d+)/.exec(name).slice(1).join());
  for (const square of squares) expect(square).toMatch(/^\d+,\d+$/);
});

const anyMap = fc
  .record({
    rows: fc.integer({ min: 3, max: 7 }),
    cols: fc.integer({ min: 4, max: 9 }),
    pieces: fc.constantFrom('.', '.........T', '....#bMT~ukd'),
    walled: fc.boolean(),
    picks: fc.array(fc.nat(999), { minLength: 63, maxLength: 63 }),
  })
  .map(({ rows, cols, pieces, walled, picks }) => {
    const isWall = (row, col) => walled && (row % (rows - 1) === 0 || col % (cols - 1) === 0);
    const pieceAt = (row, col) => (isWall(row, col) ? '#' : pieces[picks[row * cols + col] % pieces.length]);
    const map = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => pieceAt(row, col)));
    map[1].splice(1, 2, 'H', '>');
    return map;
  });

const FORMS = {
  commas: (cells) => cells.join(','),
  'commas and blanks': (cells) => cells.join(', '),
  semicolons: (cells) => cells.join(';'),
  tabs: (cells) => cells.join('\t'),
  quotes: (cells) => cells.map((cell) => `"${cell}"`).join(','),
  bars: (cells) => `| ${cells.map((cell) => cell || ' ').join(' | ')} |`,
  'numbered rows': (cells, row) => [row + 1, ...cells].join(','),
  blanks: (cells) => cells.map((cell) => cell || ' ').join(' '),
  nothing: (cells) => cells.map((cell) => cell || ' ').join(''),
};
const MARKS = [...'wzxeahK015-_=+:*?!/(é'];
const WORDS = ['warg', 'key', 'wall', 'orc', 'exit', 'troll'];

test.each(Object.keys(FORMS))('with %s between squares, the errors are exactly the slips', (form) => {
  const anySlips = fc.oneof(
    fc.array(fc.tuple(fc.nat(99), fc.constantFrom(...MARKS)), { minLength: 1, maxLength: 2 }),
    fc.tuple(fc.tuple(fc.nat(99), fc.constantFrom(...(form === 'nothing' ? MARKS : WORDS)))),
  );
  const property = fc.property(anyMap, fc.constantFrom('.', ''), fc.nat(99), anySlips, (map, ground, pick, slips) => {
    const cells = map.map((row) => row.map((char) => (char === '.' ? ground : char)));
    const write = () => `${cells.map(FORMS[form]).join('\n')}\n`;
    // A few pieces among blanks can be read in two ways even without a slip.
    fc.pre(`${readQuest(write()).quest?.areas[0].rows}` === `${map.map((row) => row.join(''))}`);
    const row = [0, map.length - 1, pick % map.length][pick % 3];
    const columns = new Set();
    for (const [at, slip] of slips) {
      const col = at % map[row].length;
      fc.pre(!/[H>]/.test(cells[row][col]));
      cells[row][col] = slip;
      columns.add(col + 1);
    }
    // A word in the first square, with nothing else on its line, is a title: see first-pieces.test.ts.
    const isOuter = row === 0 || row === map.length - 1;
    fc.pre(!(isOuter && cells[row][0].length > 1 && cells[row].join('') === cells[row][0]));
    expect(squaresOf(write()), write()).toEqual([...columns].sort().map((col) => `${row + 1},${col}`));
  });
  fc.assert(property, { seed: 2026, numRuns: 300 });
});

test.each([
  ['a word in the only row with pieces', ',,,\nH,warg,,>\n,,,', ['2,2']],
  ['a word that names no piece', ',,troll,\nH,,,>', ['1,3']],
  ['a name of two words', ',locked door,,\nH,,,>', ['1,2']],
  ['a cell with a comma in it', 'H,"big, bad",,>\n,T,,', ['1,2']],
  ['a quote', 'H,"""",,>\n,\',,', ['1,2', '2,2']],
  ['another delimiter', ',;,,\nH,,,>', ['1,2']],
  ['a row of words', 'wall,wall,wall\nH,.,>', ['1,1', '1,2', '1,3']],
  ['a row under a title and a ruler', 'My cave,,,\n1,2,3,4\n,0,,\nH,,,>', ['1,2']],
  ['a row whose last blanks were stripped', 'H  T   >\n\n w    z', ['3,2', '3,7']],
  ['a word among squares that stand side by side', '#wall##\n#H>#\n####', ['1,2', '1,3', '1,4', '1,5']],
  ['a row that looks like a setting', 'TT=T\nH..>', ['1,3']],
])('%s is pointed at', (_, text, squares) => expect(squaresOf(text)).toEqual(squares));

test('a word is quoted, with the piece that it names', () => {
  expect(errorsOf('H,warg,>')).toMatchObject([
    { line: 1, column: 3, message: 'This square holds several characters, "warg". Did you mean "W" (warg)?' },
  ]);
});

test.each([
  ['a title in the first cell', 'Cave,,,\nH,,T,>', 'H.T>'],
  ['a title in the middle', ',My first cave,,\nH,,T,>', 'H.T>'],
  ['a size', '4,1,,\nH,,T,>', 'H.T>'],
  ['a ruler', '0,1,2,3\nH,,T,>', 'H.T>'],
  ['named columns', 'Column1,Column2,Column3,Column4\nH,,T,>', 'H.T>'],
  ['a legend under a walled map', '#,#,#,#\n#,H,>,#\n#,#,#,#\nH,hero,,', '####/#H>#/####'],
  ['a heading of as many words', '# The cave\nH . >', 'H.>'],
  ['an underlined title', 'My cave\n=======\nH  T  >\nT T  TT', 'H..T..>/T.T..TT'],
])('%s is no slip', (_, text, rows) => expect(mustRead(text).areas[0].rows.join('/')).toBe(rows));

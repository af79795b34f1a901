import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sizeOf } from '../../engine/grid.ts';
import { CHARS } from '../../engine/pieces.ts';
import { decodeQuestFile } from '../../quest/decode.ts';
import { paint, resize } from './map-edits.ts';
import { mapsOf, normalizeNewlines, parseText, placeAt, ruleSettingsOf, toPlainForm } from './parsed-text.ts';
import { withResizedMap } from './resize-edits.ts';
import { withMaps } from './square-edits.ts';
import { isOverLimit, withAreaName, withLook, withNewArea, withoutArea, withSetting } from './text-edits.ts';

const put = (text, row, col, char, area = 0) => {
  const parsed = parseText(text);
  return withMaps(parsed, paint(mapsOf(parsed), area, [{ row, col }], char)).text;
};

describe('painting', () => {
  test('changes one character, and leaves the comments', () => {
    expect(put('// top\n  @..> // the way\n// between\n  ....\n', 1, 2, '#')).toBe(
      '// top\n  @#.> // the way\n// between\n  ....\n',
    );
  });

  test('keeps a spreadsheet a spreadsheet, and fills its empty cells', () => {
    expect(put('#,#,#,#\n@,,,>\n#,#,#,#', 2, 3, 'u')).toBe('#,#,#,#\n@,,u,>\n#,#,#,#');
    expect(put('"@","",">"\n"#","#","#"', 1, 2, 'u')).toBe('"@","u",">"\n"#","#","#"');
  });

  test.each([
    ['@,T,,>\n#,,,#', 1, 2, '@,,,>\n#,,,#'],
    ['@\tT\t\t>\n#\t\t\tT', 2, 4, '@\tT\t\t>\n#\t\t\t'],
    ['@;T;.;>', 1, 2, '@;.;.;>'],
    ['"@","T","",">"', 1, 2, '"@","","",">"'],
    ['| @ | T |   | > |', 1, 2, '| @ |   |   | > |'],
    ['@,,>\n,T,', 2, 2, '@,,>\n,,'],
    ['#####\n#@u #\n##>##', 2, 3, '#####\n#@  #\n##>##'],
  ])('ground on %j keeps its form', (text, row, col, wanted) => expect(put(text, row, col, '.')).toBe(wanted));

  test.each(['@,,>\n,,\n,T,', ',,,,\n,#,#,#,#\n,#,@,>,#\n,#,,,#\n,#,#,#,#', '@;.;>\nT;T;.', '@\tT\t>\nT\t\tT'])(
    'never takes %j out of its form',
    (sheet) => {
      const side = fc.integer({ min: 1, max: 4 });
      const strokes = fc.array(fc.tuple(side, side, fc.constantFrom(...'..#u')), { maxLength: 8 });
      const delimiters = (text) => text.replace(/[^,;\t\n]/g, '');
      const property = fc.property(strokes, (all) => {
        let parsed = parseText(sheet);
        for (const [row, col, char] of all) {
          const wanted = paint(mapsOf(parsed), 0, [{ row, col }], char);
          parsed = withMaps(parsed, wanted);
          expect([mapsOf(parsed), delimiters(parsed.text)]).toEqual([wanted, delimiters(sheet)]);
        }
      });
      fc.assert(property, { seed: 2026, numRuns: 100 });
    },
  );

  test('gives a short row of a spreadsheet the cells that it lacks', () => {
    expect(put('@,,,>\nT,T // short', 2, 4, 'u')).toBe('@,,,>\nT,T,,u // short');
  });

  test.each([
    ['@,warg,,>', '@,W,,>'],
    ['@,"big, bad",,>', '@,"W",,>'],
    ['@ warg . >\n. . . .', '@ W . >\n. . . .'],
  ])('over the word in %j mends the row', (text, wanted) => expect(put(text, 1, 2, 'W')).toBe(wanted));

  test('beside a word leaves the word', () => {
    expect(put('@,warg,,>', 1, 3, 'T')).toBe('@,warg,T,>');
  });

  test('keeps rulers', () => {
    expect(put('  1 2 3\n1 @ . >\n2 . . .', 2, 2, 'T')).toBe('  1 2 3\n1 @ . >\n2 . T .');
  });

  test('writes the plain form when a square has no character of its own', () => {
    expect(put('// kept\n@…> // too\n.....', 1, 3, '#')).toBe('// kept\n@.#.> // too\n.....');
    expect(put('@...>\n..', 2, 5, '#')).toBe('@...>\n....#');
  });

  test('moves the hero out of another area', () => {
    expect(put('[A]\n@X\n[B]\nX.>', 1, 2, 'H', 1)).toBe('[A]\n.X\n[B]\nXH>');
  });

  test('replaces an unknown piece, and leaves the other', () => {
    expect(put('@.?.>\n..!..', 1, 3, 'k')).toBe('@.k.>\n..!..');
  });

  test('that changes nothing leaves a text in another form as it is', () => {
    expect(put('@…>', 1, 2, '.')).toBe('@…>');
  });
});

describe('a setting', () => {
  const set = (text, name, value) => withSetting(parseText(text), name, value).text;

  test('is added in its usual order, under the opening comment', () => {
    expect(set('// mine\n[A]\n@>', 'title', 'Hi')).toBe('// mine\ntitle: Hi\n\n[A]\n@>');
    expect(set('title: Hi\nseed: 1\n@>', 'wait', 'yes')).toBe('title: Hi\nwait: yes\nseed: 1\n@>');
    expect(set('', 'title', 'Hi')).toBe('title: Hi\n');
  });

  test('is replaced where it stands, with its comment, however it was typed', () => {
    expect(set('Moves = four // hard\n@>', 'moves', '8')).toBe('moves: 8 // hard\n@>');
    expect(set('wait: no\n@>\nwait: no', 'wait', 'yes')).toBe('wait: yes\n@>');
    expect(set('The Lost Garden\n@..>', 'title', 'Found')).toBe('title: Found\n@..>');
  });

  test('of each kind takes its place, whatever the order in which they are set', () => {
    const lines = ['title: A B', 'intro: Go.', 'won: Yes!', 'quit: Bye', 'moves: 8', 'wait: yes', 'omens: yes'];
    lines.push('cheats: yes', 'seed: 007');
    const property = fc.property(fc.shuffledSubarray(lines, { minLength: lines.length }), (shuffled) => {
      const text = shuffled.reduce((text, line) => set(text, ...line.split(': ')), '// kept\n@.>\n');
      expect(text).toBe(`// kept\n${lines.join('\n')}\n@.>\n`);
    });
    fc.assert(property, { seed: 2026, numRuns: 10 });
  });

  test.each(['@,,>', '@;;>', '@\t\t>', '@.>,,', '| @ | > |', '@.>'])('beside %j keeps every key typed', (map) => {
    const typed = fc.string({ unit: fc.constantFrom(...'ab ,;"/[]'), maxLength: 8 });
    const property = fc.property(typed, typed, (first, second) => {
      const { text, quest } = withSetting(withSetting(parseText(map), 'title', first), 'title', second);
      expect(quest.title).toBe(second.trim() || null);
      expect(text.split('\n').at(-1)).toBe(map);
    });
    fc.assert(property, { seed: 2026, numRuns: 200 });
  });

  test('is removed when it is empty', () => {
    expect(set('seed: 7\n@>', 'seed', '  ')).toBe('@>');
  });

  test('stays on one line', () => {
    expect(set('@>', 'intro', 'one\n[two]\u001b')).toBe('intro: one [two]\n@>');
  });

  test('is read from a text that has errors', () => {
    expect(ruleSettingsOf(parseText('wait: on\nomens: maybe\nring: two\nH..'))).toEqual({
      moves: 8,
      wait: true,
      omens: false,
      cheats: false,
      ring: 2,
    });
  });
});

describe('an area', () => {
  const TWO = 'title: Two\n\n[A] // first\nlook: town\n@X // start\n..\n\n[B]\n// cellar\nX>\nwait: yes\n';

  test('grows and shrinks, and the comments of lost rows stay', () => {
    expect(withResizedMap(parseText('@> // a\n.. // b\n// c'), 0, ['@>.']).text).toBe('@>. // a\n// b\n// c');
    expect(withResizedMap(parseText('  1 2\n1 @ >\n2 . .\n'), 0, ['@>', '..', '##']).text).toBe('@>\n..\n##\n');
    expect(withResizedMap(parseText('[A]\nlook: town\n'), 0, ['@>']).text).toBe('[A]\nlook: town\n@>\n');
  });

  test('is renamed, with or without a header', () => {
    expect(withAreaName(parseText(TWO), 0, 'Yard').text).toBe(TWO.replace('[A]', '[Yard]'));
    expect(withAreaName(parseText('title: T\nlook: town\n@>'), 0, 'Yard').text).toBe(
      'title: T\n[Yard]\nlook: town\n@>',
    );
    expect(withAreaName(parseText(TWO), 0, 'a // b').quest.areas[0].name).toBe('a // b');
  });

  test('takes and loses a look', () => {
    expect(withLook(parseText(TWO), 1, 'mines').text).toBe(TWO.replace('[B]', '[B]\nlook: mines'));
    expect(withLook(parseText(TWO), 0, null).text).toBe(TWO.replace('look: town\n', ''));
  });

  test('is removed without the settings and comments under it', () => {
    expect(withoutArea(parseText(TWO), 1).text).toBe(
      'title: Two\n\n[A] // first\nlook: town\n@X // start\n..\n// cellar\nwait: yes\n',
    );
  });

  test('is added after a Markdown code fence', () => {
    expect(mapsOf(withNewArea(parseText('~~~\n@...>\n~~~'), 'B', ['..']))).toEqual([['@...>'], ['..']]);
  });

  test('that is past the limit is told apart from one that is empty', () => {
    const parsed = parseText(`[Wide]\n${'.'.repeat(129)}\n[Empty]\n[Fine]\n@>`);
    expect([0, 1, 2].map((area) => isOverLimit(parsed, area))).toEqual([true, false, false]);
    expect(toPlainForm(parsed).text).toBe(parsed.text);
  });
});

test('a place in the text leads to its square', () => {
  const parsed = parseText('[A]\n@>\n[B]\n#,.,#\n#,k,#');
  expect(placeAt(parsed, 5, 3)).toEqual({ area: 1, row: 2, col: 2 });
  expect(placeAt(parsed, 3, 1)).toBeNull();
});

describe.each(readdirSync('fixtures/same'))('%s', (file) => {
  const text = normalizeNewlines(decodeQuestFile(readFileSync(`fixtures/same/${file}`)));
  const start = parseText(`// above\n${text.replace(/\n?$/, '\n')}// below\n`);
  const side = fc.integer({ min: 1, max: 12 });
  const square = fc.record({ row: side, col: side });
  const anyEdit = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({ squares: fc.array(square, { maxLength: 9 }), char: fc.constantFrom(...CHARS) }),
    },
    fc.record({ size: square }),
    fc.record({ other: fc.constantFrom('title', 'name', 'look', 'add', 'remove') }),
  );

  function apply(parsed, { squares, char, size, other }) {
    const maps = mapsOf(parsed);
    if (squares) {
      const painted = paint(maps, 0, squares, char);
      return [withMaps(parsed, painted), painted];
    }
    if (size) {
      const map = resize(maps[0], size.row, size.col);
      expect(sizeOf(map)).toEqual({ rows: size.row, cols: size.col });
      return [withResizedMap(parsed, 0, map), maps.with(0, map)];
    }
    if (other === 'title') return [withSetting(parsed, 'title', 'A, "b"; c'), maps];
    if (other === 'name') return [withAreaName(parsed, 0, 'Yard'), maps];
    if (other === 'look') return [withLook(parsed, 0, 'moor'), maps];
    if (other === 'remove' && maps.length > 1) return [withoutArea(parsed, 0), maps.slice(1)];
    return [withNewArea(parsed, 'More', ['...', '...']), [...maps, ['...', '...']]];
  }

  test('is the same quest in the plain form', () => {
    expect(start.quest).not.toBeNull();
    expect(toPlainForm(start).quest).toEqual(start.quest);
  });

  test('reads back as it was drawn after any edits, with its comments', () => {
    const property = fc.property(fc.array(anyEdit, { maxLength: 6 }), (edits) => {
      let parsed = start;
      for (const edit of edits) {
        const [edited, wanted] = apply(parsed, edit);
        expect(mapsOf(edited)).toEqual(wanted);
        expect(edited.text.match(/\/\/ (above|below)/g)).toEqual(['// above', '// below']);
        parsed = edited;
      }
    });
    fc.assert(property, { seed: 2026, numRuns: 40 });
  });
});

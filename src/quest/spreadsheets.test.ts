// One sheet, byte for byte as each program saves it. The bytes follow the programs' documented formats.
import { describe, expect, test } from 'vitest';
import { decodeQuestFile } from './decode.ts';
import { readQuest } from './read.ts';

const bytes = (text) => Buffer.from(text, 'latin1');
const utf8 = (text) => Buffer.from(text);

// Each takes the text of the cell in the map's first row and third column.
const EXPORTS = {
  'Excel, CSV: Windows-1252 and CR LF': (cell) =>
    bytes(`"title: Nazg\xfbl\x92s ""den"", part 2;",,,\r\nmoves,4,,\r\n,,${cell},\r\n@,,u,>\r\n,T,,\r\n`),
  'Excel, CSV UTF-8: a byte-order mark': (cell) =>
    utf8(`\ufeff"title: Nazgûl’s ""den"", part 2;",,,\r\nmoves,4,,\r\n,,${cell},\r\n@,,u,>\r\n,T,,\r\n`),
  'Excel, Unicode Text: UTF-16 and tabs': (cell) =>
    Buffer.from(
      `\ufeff"title: Nazgûl’s ""den"", part 2;"\t\t\t\r\nmoves\t4\t\t\r\n\t\t${cell}\t\r\n@\t\tu\t>\r\n\tT\t\t\r\n`,
      'utf16le',
    ),
  'Excel, CSV where the decimal mark is a comma: semicolons': (cell) =>
    bytes(`"title: Nazg\xfbl\x92s ""den"", part 2;";;;\r\nmoves;4;;\r\n;;${cell};\r\n@;;u;>\r\n;T;;\r\n`),
  'Excel, CSV (Macintosh): Mac Roman and CR': (cell) =>
    bytes(`"title: Nazg\x9el\xd5s ""den"", part 2;",,,\rmoves,4,,\r,,${cell},\r@,,u,>\r,T,,`),
  'Numbers, CSV with table names': (cell) =>
    utf8(`Table 1\r\n"title: Nazgûl’s ""den"", part 2;",,,\r\nmoves,4,,\r\n,,${cell},\r\n@,,u,>\r\n,T,,`),
  'Google Sheets, CSV: no last line end': (cell) =>
    utf8(`"title: Nazgûl’s ""den"", part 2;",,,\r\nmoves,4,,\r\n,,${cell},\r\n@,,u,>\r\n,T,,`),
  'Google Sheets, TSV: nothing is quoted': (cell) =>
    utf8(`title: Nazgûl’s "den", part 2;\t\t\t\r\nmoves\t4\t\t\r\n\t\t${cell}\t\r\n@\t\tu\t>\r\n\tT\t\t`),
  'Google Sheets, CSV from a query: every cell is quoted': (cell) =>
    utf8(
      `"title: Nazgûl’s ""den"", part 2;","","",""\n"moves","4","",""\n"","","${cell}",""\n"@","","u",">"\n"","T","",""`,
    ),
};

describe.each(Object.entries(EXPORTS))('%s', (_, save) => {
  const read = (cell) => readQuest(decodeQuestFile(save(cell)));

  test('is read whole', () => {
    expect(read('k').quest).toMatchObject({
      title: 'Nazgûl’s "den", part 2;',
      moves: 4,
      areas: [{ rows: ['..k.', '@.u>', '.T..'] }],
    });
  });

  test.each(['key', '0', '-'])('with %j in a cell is refused on that square', (slip) => {
    const errors = read(slip).problems.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ at: { row: 1, col: 3 } }]);
  });
});

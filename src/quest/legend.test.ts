import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeQuestFile } from './decode.ts';
import { suggestLegend } from './guess-legend.ts';
import { writeLegend } from './legend.ts';
import { builtIns } from './load.ts';
import { mustRead, readQuest } from './read.ts';

const rowsOf = (text) =>
  mustRead(text)
    .areas.flatMap(({ rows }) => rows)
    .join(' ');
const fixture = (name) => decodeQuestFile(readFileSync(`fixtures/${name}`));
const suggestion = (text) => suggestLegend(text, readQuest(text))[0]?.message.replace(/.*guess: /, '');

test.each([
  ['characters', 'legend: S=H E=> X=# O=.\nXXXX\nSOOE', '#### H..>'],
  ['a swap, which is made once', 'legend: #=. .=# a=@ @=>\n..a#@', '##@.>'],
  ['a legend below the map, on two lines', 'S.E\nLegend = S = H,\nlegend: E=exit // out', 'H.>'],
  ['digits', 'legend: 1=# 0=. 2=@ 3=>\n1111\n2003', '#### @..>'],
  ['digits under a size line', 'legend: 1=# 0=. 2=@ 3=>\n2 3\n1 1 1\n2 0 3', '### @.>'],
  ['digits that count up for a while', 'legend: 1=# 0=. 2=@ 3=>\n0 0 0\n1 0 0\n2 0 3\n1 1 1', '... #.. @.> ###'],
  ['numbered rows', 'legend: 1=k S=@\n  1 2 3 4\n1 S . 1 .\n2 . . . .\n3 . . . >', '@.k. .... ...>'],
  ['numbers in cells', 'legend: 10=# 1=@ 0=. -1=>\n10,10,10\n1,0,-1', '### @.>'],
  ['words in cells', 'legend: wall=# "the end"=> me=@ a=k,,\nWall,wall,"wall"\nme,,the end', '### @.>'],
  ['words that are lined up', 'legend: wall=# go=@ floor=. end=>\nwall wall  wall\ngo   floor end', '### @.>'],
  ['a legend in two cells', 'legend,S=H E=>,\nS,.,E', 'H.>'],
  ['a legend in a quoted cell', '"legend: S=H, E=>",,\nS,.,E', 'H.>'],
  ['emoji', 'legend: 🧱=# ⬜=. 🧙‍♂️=@ 🧙=O 🇳🇿=> ❤=k\n🧱🧱🧱🧱\n🧙‍♂️⬜️❤️🇳🇿\n🧙⬜⬜⬜', '#### @.k> O...'],
  ['squares two characters wide', 'legend: []=# ..=. :)=@ ><=>\n[][][]\n:)..><', '### @.>'],
  ['the blank', 'legend: " "=~\n @..\n  .>', '~@.. ~~.>'],
  ['the blank, by name', 'legend: space=T\n@,,>\n.,.,.', '@T> ...'],
  ['= and /', 'legend: "="=~ /=T\n// a comment\n====\n////\n@//> // another', '~~~~ TTTT @TT>'],
  ['lines and joints', 'legend: +=# -=# |=#\n+---+\n|@ >|\n|   |\n+---+', '##### #@.># #...# #####'],
  ['dots that a word processor joined', 'legend: .=~ _=.\n@_…>', '@.~~~>'],
  ['a comma', 'legend: ,=u\n@,,>\n,,,,', '@uu> uuuu'],
])('a legend reads %s', (_, text, rows) => {
  expect(rowsOf(text)).toBe(rows);
});

test('a legend leaves all but the squares alone', () => {
  const quest = mustRead('Secret Exit\nlegend: S=H E=> e=#\nwon: SEE\n[SE]\n// SEE\nS..E // See\neeee');
  expect(quest).toMatchObject({
    title: 'Secret Exit',
    won: 'SEE',
    moves: 8,
    areas: [{ name: 'SE', rows: ['H..>', '####'] }],
  });
});

test.each(['Legend:', 'Legend', 'Legend 2', 'Legend, of old', '- Legend: #=water', '**Legend:** .=#', 'legend,.=#'])(
  '%j is still a title',
  (line) => {
    expect(mustRead(`${line}\n@.#.>`)).toMatchObject({
      title: expect.stringMatching(/legend/i),
      areas: [{ rows: ['@.#.>'] }],
    });
  },
);

test.each([
  ['legend: S=Q\n@>', 'Line 1, column 9: In the legend, "Q" is no piece'],
  ['legend: a=# S\n@>', 'Line 1, column 13: The legend cannot be read from "S" on'],
  ['legend: a= b=#\n@>', 'The legend cannot be read from "a= b=#" on'],
  ['legend: a=# a=.\n@>', 'The legend gives "a" two meanings'],
  ['legnd: a=#\n@>', 'Did you mean "legend"?'],
  ['legend: 🧱=#\n🧱@🌲>', 'Line 2, column 3: Unknown piece "🌲"'],
  ['legend: wall=# a=k\nwall,@,>\nwall,water,wall', 'Line 3, column 6: This square holds several characters, "water"'],
])('%j is refused', (text, message) => {
  expect(() => mustRead(text)).toThrow(message);
});

test('a written legend reads back, whatever its symbols', () => {
  const legend = new Map([...' =/,;"#', '//', 'a b', '🧱'].map((symbol) => [symbol, 'T']));
  expect(readQuest(`${writeLegend(legend)}\n@>`).layout.legend.pieces).toEqual(legend);
});

test.each([
  [fixture('foreign/digits.txt'), 'legend: 1=# 0=. 2=@ 3=>'],
  [fixture('foreign/start-and-end.txt'), 'legend: S=@ E=>'],
  [fixture('foreign/words.csv'), 'legend: wall=# empty=. start=@ exit=>'],
  [fixture('foreign/x-walls-o-floor.csv'), 'legend: X=# O=. A=@ B=>'],
  ['#####\n#S.G#\n#####', 'legend: S=@ G=>'],
  ['1,1,1,1\n1,2,3,1\n1,1,1,1', 'legend: 1=# 2=@ 3=>'],
  ['SFFF\nFHFH\nFFFH\nHFFG', 'legend: F=. H=# S=@ G=>'],
  ['XXXXX\nX@.>X\nXXXXX', 'legend: X=#'],
  ['My maze\n00000\n02130\n00000', 'legend: 0=# 2=@ 1=. 3=>'],
  ['🌲🌲🌲🌲\n🐭⬜️⬜️🧀', 'legend: 🌲=T ⬜=. 🐭=@ 🧀=>'],
  ['+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+', 'legend: +=# -=# |=# S=@ E=>'],
])('the line that is suggested for %j makes a quest of it', (text, line) => {
  expect(suggestion(text)).toBe(line);
  expect(readQuest(`${line}\n${text}`).quest).not.toBeNull();
  expect(suggestion(`${line}\n${text}`)).toBeUndefined();
});

test('no legend is suggested for a sound quest, or for one that only lacks its goal', async () => {
  const forms = readdirSync('fixtures/same').map((name) => fixture(`same/${name}`));
  const texts = [...(await builtIns()).slice(0, 12).map(({ text }) => text), ...forms];
  expect(texts.map(suggestion).filter(Boolean)).toEqual([]);
  expect(forms.map((text) => suggestion(text.replace(/[fD>](?![a-z])/g, 'T'))).filter(Boolean)).toEqual([]);
});

test.each(['digits.txt', 'words.csv'])('%s is not said to have no map', (name) => {
  expect(readQuest(fixture(`foreign/${name}`)).problems.map(({ message }) => message)).toEqual([
    'No line is a row of known pieces. Draw a map, such as "@..>", or add a legend.',
  ]);
});

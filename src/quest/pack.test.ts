import { expect, test } from 'vitest';
import { decodeQuestFile } from './decode.ts';
import { builtIns } from './load.ts';
import { packErrors, readPack } from './pack.ts';
import { writePack } from './pack-writer.ts';
import { mustRead, readQuest } from './read.ts';

const PACK =
  'pack: Café, and more\n\ntitle: One\n@..>\n....\n\n// The second.\ntitle: Two, too\nmoves: 8\n@.T.>\n.....\n';
const summary = (pack) => [
  pack.name,
  ...pack.quests.map(({ title, line, quest }) => [title, line, quest?.areas[0].rows]),
];
const READ = ['Café, and more', ['One', 3, ['@..>', '....']], ['Two, too', 8, ['@.T.>', '.....']]];

test('each title begins a quest, with the comments above it and its own settings', () => {
  const pack = readPack(PACK);
  expect(summary(pack)).toEqual(READ);
  expect(pack.quests.map(({ quest }) => quest.moves)).toEqual([4, 8]);
  expect(pack.quests[1].text).toBe('// The second.\ntitle: Two, too\nmoves: 8\n@.T.>\n.....\n');
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${PACK.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${PACK}`, 'utf16le')],
  ['Windows-1252', Buffer.from(PACK, 'latin1')],
  ['capitals', Buffer.from(PACK.replace('pack:', 'Pack :').replaceAll('title', 'TITLE'))],
])('a pack saved with %s reads the same', (_, bytes) => {
  expect(summary(readPack(decodeQuestFile(bytes)))).toEqual(READ);
});

test.each([
  ['one cell', '"pack: Café, and more",,,,', 'title: One,,,,', '"title: Two, too",,,,'],
  ['two cells', 'pack,"Café, and more",,,', 'title,One,,,', 'title,"Two, too",,,'],
  ['two cells and a colon', 'pack:,"Café, and more",,,', 'title:,One,,,', 'title:,"Two, too",,,'],
])('a spreadsheet with each setting in %s reads the same', (_, name, one, two) => {
  const rows = [name, ',,,,', one, '@,.,.,>,', '.,.,.,.,', ',,,,', ',,,,', two, '@,.,T,.,>', '.,.,.,.,.'];
  expect(summary(readPack(rows.join('\r\n')))).toEqual(READ);
});

test.each(['pack:\n@..>', 'Pack light\n@..>', 'pack, the bags\n@..>', '// pack: no\ntitle: pack: A\n@..>'])(
  'the quest %j is still a quest',
  (text) => {
    expect(readQuest(text).quest).not.toBeNull();
    expect(readPack(text)).toBeNull();
  },
);

test('"pack" after another setting is explained', () => {
  expect(readPack('title: A\npack: B\n@..>')).toBeNull();
  expect(() => mustRead('title: A\npack: B\n@..>')).toThrow('Line 2, column 1: "pack" is not a setting of one quest');
});

test('settings above the first quest hold for each quest that has none of its own', () => {
  const { quests } = readPack('pack: P\nmoves: 8\nlook: shire\ntitle: A\n@.>\ntitle: B\nmoves: 4\nlook: town\n@.>');
  expect(quests.map(({ quest }) => [quest.moves, quest.areas[0].look])).toEqual([
    [8, 'shire'],
    [4, 'town'],
  ]);
});

test('a bad quest is named by its title and by lines of the pack, and the others are read', () => {
  const pack = readPack('pack: P\nwait: yes\ntitle: A\n@.>\n\ntitle: B\n@.>\n.@.\ntitle: C\ntitle: D\n@.>');
  expect(packErrors(pack)).toEqual([
    expect.stringMatching(/^Quest "B"\. Line 8, column 2: .* already one on line 7\./),
    expect.stringMatching(/^Quest "C"\. Line 9: There is no map/),
  ]);
  expect(pack.quests.map(({ quest }) => quest !== null)).toEqual([true, false, false, true]);
});

test('a pack holds from 1 to 200 quests, each under a title', () => {
  const many = (count) => `pack: P\n${'title: Q\n@.>\n...\n'.repeat(count)}`;
  expect(readPack(many(200)).quests.filter(({ quest }) => quest)).toHaveLength(200);
  expect(packErrors(readPack(many(201)))).toEqual([expect.stringMatching(/^Line 602: .* limit of 200 quests/)]);
  expect(packErrors(readPack('pack: P\n@.>'))).toEqual([expect.stringMatching(/^Line 1: The pack has no quests/)]);
  expect(packErrors(readPack('pack: P\n@.>\ntitle: A\n@.>'))).toEqual([expect.stringMatching(/^Line 2: This map/)]);
});

test('a written pack holds the same quests, wherever their titles were', async () => {
  const odd = [
    '@..>',
    'A caption\n@..>',
    'moves: 8 // kept\n@..>\ntitle: Last',
    'title: Sheet,,\n@,.,>',
    '  @.>\n  ...',
  ];
  const texts = [...odd, ...(await builtIns()).map(({ text }) => text)];
  const written = writePack('Two\nlines', texts);
  const titled = (text, index) => ({ ...mustRead(text), title: mustRead(text).title ?? `Quest ${index + 1}` });
  expect(readPack(written).quests.map(({ quest }) => quest)).toEqual(texts.map(titled));
  expect(written).toContain('// kept');
});

test('a legend above the first quest reaches every quest that has none of its own', () => {
  const { quests } = readPack('pack: P\nlegend: S=H E=>\ntitle: A\nS.E\ntitle: B\nlegend: S=@ Q=f\nS.Q\n');
  expect(quests.map(({ quest }) => quest?.title)).toEqual(['A', 'B']);
});

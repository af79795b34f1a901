import { expect, test } from 'vitest';
import { encodeLink } from '../../game/link-codec.ts';
import { writeQuestLink, writeRecord } from '../../game/record.ts';
import { begin } from '../../game/testing.ts';
import { InputError } from '../../quest/input-error.ts';
import { findBuiltIn } from '../../quest/load.ts';
import { fileNameOf, importedQuestText } from './import-export.ts';
import { parseText } from './parsed-text.ts';

const TEXT = '// mine\n@..>';
const LINK = `https://example.com/#${writeQuestLink(TEXT)}`;

test.each([
  ` ${LINK}\n`,
  `Try my quest: ${LINK}`,
  `Hi,\n\nhere it is (${LINK}). Have fun!\nAnn`,
  `> ${LINK.slice(0, 40)}\n> ${LINK.slice(40)}`,
  `Try this: ${writeQuestLink(TEXT)}`,
  `[My quest](${LINK})`,
])('%j gives the text of the link’s quest', async (message) => {
  expect(await importedQuestText(message)).toBe(TEXT);
});

test('a replay, or the address of a built-in quest, gives its quest', async () => {
  const replay = await importedQuestText(`I won! https://example.com/#${writeRecord(begin('@u.>'))}`);
  expect(parseText(replay).quest).toEqual(parseText('@u.>').quest);
  const { text } = await findBuiltIn('fountain');
  expect(await importedQuestText(encodeLink('rfg', '{"quest":{"id":"fountain"}}'))).toBe(text);
  expect(await importedQuestText('https://example.com/?quest=fountain&seed=1')).toBe(text);
});

test.each([
  [`Try my quest: ${LINK.slice(0, -4)}`, 'cut short'],
  [encodeLink('rfg', 'no game'), 'holds no quest'],
  ['https://example.com/?quest=atlantis', 'does not have'],
  ['Play this: https://example.com/?daily=2026-01-01', 'does not hold a quest'],
])('%j is refused', async (message, why) => {
  const refusal = importedQuestText(message);
  await expect(refusal).rejects.toThrow(InputError);
  await expect(refusal).rejects.toThrow(why);
});

test.each([TEXT, `// from ${LINK}\n@>`, `intro: After ${LINK}\n@?>`, `@?> // ${LINK}`, 'https://example.com\n@?>'])(
  'the text %j is taken as it is',
  async (text) => expect(await importedQuestText(text)).toBe(text),
);

test.each([
  ['A B', 'a-b.txt'],
  ['Barad-dûr: part 2/3', 'barad-dûr-part-2-3.txt'],
  ['मेरी खोज', 'मेरी-खोज.txt'],
  ['Cafe\u0301 ❤️', 'cafe\u0301.txt'],
  ['???', 'quest.txt'],
  ['x'.repeat(70), `${'x'.repeat(60)}.txt`],
])('a quest called %j is downloaded as %s', (title, name) => {
  expect(fileNameOf(parseText(`title: ${title}\n@>`))).toBe(name);
});

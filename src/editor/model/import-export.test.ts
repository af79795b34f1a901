import { expect, test } from 'vitest';
import { writeQuestLink } from '../../game/record.ts';
import { InputError } from '../../quest/input-error.ts';
import { fileNameOf, pastedQuestText } from './import-export.ts';
import { parseText } from './parsed-text.ts';

const TEXT = '// mine\n@..>';
const LINK = `https://example.com/#${writeQuestLink(TEXT)}`;

test('a pasted link gives the text of its quest, and a damaged one is refused', () => {
  expect(pastedQuestText(` ${LINK}\n`)).toBe(TEXT);
  expect(() => pastedQuestText(LINK.slice(0, -4))).toThrow(InputError);
});

test.each([TEXT, `// from ${LINK}\n@>`])('the pasted text %j is taken as it is', (text) => {
  expect(pastedQuestText(text)).toBe(text);
});

test.each([
  ['A B', 'a-b.txt'],
  ['Barad-dûr: part 2/3', 'barad-dûr-part-2-3.txt'],
  ['???', 'quest.txt'],
  ['x'.repeat(70), `${'x'.repeat(60)}.txt`],
])('a quest called %j is downloaded as %s', (title, name) => {
  expect(fileNameOf(parseText(`title: ${title}\n@>`))).toBe(name);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeQuestFile } from './decode.ts';

const TEXT = 'title: Nazgûl’s\nH…>';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('title: Nazg\xfbl\x92s\nH\x85>', 'latin1')],
])('decodes %s', (_, bytes) => expect(decodeQuestFile(bytes)).toBe(TEXT));

test.each([
  ['a picture', readFileSync('assets/atlas.png')],
  ['zeros', new Uint8Array(100)],
  ['rich text', Buffer.from('{\\rtf1 H.>}')],
])('refuses %s', (_, bytes) => expect(() => decodeQuestFile(bytes)).toThrow('not a plain text file'));

test('refuses a file over the limit', () => {
  expect(() => decodeQuestFile(Buffer.alloc(4 * 1024 * 1024 + 1, '.'))).toThrow('limit of 4 MB');
});

test('a game in one file is named as one', () => {
  const page = new TextEncoder().encode('<!doctype html>\n<script>play()</script>');
  expect(() => decodeQuestFile(page)).toThrow('open it in a browser');
});

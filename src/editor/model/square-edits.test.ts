import { expect, test } from 'vitest';
import { mapsOf, parseText, toPlainForm } from './parsed-text.ts';
import { withMaps } from './square-edits.ts';

test.each([
  ['Root\nH    >\n', ['H.o..>'], 'title: Root\nH.o..>\n'],
  ['Root\nH....>\n', ['H.o..>'], 'Root\nH.o..>\n'],
  ['Root,,,\nH,,,>\n', ['Ho.>'], 'Root,,,\nH,o,,>\n'],
  ['Dog\nH   >\n', ['....>'], 'title: Dog\n....>\n'],
  [',,,\nH,,,>\n', ['Root', 'H..>'], 'R,o,o,t\nH,,,>\n'],
  ['....\nH..>\n', ['Root', 'H..>'], 'Root\nH..>\n'],
])('painting on %j turns no title into a row, and no row into a title', (text, map, painted) => {
  const parsed = parseText(text);
  const edited = withMaps(parsed, [map]);
  expect([edited.text, mapsOf(edited)]).toEqual([painted, [map]]);
  expect(edited.layout.settings.title?.value).toBe(parsed.layout.settings.title?.value);
});

test('a row that spells a word takes the plain form with the others', () => {
  expect(toPlainForm(parseText('R,o,o,t\nH,,,>')).text).toBe('Root\nH..>');
});

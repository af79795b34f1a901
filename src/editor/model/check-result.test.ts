import { expect, test } from 'vitest';
import { odds } from '../../solver/odds.ts';
import { fixture } from '../../solver/testing.ts';
import { verdict } from '../../solver/verdict.ts';
import { checkResultOf } from './check-result.ts';
import { BLANK_QUEST } from './draft-store.ts';
import { parseText } from './parsed-text.ts';

function check(text) {
  const parsed = parseText(text);
  return checkResultOf(parsed, parsed.quest ? { verdict: verdict(parsed.quest), odds: odds(parsed.quest) } : {});
}

test('an invalid text leads with its first error, ahead of any note', () => {
  const { status, summary, diagnostics } = check('@.\n..?>');
  expect(status).toBe('invalid');
  expect(summary).toMatch(/^Unknown piece "\?"/);
  expect(diagnostics.map(({ severity }) => severity)).toEqual(['error', 'note']);
});

test('a problem names its square, with its area if there are several, unless its message does', () => {
  const squareIn = (text) => check(text).diagnostics[0].square;
  expect(['// a\n@,,w,>', '[A]\n@>\n[B]\n.?', '@dk>', '@..'].map(squareIn)).toEqual([
    'Row 1, column 3',
    'B, row 1, column 2',
    '',
    '',
  ]);
});

test('the reason why a quest cannot be won is marked on its square and its line', () => {
  const { status, summary, diagnostics } = check('// a door\n@dk>');
  expect(status).toBe('unwinnable');
  expect(summary).toContain('cannot be won: the key at row 1, column 3 is behind the door');
  expect(diagnostics).toMatchObject([{ severity: 'error', line: 2, column: 3, at: { area: 0, row: 1, col: 3 } }]);
});

test.each([
  ['.d@kd>', 'can leave the hero stuck for good'],
  ['H....>\nN.....', 'A Nazgûl starts beside the hero'],
])('the winnable quest %j gets a warning', (text, warning) => {
  expect(check(text)).toMatchObject({
    status: 'winnable',
    diagnostics: [{ severity: 'warning', message: expect.stringContaining(warning) }],
  });
});

test('par names its seed only where the dice matter', () => {
  expect(check('@..>').summary).toBe('This quest can be won, and par is 3 turns. Best play always wins.');
  expect(check('H....>\n.....N').summary).toMatch(/turns \(seed \d+\)\. Best play wins [\d.]+%/);
});

test('the blank quest can be won, and has no problems', () => {
  expect(check(BLANK_QUEST)).toMatchObject({ summary: expect.stringContaining('par is 8 turns'), diagnostics: [] });
});

test('a solver that failed leaves the quest unknown, and says why', () => {
  expect(checkResultOf(parseText('@>'), { failure: 'No worker.' })).toMatchObject({
    status: 'unknown',
    summary: 'No worker.',
  });
});

test('a search that runs out is unknown, and never unwinnable', () => {
  const parsed = parseText(`H${'.'.repeat(30)}\n${'.'.repeat(15)}O${'.'.repeat(14)}>`);
  const { status, summary } = checkResultOf(parsed, { verdict: verdict(parsed.quest, { budget: 1 }) });
  expect([status, summary]).toEqual(['unknown', expect.stringContaining('too many positions')]);
});

test('a warg that bars the way is marked on its square, and the quest stays unknown', () => {
  const parsed = parseText(fixture('sketches/open-field.txt'));
  expect(checkResultOf(parsed, { verdict: verdict(parsed.quest, { budget: 20_000 }) })).toMatchObject({
    status: 'unknown',
    diagnostics: [{ severity: 'warning', at: { row: 5, col: 7 }, message: expect.stringContaining('got past') }],
  });
});

test('a verdict with no win says whether the search goes on, and whether other seeds are left', () => {
  const text = fixture('sketches/open-field.txt');
  const barred = verdict(parseText(text).quest, { budget: 20_000 });
  const leadOf = (each, answers) =>
    checkResultOf(parseText(each), { verdict: barred, ...answers }).summary.split(':')[0];
  expect(leadOf(text, { isEarly: true })).toBe('Still looking for a win');
  expect(leadOf(text, {})).toBe('No win has been found with the seeds tried');
  expect(leadOf(text, { isEarly: true, failure: 'No worker.' })).toBe('No win has been found with the seeds tried');
  expect(leadOf(`seed: 1\n${text}`, {})).toBe('No win has been found');
});

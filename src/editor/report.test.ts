import { expect, test } from 'vitest';
import { odds } from '../solver/odds.ts';
import { verdict } from '../solver/verdict.ts';
import { reportOn } from './report.ts';
import { sourceOf } from './source.ts';

function judged(text) {
  const source = sourceOf(text);
  return reportOn(source, source.quest ? { verdict: verdict(source.quest), odds: odds(source.quest) } : {});
}

test('a broken text leads with its first error, ahead of any note', () => {
  const { standing, summary, findings } = judged('@.\n..?>');
  expect(standing).toBe('broken');
  expect(summary).toMatch(/^Unknown piece "\?"/);
  expect(findings.map(({ severity }) => severity)).toEqual(['error', 'note']);
});

test('the reason for a lost cause is marked on its square and its line', () => {
  const { standing, findings } = judged('// a door\n@dk>');
  expect(standing).toBe('unwinnable');
  expect(findings).toMatchObject([{ severity: 'error', line: 2, column: 3, at: { area: 0, row: 1, col: 3 } }]);
});

test('par names its seed only where the dice matter', () => {
  expect(judged('@..>').summary).toBe('This quest can be won, and par is 3 turns. Best play always wins.');
  expect(judged('H....>\n.....N').summary).toMatch(/turns \(seed \d+\)\. Best play wins [\d.]+%/);
});

test('a solver that failed leaves the quest unknown, and says why', () => {
  expect(reportOn(sourceOf('@>'), { failure: 'No worker.' })).toMatchObject({
    standing: 'unknown',
    summary: 'No worker.',
  });
});

test('a search that runs out is unknown, and never a lost cause', () => {
  const source = sourceOf(`H${'.'.repeat(30)}\n${'.'.repeat(15)}O${'.'.repeat(14)}>`);
  const { standing, summary } = reportOn(source, { verdict: verdict(source.quest, { budget: 1 }) });
  expect([standing, summary]).toEqual(['unknown', expect.stringContaining('too many positions')]);
});

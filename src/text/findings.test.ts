import { expect, test } from 'vitest';
import { questOf } from '../solver/testing.ts';
import { verdict } from '../solver/verdict.ts';
import { tellBlockedWalk, tellHint, tellLuck, tellWorstStep } from './findings.ts';
import { tellOdds, tellVerdict, tellWarning } from './verdict.ts';

test.each([
  [{ kind: 'step', move: 'ne', turnsLeft: 12 }, 'Step north-east: you can win in 12 turns.'],
  [{ kind: 'step', move: 'wait', turnsLeft: 1 }, 'Wait to win.'],
  [
    { kind: 'odds', best: 'e', steps: [{ move: 'e', chance: 0.6294 }] },
    'Step east for the best chance of winning: 62.9%.',
  ],
  [{ kind: 'no-win', lastWinnable: 4 }, 'No win is left from here. There was still one after turn 4.'],
  [{ kind: 'no-win', lastWinnable: 0 }, 'No win is left from here. There was still one at the start.'],
  [{ kind: 'no-win', lastWinnable: null }, 'No win is left from here.'],
])('a hint: %j', (hint, words) => {
  expect(tellHint(hint)).toBe(words);
});

const luckOf = (best, worth, fatal = null) => ({
  odds: [best],
  worth,
  worst: worth < best ? { turn: 1 } : null,
  fatal,
});

test.each([
  ['won', 0.629, 'Well played, and the dice held: every step was the best, and best play wins 62.9% of games.'],
  ['won', 0.3, 'The dice were kind: your steps cut the odds from 62.9% to about 30%.'],
  ['lost', 0.629, 'Blame the dice: every step was the best, and best play wins 62.9% of games.'],
  [
    'lost',
    0.53,
    'Partly your steps, partly the dice: your steps cut the odds from 62.9% to about 53%, with best play after them.',
  ],
  ['quit', 0.629, 'You left before the dice had decided: every step was the best, and best play wins 62.9% of games.'],
])('luck in a game %s, with steps worth %d', (status, worth, words) => {
  expect(tellLuck(luckOf(0.629, worth), status)).toBe(words);
});

test.each([
  ['lost', 0.629, 0.62, 'More the dice than your steps'],
  ['lost', 0.629, 0.1, 'More your steps than the dice'],
  ['lost', 0.99, 0.92, 'More your steps than the dice'],
  ['lost', 0.1, 0.02, 'More the dice than your steps'],
  ['won', 0.99, 0.8, 'The dice held'],
  ['lost', 0, 0, 'No play can win this quest, whatever the dice.'],
])('a game %s, where best play wins %d and its steps %d, is judged "%s"', (status, best, worth, words) => {
  expect(tellLuck(luckOf(best, worth), status).split(':')[0]).toBe(words);
});

test('a reckless last step is named as the cause of a loss, and a slightly worse one is not', () => {
  expect(tellLuck(luckOf(0.629, 0.42, { risk: 0.34, bestRisk: 0.02 }), 'lost')).toBe(
    'More your steps than the dice: your last step’s risk of capture was 34%, and the best step’s 2%.',
  );
  expect(tellLuck(luckOf(0.629, 0.62, { risk: 0.02, bestRisk: 0.008 }), 'lost')).toMatch(/^More the dice/);
});

test('the worst step', () => {
  expect(tellWorstStep({ worst: { turn: 7, played: 'w', best: 'se', cost: 0.034 } })).toBe(
    'Turn 7 gave away the most: stepping west instead of stepping south-east cost 3.4 points.',
  );
  expect(tellWorstStep({ worst: null })).toBe('No step gave anything away.');
});

test.each([
  ['@.>', 'This quest can be won, and par is 2 turns.'],
  ['@dk>', 'This quest cannot be won: the key at row 1, column 3 is behind the door that it would open.'],
  ['[Here]\n@.\n[There]\n.f', 'This quest cannot be won: no way leads to the fountain at row 1, column 2 of There.'],
])('the verdict on %j', (text, words) => {
  expect(tellVerdict(questOf(text), verdict(questOf(text)))).toBe(words);
});

test('warnings', () => {
  const quest = questOf('.dk@.d>\n###O###\n###.###');
  expect(verdict(quest).warnings.map((warning) => tellWarning(quest, warning))).toEqual([
    'An orc starts beside the hero, at row 2, column 4.',
    'A key spent on the door at row 1, column 2 can leave the hero stuck for good.',
  ]);
});

test('odds', () => {
  expect([0.6293739, 1, 0, null].map((best) => tellOdds({ best }))).toEqual([
    'Best play wins 62.9% of games.',
    'Best play always wins.',
    'No play can win.',
    'The odds are out of reach: this quest has too many positions.',
  ]);
});

test('a blocked walk', () => {
  expect(
    ['locked', 'no-way', { reason: 'game-over' }].map((blocked) => tellBlockedWalk(questOf('@>'), blocked)),
  ).toEqual([
    'A locked door is in the way, and you have no key for it.',
    'There is no way to walk there.',
    'The game is over.',
  ]);
});

import { expect, test } from 'vitest';
import { questOf } from '../solver/testing.ts';
import { verdict } from '../solver/verdict.ts';
import { tellBlockedWalk, tellHint, tellLuck, tellOdds, tellVerdict, tellWarning, tellWorstStep } from './findings.ts';

test.each([
  [{ kind: 'step', move: 'ne', turnsLeft: 12 }, 'Step north-east: you can win in 12 turns.'],
  [{ kind: 'step', move: 'wait', turnsLeft: 1 }, 'Wait to win.'],
  [
    { kind: 'odds', best: 'e', steps: [{ move: 'e', chance: 0.6294 }] },
    'Step east for the best chance of winning: 62.9%.',
  ],
  [{ kind: 'no-win', lastWinnable: 4 }, 'No win is left from here. There was still one after turn 4.'],
  [{ kind: 'no-win', lastWinnable: 0 }, 'No win is left from here. There was still one at the start.'],
  [{ kind: 'no-win', lastWinnable: null }, 'No win is left in this game.'],
])('a hint: %j', (hint, words) => {
  expect(tellHint(hint)).toBe(words);
});

test.each([
  ['won', 0.629, 'Well played, and the dice held: every step was the best, and best play wins 62.9% of games.'],
  ['won', 0.3, 'The dice were kind: your way of playing wins about 30% of games, and best play 62.9%.'],
  ['lost', 0.61, 'Blame the dice: your way of playing wins about 61% of games, and best play 62.9%.'],
  ['lost', 0.5, 'More the dice than your steps: your way of playing wins about 50% of games, and best play 62.9%.'],
  ['lost', 0.1, 'More your steps than the dice: your way of playing wins about 10% of games, and best play 62.9%.'],
])('luck in a game %s, with steps worth %d', (status, worth, words) => {
  expect(tellLuck({ odds: [0.629], worth, worst: worth < 0.629 ? { turn: 1 } : null }, status)).toBe(words);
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

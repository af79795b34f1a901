import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { movesOf } from '../engine/actions.ts';
import { legalMoves } from '../engine/danger.ts';
import { everyPick } from '../engine/every-pick.ts';
import { setUp } from '../engine/setup.ts';
import { StateKeys } from '../engine/state-key.ts';
import { step } from '../engine/turn.ts';
import { hint } from './hint.ts';
import { luck } from './luck.ts';
import { solve } from './solve.ts';
import { played, questOf, smallQuest } from './testing.ts';

const middleEarth = questOf('middle-earth');

function followHints(quest, seed) {
  const game = played(quest, seed);
  while (game.state.status === 'playing') {
    const { move, best } = hint(quest, seed, game.actions);
    expect(game.act(move ?? best)).toBeNull();
  }
  return game;
}

test.each(['fountain', 'middle-earth-omens'])('hints alone win %s in par', (id) => {
  const quest = questOf(id);
  for (let seed = 0; seed < 4; seed++) {
    const { position } = followHints(quest, `${seed}`);
    expect(position).toMatchObject({ turn: solve(quest, `${seed}`).par, state: { status: 'won' } });
  }
});

test('every state of the Fountain quest can still be won', () => {
  const quest = questOf('fountain');
  // Only the town has bushes, and nothing there depends on them.
  const keys = new StateKeys();
  const keyOf = (state) => keys.of({ ...state, areas: state.areas.slice(1) });
  const start = setUp(quest, () => 0);
  const states = new Map([[keyOf(start), start]]);
  for (const state of states.values()) {
    expect(solve(quest, '1', { from: { state, turn: 0, drawn: 0 } }).result).toBe('winnable');
    for (const move of movesOf(quest)) {
      for (const [next] of everyPick((pick) => step(quest, state, move, pick).state)) {
        if (next?.status === 'playing' && !states.has(keyOf(next))) states.set(keyOf(next), next);
      }
    }
  }
  expect(states.size).toBeGreaterThan(200);
});

describe('with no win left', () => {
  const twoDoors = questOf('.dk@.d>');

  test('the hint names the last turn that had one', () => {
    const backAndForth = Array.from({ length: 200 }, (_, turn) => (turn % 2 ? 'w' : 'e'));
    expect(hint(twoDoors, '1', [...backAndForth, 'w', 'w', ...backAndForth])).toEqual({
      kind: 'no-win',
      lastWinnable: 201,
    });
    expect(hint(twoDoors, '1', [...backAndForth, 'w'])).toMatchObject({ kind: 'step', move: 'e', turnsLeft: 4 });
    expect(hint(twoDoors, '1', ['w', 'w', ...backAndForth])).toEqual({ kind: 'no-win', lastWinnable: 1 });
  });

  test('what its searches share changes no answer', () => {
    const picks = fc.array(fc.nat(8), { minLength: 10, maxLength: 10 });
    let wentBack = 0;
    const agrees = (text, choices) => {
      const quest = questOf(`seed: 1\n${text}`);
      const game = played(quest, '1');
      const positions = [game.position];
      for (const choice of choices) {
        const moves = game.state.status === 'playing' ? legalMoves(quest, game.state) : [];
        if (moves.length === 0) break;
        game.act(moves[choice % moves.length]);
        positions.push(game.position);
      }
      const results = positions.map((from) => solve(quest, '1', { from, budget: 20_000 }).result);
      if (results.at(-1) !== 'unwinnable' || results.includes('unknown')) return;
      const last = results.lastIndexOf('winnable');
      expect(hint(quest, '1', game.actions)).toEqual({ kind: 'no-win', lastWinnable: last < 0 ? null : last });
      wentBack += Number(last >= 0);
    };
    const quests = fc.oneof(...['@>W', '@>WO', '@>Nkdd'].map((once) => smallQuest(4, 6, '.....##u', once)));
    fc.assert(fc.property(quests, picks, agrees), { seed: 2026, numRuns: 200 });
    expect(wentBack).toBeGreaterThan(30);
  });

  test('it answers for a game that is over', () => {
    expect(hint(questOf('>.@..W'), '1', ['e'])).toEqual({ kind: 'no-win', lastWinnable: 0 });
    expect(hint(middleEarth, '1', ['cheat-orc'])).toEqual({ kind: 'no-win', lastWinnable: 0 });
  });

  test('it has no turn to offer if there never was a win', () => {
    expect(hint(questOf('@.d>'), '1', ['e'])).toEqual({ kind: 'no-win', lastWinnable: null });
  });
});

describe('in any game of chance', () => {
  test('a loss leads back to the last turn that its own dice can win', () => {
    let dicePutItEarlier = 0;
    const agrees = (text, seed, choices) => {
      const quest = questOf(text);
      const game = played(quest, `${seed}`);
      const positions = [];
      for (const choice of choices) {
        const moves = legalMoves(quest, game.state);
        if (moves.length === 0) break;
        positions.push(game.position);
        game.act(moves[choice % moves.length]);
      }
      if (game.state.status !== 'lost') return;
      const results = positions.map((from) => solve(quest, game.seed, { from }).result);
      const last = results.lastIndexOf('winnable');
      expect(hint(quest, game.seed, game.actions)).toEqual({ kind: 'no-win', lastWinnable: last < 0 ? null : last });
      const { odds } = luck(quest, game.seed, game.actions);
      dicePutItEarlier += Number(last >= 0 && odds[last + 1] > 0);
    };
    const quests = smallQuest(4, 6, '......#', '@>NO', { omens: 'no', ring: 0 });
    const picks = fc.array(fc.nat(8), { minLength: 12, maxLength: 12 });
    fc.assert(fc.property(quests, fc.nat(999), picks, agrees), { seed: 2026, numRuns: 300 });
    expect(dicePutItEarlier).toBeGreaterThan(10);
  });

  test('luck gives the risk of a fatal mistake beside that of the best step', () => {
    // The Nazgûl can land on four squares, and two of them are beside a hero who steps east.
    const corridor = questOf('>H...N');
    const seed = ['1', '2', '3', '4', '5', '6'].find((each) => played(corridor, each, ['e']).state.status === 'lost');
    expect(luck(corridor, seed, ['e'])).toMatchObject({ worst: { best: 'w' }, fatal: { risk: 0.5, bestRisk: 0 } });
    expect(luck(corridor, seed, ['w']).fatal).toBeNull();
  });
});

test('a hint is unknown when its budget runs out', () => {
  expect(hint(questOf('fountain'), '1', [], { budget: 10 })).toEqual({ kind: 'unknown' });
});

test('actions that cannot be played are an error', () => {
  expect(() => hint(questOf('@.>'), '1', ['n'])).toThrow('Action 1, "n", is refused: out-of-bounds.');
});

describe('in Classic Middle Earth', () => {
  test('the hint gives the odds of each step, whatever the dice', () => {
    const advice = hint(middleEarth, 'a', []);
    expect(advice).toMatchObject({ kind: 'odds', best: 'ne', steps: { length: 8 } });
    expect(hint(middleEarth, 'b', [])).toEqual(advice);
  });

  test('a fixed seed makes it a puzzle, with a hint that sees the dice', () => {
    const puzzle = { ...middleEarth, seed: 'shire' };
    expect(hint(puzzle, 'shire', [])).toMatchObject({ kind: 'step', turnsLeft: 25 });
    expect(luck(puzzle, 'shire', [])).toBeNull();
  });

  test('following hints gives nothing away, so the dice decide all', () => {
    const endings = Array.from({ length: 12 }, (_, seed) => {
      const game = followHints(middleEarth, `${seed}`);
      const { odds, worth, worst } = luck(middleEarth, `${seed}`, game.actions);
      expect([worth, worst, odds.length]).toEqual([odds[0], null, game.actions.length + 1]);
      expect(odds.at(-1)).toBe(Number(game.state.status === 'won'));
      return game.state.status;
    });
    expect(new Set(endings)).toEqual(new Set(['won', 'lost']));
  });

  test('luck marks the step that gave away the most', () => {
    const { odds, worth, worst } = luck(middleEarth, 'shire', ['ne', 'w', 'quit']);
    const { best, steps } = hint(middleEarth, 'shire', ['ne']);
    const chanceOf = (move) => steps.find((each) => each.move === move).chance;
    expect(worst).toEqual({ turn: 2, played: 'w', best, cost: chanceOf(best) - chanceOf('w') });
    expect(odds).toHaveLength(3);
    expect(worth).toBeCloseTo((odds[0] * chanceOf('w')) / chanceOf(best), 6);
  });

  test('the turn to go back to can be won with the same dice', () => {
    const actions = ['ne', ...Array(6).fill('e'), ...Array(9).fill('se'), 's'];
    const { lastWinnable } = hint(middleEarth, 's1141', actions);
    const resultAfter = (count) =>
      solve(middleEarth, 's1141', { from: played(middleEarth, 's1141', actions.slice(0, count)).position }).result;
    expect([lastWinnable, resultAfter(15), resultAfter(16)]).toEqual([15, 'winnable', 'unwinnable']);
  });

  test('a cheat leaves luck nothing to say', () => {
    expect(luck(middleEarth, '1', ['cheat-win'])).toBeNull();
  });
});

test('a turn that is known to have a win is not searched again', () => {
  const quest = questOf('seed: 1\n..d.@k.d>');
  const actions = ['e', 'w', 'w', 'w'];
  // Enough to prove this turn lost, but not to find the win from the one before.
  const budget = 5;
  expect(hint(quest, '1', actions, { budget })).toEqual({ kind: 'no-win', lastWinnable: null });
  expect(hint(quest, '1', actions, { budget, knownWinnable: 3 })).toEqual({ kind: 'no-win', lastWinnable: 3 });
});

test('the last turn with a win is found though a cheat has brought a lost game back', () => {
  const quest = questOf('cheats: yes\nwait: yes\nring: 2\nseed: 1\nW#H#\nNO.#\nG#..\nDXX.');
  expect(hint(quest, '1', ['ring', 'cheat-orc', 'cheat-orc', 'sw'])).toEqual({ kind: 'no-win', lastWinnable: 2 });
});

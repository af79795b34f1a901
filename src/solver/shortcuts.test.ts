import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as actions from '../engine/actions.ts';
import { legalMoves } from '../engine/danger.ts';
import { MONSTER_CHARS, MONSTER_KINDS } from '../engine/pieces.ts';
import { anyDiceWin } from './any-dice.ts';
import { Budget } from './budget.ts';
import { hint } from './hint.ts';
import { odds } from './odds.ts';
import { walkTo } from './route.ts';
import * as shortcuts from './shortcuts.ts';
import { solve } from './solve.ts';
import { hasTeleporter } from './teleporters.ts';
import { played, questOf, questWith, smallQuest, withoutShortcuts } from './testing.ts';
import { verdict } from './verdict.ts';

const { canUse, SHORTCUTS } = shortcuts;
const NAMES = Object.keys(SHORTCUTS);
const usable = (quest) => NAMES.filter((name) => canUse(name, quest));

afterEach(() => vi.restoreAllMocks());

describe('a shortcut is not used', () => {
  test('for a piece that it does not list', () => {
    expect(usable(questOf('@..>N'))).toEqual(NAMES);
    expect(usable(questOf('@.u>N'))).toEqual(NAMES.filter((name) => name !== 'oddsTable'));
  });

  test('for a move that it does not list', () => {
    vi.spyOn(actions, 'movesOf').mockReturnValue(['e', 'jump']);
    expect(usable(questOf('@..>N'))).toEqual([]);
  });

  test('for a setting that it does not list, unless that is off', () => {
    expect(usable(questOf('omens: yes\n@..>N'))).not.toContain('oddsTable');
    expect(usable({ ...questOf('@..>N'), jumps: 2 })).toEqual([]);
    expect(usable({ ...questOf('@..>N'), jumps: 0 })).toEqual(NAMES);
  });
});

const SMALL = { budget: 3000 };

/** All that must not depend on the shortcuts, with undefined for what is unknown. The line that is found may differ. */
function answers(quest) {
  const puzzle = { ...quest, seed: '1' };
  const game = played(puzzle, '1');
  const { state } = game;
  for (let turn = 0; turn < 3; turn++) {
    const moves = legalMoves(puzzle, game.state);
    if (moves.length > 0) game.act(moves[turn % moves.length]);
  }
  const solution = solve(quest, '1', SMALL);
  const advice = hint(puzzle, '1', game.actions, SMALL);
  const { result, reason, warnings } = verdict(quest, SMALL);
  // The plain search explains no quest with monsters, and may report a door beyond a teleporter as a wall.
  // Nor does it name a boulder, a pit or a plate.
  const isAlone = state.monsters.length === 0;
  return {
    par: solution.result === 'unknown' ? undefined : solution.par,
    anyDiceWin: anyDiceWin(quest, [state], new Budget(SMALL.budget)) ?? undefined,
    turnsLeft: advice.kind === 'unknown' ? undefined : (advice.turnsLeft ?? null),
    lastWinnable: advice.lastWinnable ?? undefined,
    verdict: result === 'unknown' ? undefined : result,
    reason:
      isAlone && !hasTeleporter(state) && !/[ovg]/.test(quest.areas[0].rows.join(''))
        ? (reason?.kind ?? null)
        : undefined,
    warnings: isAlone ? warnings : undefined,
    walk: walkTo(quest, state, { row: 1, col: 1 }).steps?.length ?? null,
    odds: odds(quest, { budget: 4 * SMALL.budget }).best?.toFixed(5),
  };
}

function answersWith(chosen, quest) {
  vi.spyOn(shortcuts, 'canUse').mockImplementation((name, each) => chosen.includes(name) && canUse(name, each));
  const found = answers(quest);
  vi.restoreAllMocks();
  return found;
}

const LISTED = [...new Set(NAMES.flatMap((name) => SHORTCUTS[name].pieces))];

test.each(LISTED)('with the piece %s, any choice of shortcuts gives the answers of the plain search', (piece) => {
  const compared = new Set();
  const agrees = (text, chosen) => {
    const plain = answers(withoutShortcuts(questOf(text)));
    for (const found of [answers(questOf(text)), answersWith(chosen, questOf(text))]) {
      for (const [question, answer] of Object.entries(found)) {
        if (answer === undefined || plain[question] === undefined) continue;
        expect(answer, question).toEqual(plain[question]);
        compared.add(question);
      }
    }
  };
  const property = fc.property(questWith(2, 5, piece, LISTED), fc.noBias(fc.subarray(NAMES)), agrees);
  fc.assert(property, { seed: piece.charCodeAt(0), numRuns: 6 });
  expect([...compared]).toEqual(expect.arrayContaining(['par', 'anyDiceWin', 'turnsLeft', 'verdict', 'odds']));
});

test.each(MONSTER_KINDS)('with a monster left in another area, a %s can win or bar the way as before', (kind) => {
  const answered = new Set();
  const agrees = (text, other) => {
    const quest = questOf(`${text}\n[Camp]\nX#${MONSTER_CHARS[other]}.`);
    const canWin = (each) => anyDiceWin(each, [played(each, '1').state], new Budget(10_000));
    const [found, plain] = [canWin(quest), canWin(withoutShortcuts(quest))];
    if (found === null || plain === null) return;
    expect(found).toBe(plain);
    answered.add(found);
  };
  const quests = smallQuest(2, 6, '..#', `@DX${MONSTER_CHARS[kind]}`);
  fc.assert(fc.property(quests, fc.noBias(fc.constantFrom(...MONSTER_KINDS)), agrees), { seed: 1, numRuns: 80 });
  expect(answered).toEqual(new Set([true, false]));
});

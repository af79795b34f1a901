import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { movesOf } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { everyPick } from '../engine/every-pick.ts';
import { CHARS, isActor, isGoal, isHero, monsterTraits } from '../engine/pieces.ts';
import { advance, openingPosition } from '../engine/position.ts';
import { StateKeys } from '../engine/state-key.ts';
import { step } from '../engine/turn.ts';
import { Game } from '../game/game.ts';
import { anySettings, isReadable, withPlateForGates } from '../game/testing.ts';
import { CLASSICS } from '../quest/classics.ts';
import { mustRead } from '../quest/read.ts';
import { canUse } from './shortcuts.ts';

/** A classic by its id, or a quest from its text. */
export const questOf = (text) => mustRead(CLASSICS.find(({ id }) => id === text)?.text ?? text);

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

/** A real game after these actions, none of which may be refused. */
export function played(quest, seed, actions = []) {
  const game = new Game({ id: 'custom', quest }, seed);
  for (const action of actions) {
    const refusal = game.act(action);
    if (refusal) throw new Error(`${action} was refused: ${refusal.reason}`);
  }
  return game;
}

/** Whether any picks at all can win from one of these states. Null after `mostTurns` turns without an answer. */
function anyPicksCanWin(quest, starts, mostTurns) {
  const keys = new StateKeys();
  const states = new Map(starts.map((state) => [keys.of(state), state]));
  let turns = 0;
  for (const from of states.values()) {
    for (const move of movesOf(quest)) {
      for (const [{ state }] of everyPick((pick) => step(quest, from, move, pick))) {
        if (state?.status === 'won') return true;
        if (++turns > mostTurns) return null;
        if (state?.status === 'playing') states.set(keys.of(state), state);
      }
    }
  }
  return false;
}

/**
 * Whether the hero is cut off from every goal even with no monsters, bushes or boulders, every pit filled and every
 * gate open. A crowd has too many picks to try.
 */
function isCutOff(quest, start, mostTurns) {
  const mayWin = ({ kind, area }) => start.areas[area].some((row) => row.includes(monsterTraits(kind).winsAt));
  if (!canUse('distanceBound', quest) || start.monsters.some(mayWin)) return false;
  const areas = start.areas.map((grid) => grid.map((row) => row.replace(/[uvg]/g, '.')));
  const ring = { ...start.ring, uses: Math.min(1, start.ring.uses) };
  return anyPicksCanWin(quest, [{ ...start, areas, ring, monsters: [], boulders: [] }], mostTurns) === false;
}

/**
 * Breadth-first search, with none of the solver's code. The par is Infinity if there is no win. If the search stops at
 * `mostPositions` the par is null, `tooFew` turns are known not to win, and any win passes through a position `left`.
 */
export function breadthFirst(quest, seed, mostPositions) {
  const dice = new Dice(seed);
  const keys = new StateKeys();
  const opening = openingPosition(quest, dice);
  const positions = new Map([[keys.of(opening.state, opening.drawn), opening]]);
  let expanded = 0;
  for (const from of positions.values()) {
    if (positions.size > mostPositions) {
      return { par: null, tooFew: from.turn, left: [...positions.values()].slice(expanded) };
    }
    expanded++;
    for (const move of movesOf(quest)) {
      const { position } = advance(quest, dice, from, move);
      if (position?.state.status === 'won') return { par: position.turn };
      if (position?.state.status !== 'playing') continue;
      const key = keys.of(position.state, position.drawn);
      if (!positions.has(key)) positions.set(key, position);
    }
  }
  return { par: Number.POSITIVE_INFINITY };
}

/** Whether a search with none of the solver's code shows that there is no win. Null if it is out of its reach. */
export function isProvedUnwinnable(quest, seed, rounds = [300, 3000, 30_000]) {
  if (isCutOff(quest, openingPosition(quest, new Dice(seed)).state, 300_000)) return true;
  for (const mostPositions of rounds) {
    const { par, left } = breadthFirst(quest, seed, mostPositions);
    if (par !== null) return par === Number.POSITIVE_INFINITY;
    // The dice never repeat, so a hopeless search under one seed need not end.
    const states = left.map(({ state }) => state);
    if (anyPicksCanWin(quest, states, 10 * mostPositions) === false) return true;
  }
  return null;
}

/** The same quest with a setting that no shortcut lists, so that the solver must use its plain search. */
export const withoutShortcuts = (quest) => ({ ...quest, unlistedSetting: true });

/** The text of a one-area quest: `fill` is drawn from for every square, and each of `once` is then put somewhere. */
export function smallQuest(rows, cols, fill, once, fixedSettings = {}) {
  const size = rows * cols;
  return fc
    .record({
      settings: anySettings(fixedSettings),
      cells: fc.array(fc.noBias(fc.constantFrom(...fill)), { minLength: size, maxLength: size }),
      spots: fc.noBias(fc.uniqueArray(fc.nat(size - 1), { minLength: once.length, maxLength: once.length })),
    })
    .map(({ settings, cells, spots }) => {
      const all = withPlateForGates(cells.map((char, at) => once[spots.indexOf(at)] ?? char)).join('');
      return `${settings}\n[Map]\n${all.match(new RegExp(`.{${cols}}`, 'g')).join('\n')}`;
    });
}

/** The text of a quest with `piece` and two more of `pieces`, each of them once if it moves, and otherwise twice. */
export function questWith(rows, cols, piece, pieces = CHARS) {
  const others = pieces.filter((char) => !isHero(char) && !isGoal(char));
  const oneOf = (wanted) => (wanted(piece) ? fc.constant(piece) : fc.constantFrom(...pieces.filter(wanted)));
  const other = fc.constantFrom(...others);
  return fc
    .noBias(fc.tuple(oneOf(isHero), oneOf(isGoal), others.includes(piece) ? fc.constant(piece) : other, other, other))
    .map(([hero, goal, ...rest]) => hero + goal + rest.map((char) => (isActor(char) ? char : char + char)).join(''))
    .chain((once) => smallQuest(rows, cols, '...#', once))
    .filter(isReadable);
}

/** The text of a 128 x 128 map. Rows and columns count from 1. */
export function hugeMap(charAt) {
  const side = Array.from({ length: 128 }, (_, index) => index + 1);
  return side.map((row) => side.map((col) => charAt(row, col)).join('')).join('\n');
}

// Helps an author to design: finds the pieces that make no difference to par, and the means that a win can do without.
import { Dice } from '../engine/dice.ts';
import { withChar } from '../engine/grid.ts';
import { GROUND, type Kind, kindOf } from '../engine/pieces.ts';
import { findPlaces, partnerOf } from '../engine/places.ts';
import { openingPosition } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import { Budget, type JobOptions } from './budget.ts';
import { type BestWin, findWin } from './solve.ts';
import { usesDice } from './uses-dice.ts';
import type { Verdict } from './verdict.ts';

/** Pieces that are taken away together, since one is no use without the other. */
export interface PieceGroup {
  readonly kind: 'piece' | 'key-and-door' | 'plates-and-gates' | 'passages';
  readonly places: readonly Place[];
}

/** Proved by a win of so many turns, in the quest with every key, every plate or the Ring taken away. */
export interface Unneeded {
  readonly kind: 'key' | 'plate' | 'ring';
  readonly places: readonly Place[];
  readonly turns: number;
}

export interface Review {
  /** The seed that all of this holds for; null if no dice are rolled, or the quest fixes its own. */
  readonly seed: string | null;
  readonly unneeded: readonly Unneeded[];
  /** With ground in place of any one of these groups, par is proved to be the same. */
  readonly idle: readonly PieceGroup[];
  /** How many of the questions were not settled within the budget. */
  readonly unsettled: number;
}

const REVIEW_BUDGET = 1_500_000;
const MOST_GROUPS = 80;
/** So that one hard question does not use up the budget. */
const SHARE_FOR_ONE = 1 / 6;

const placesOf = (quest: Quest, ...kinds: Kind[]): Place[] => findPlaces(quest, (char) => kinds.includes(kindOf(char)));

function withoutPieces(quest: Quest, places: readonly Place[]): Quest {
  const areas = quest.areas.map((area, index) => ({
    ...area,
    rows: places.reduce((rows, at) => (at.area === index ? withChar(rows, at, GROUND) : rows), area.rows),
  }));
  return { ...quest, areas };
}

/** The rarer pieces first. Any key opens any door, so each door is tried with the key of the same number in reading order. */
function groupsOf(quest: Quest): PieceGroup[] {
  const each = (kind: Kind): PieceGroup[] => placesOf(quest, kind).map((at) => ({ kind: 'piece', places: [at] }));
  const [keys, doors] = [placesOf(quest, 'key'), placesOf(quest, 'door')];
  const locks = (keys.length > doors.length ? keys : doors).map((_, n): PieceGroup => {
    const places = [keys[n], doors[n]].filter((at) => at !== undefined);
    return { kind: places.length > 1 ? 'key-and-door' : 'piece', places };
  });
  const switches = placesOf(quest, 'plate', 'gate');
  const gates = quest.areas
    .map((_, area): PieceGroup => ({ kind: 'plates-and-gates', places: switches.filter((at) => at.area === area) }))
    .filter(({ places }) => places.length > 0);
  const order = (a: Place, b: Place): number => a.area - b.area || a.row - b.row || a.col - b.col;
  const passages = placesOf(quest, 'passage').flatMap((at): PieceGroup[] => {
    const partner = partnerOf(quest, at);
    return order(at, partner) < 0 ? [{ kind: 'passages', places: [at, partner] }] : [];
  });
  return [
    each('monster'),
    locks,
    gates,
    passages,
    each('teleporter'),
    each('boulder'),
    each('pit'),
    each('bush'),
  ].flat();
}

/** Null unless the verdict came with a win. Without a proved par, no piece can be called idle, and none is tried. */
export function review(quest: Quest, { par, actions, seed }: Verdict, options: JobOptions = {}): Review | null {
  if (!actions) return null;
  const budget = new Budget(options.budget ?? REVIEW_BUDGET, options.onProgress);
  const squares = quest.areas.reduce((sum, { rows }) => sum + rows.join('').length, 0);
  const solveWithout = (places: readonly Place[], rules: Quest, keepsPairs = false): BestWin => {
    if (budget.isSpent) return { line: null, proved: false };
    budget.spend(squares);
    const [changed, dice] = [withoutPieces(rules, places), new Dice(seed)];
    const share = budget.part(budget.limit * SHARE_FOR_ONE);
    // Passages find their partners in the quest, so the others keep theirs if only the position lacks a pair.
    return findWin(keepsPairs ? { ...rules } : changed, dice, openingPosition(changed, dice), share, 'shortest');
  };

  let unsettled = 0;
  const unneeded: Unneeded[] = [];
  for (const kind of ['key', 'plate', 'ring'] as const) {
    const places = kind === 'ring' ? [] : placesOf(quest, kind);
    if (kind === 'ring' ? quest.ring === 0 : places.length === 0) continue;
    const { line, proved } = solveWithout(places, kind === 'ring' ? { ...quest, ring: 0 } : quest);
    if (line) unneeded.push({ kind, places, turns: line.length });
    else if (!proved) unsettled++;
  }

  const groups = groupsOf(quest);
  const tried = par === null ? [] : groups.slice(0, MOST_GROUPS);
  unsettled += groups.length - tried.length;
  const idle = tried.filter(({ kind, places }) => {
    const { line, proved } = solveWithout(places, quest, kind === 'passages');
    const isShorter = line !== null && line.length < (par ?? 0);
    if (!proved && !isShorter) unsettled++;
    return proved && line?.length === par;
  });
  const dependsOnSeed = quest.seed === null && usesDice(openingPosition(quest, new Dice(seed)).state);
  return { seed: dependsOnSeed ? seed : null, unneeded, idle, unsettled };
}

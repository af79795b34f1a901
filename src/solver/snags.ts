// Where a winning line leaves a monster that follows the hero stuck, and what holds it there.

import { withGround } from '../engine/floor.ts';
import { charAt } from '../engine/grid.ts';
import { BOULDER, type Char, GROUND, type MonsterKind, monsterTraits } from '../engine/pieces.ts';
import { advance } from '../engine/position.ts';
import { distance, neighbours, type Square, sameSquare } from '../engine/squares.ts';
import { boulderAt, NOWHERE, type State, terrainOf, withChanges } from '../engine/state.ts';
import { monsterMoves, type PlayedLine, type PlayedTurn } from './played-turns.ts';

export interface Snag {
  /** Its index in the state's monsters. */
  readonly monster: number;
  /** The index of the first turn in which it cannot move. */
  readonly turn: number;
  readonly at: Square;
  readonly on: Char;
}

/** A shorter stop is only a monster turning a corner. */
const SNAG_TURNS = 3;

export function isMirror(kind: MonsterKind): boolean {
  return monsterTraits(kind).mirrorsHero;
}

/** Whether a monster comes after a hero that it can see. */
export function isChaser(kind: MonsterKind): boolean {
  return monsterTraits(kind).followsHero && !isMirror(kind);
}

/** The indexes of the monsters in the hero's area that come after the hero. */
export function followersOf({ monsters, hero }: State): number[] {
  return monsters.flatMap(({ kind, area }, index) => (area === hero.area && isChaser(kind) ? index : []));
}

export function hasMoved(turn: PlayedTurn, monster: number): boolean {
  return monsterMoves(turn).some((event) => event.monster === monster);
}

/**
 * A wanted piece that kept a monster out of its square in a turn. The turn is played again with ground in place of each
 * piece round the monster, so this needs no knowledge of how monsters move.
 */
export function pieceInTheWay(
  { quest, dice }: PlayedLine,
  { before, after, move }: PlayedTurn,
  monster: number,
  wanted: (piece: Char, at: Square) => boolean = () => true,
): Char | null {
  const { state } = before;
  const from = state.monsters[monster];
  if (!from || from.area === NOWHERE) return null;
  const gap = (square: Square): number => distance(square, after.hero, 4);
  for (const square of neighbours(from, quest.moves).sort((a, b) => gap(a) - gap(b))) {
    const boulder = boulderAt(after, from.area, square);
    const piece = boulder ? BOULDER : charAt(terrainOf(after, from.area), square);
    if (!piece || piece === GROUND || !wanted(piece, square)) continue;
    const without = boulder
      ? { boulders: state.boulders.filter((other) => other !== boulder) }
      : { areas: withGround(state.areas, { ...square, area: from.area }) };
    const result = advance(quest, dice, { ...before, state: withChanges(state, without) }, move);
    const to = result.refusal ? undefined : result.position.state.monsters[monster];
    if (to && sameSquare(to, square) && !sameSquare(after.monsters[monster] ?? from, square)) return piece;
  }
  return null;
}

/** The first snag that a monster walks into, among the first `count` turns. */
export function firstSnag(line: PlayedLine, count: number): Snag | null {
  // The last turn wins or carries the hero off, so a monster that stays put in it need not be stuck.
  const turns = line.turns.slice(0, -1);
  const followers = followersOf(line.start);
  for (let turn = 1; turn < count && turn + SNAG_TURNS <= turns.length; turn++) {
    const [arrival, ...stop] = turns.slice(turn - 1, turn + SNAG_TURNS) as [PlayedTurn, PlayedTurn, ...PlayedTurn[]];
    for (const { monster, to } of monsterMoves(arrival)) {
      if (!followers.includes(monster) || stop.some((each) => hasMoved(each, monster))) continue;
      const on = pieceInTheWay(line, stop[0], monster);
      if (on) return { monster, turn, at: { row: to.row, col: to.col }, on };
    }
  }
  return null;
}

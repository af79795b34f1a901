// The turns of a winning line as the engine plays them, which is what a hint's idea is read from.
import type { Move } from '../engine/actions.ts';
import type { Dice } from '../engine/dice.ts';
import type { GameEvent } from '../engine/events.ts';
import { charAt } from '../engine/grid.ts';
import type { Char } from '../engine/pieces.ts';
import { advance, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import type { Square } from '../engine/squares.ts';
import { isRingOn, type State, terrainOf } from '../engine/state.ts';
import type { PieceUse, Use } from './idea.ts';

export interface PlayedTurn {
  readonly move: Move;
  readonly before: Position;
  readonly after: State;
  readonly events: readonly GameEvent[];
}

/** A line played as far as the first piece that carries the hero off, so that all its squares are in one area. */
export interface PlayedLine {
  readonly quest: Quest;
  readonly dice: Dice;
  readonly start: State;
  readonly turns: readonly PlayedTurn[];
}

export function playLine(quest: Quest, dice: Dice, from: Position, line: readonly Move[]): PlayedLine {
  const turns: PlayedTurn[] = [];
  let before = from;
  for (const move of line) {
    const result = advance(quest, dice, before, move);
    if (result.refusal) throw new Error(`A winning line's move "${move}" is refused: ${result.refusal.reason}.`);
    const { position, events } = result;
    turns.push({ move, before, after: position.state, events });
    if (events.some((event) => useIn(event)?.[0] === 'enter')) break;
    before = position;
  }
  return { quest, dice, start: from.state, turns };
}

/** For each way to move, whether it comes of entering the piece that the move starts from. */
const ENTERS_PIECE: Readonly<Record<Extract<GameEvent, { type: 'hero-moved' }>['how'], boolean>> = {
  walked: false,
  cheated: false,
  passed: true,
  teleported: true,
};

function useIn(event: GameEvent): readonly [Use, Square] | null {
  switch (event.type) {
    case 'picked-up':
      return ['take', event.at];
    case 'unlocked':
      return ['unlock', event.at];
    case 'crushed':
      return ['crush', event.at];
    case 'hero-moved':
      return ENTERS_PIECE[event.how] ? ['enter', event.from] : null;
    case 'ended':
      return event.ending.status === 'won' ? ['reach', event.ending.at] : null;
    case 'monster-moved':
    case 'waited':
    case 'fizzled':
    case 'monster-fell':
    case 'boulder-pushed':
    case 'boulder-fell':
    case 'gates-moved':
    case 'ring-put-on':
    case 'ring-wore-off':
      return null;
  }
}

/** The first piece that the hero used in a turn. */
export function pieceUsed({ before, events }: PlayedTurn): PieceUse | null {
  for (const event of events) {
    const found = useIn(event);
    if (!found) continue;
    const [use, { row, col }] = found;
    return { use, piece: charAt(terrainOf(before.state), { row, col }) as Char, at: { row, col } };
  }
  return null;
}

export function monsterMoves({ events }: PlayedTurn): Extract<GameEvent, { type: 'monster-moved' }>[] {
  return events.filter((event) => event.type === 'monster-moved');
}

/** Whether the Ring was on while the monsters moved. */
export function isUnseenIn({ move, before }: PlayedTurn): boolean {
  return move === 'ring' || isRingOn(before.state);
}

export function squareOf({ row, col }: Square): Square {
  return { row, col };
}

export function heroAfter({ after }: PlayedTurn): Square {
  return squareOf(after.hero);
}

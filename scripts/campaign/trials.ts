// Experiments on a stage: take a piece or a trick away, and see what is left of its solution.
import { movesOf } from '../../src/engine/actions.ts';
import { Dice } from '../../src/engine/dice.ts';
import type { GameEvent } from '../../src/engine/events.ts';
import type { Char } from '../../src/engine/pieces.ts';
import { advance, openingPosition, type Position } from '../../src/engine/position.ts';
import type { Quest } from '../../src/engine/quest.ts';
import type { State } from '../../src/engine/state.ts';
import { StateKeys } from '../../src/engine/state-key.ts';

export function seedOf(quest: Quest): string {
  if (quest.seed === null) throw new Error(`"${quest.title}" needs a seed: a puzzle's dice are fixed.`);
  return quest.seed;
}

/** The quest with one piece turned into another: all of them, or only the one at `index` in reading order. */
export function swapped(quest: Quest, piece: Char, other: Char, index?: number): Quest {
  let seen = 0;
  const swap = (line: string): string =>
    line.replaceAll(piece, () => (index === undefined || seen++ === index ? other : piece));
  return { ...quest, areas: quest.areas.map((area) => ({ ...area, rows: area.rows.map(swap) })) };
}

export interface Handicap {
  /** Turns that may not be played. */
  readonly forbid?: (before: State, after: State, events: readonly GameEvent[]) => boolean;
  /** Keys in hand at the start. */
  readonly keys?: number;
}

/** The fewest turns that win, found by trying everything; Infinity if that is more than `most`. */
export function fewestTurns(quest: Quest, most: number, { forbid, keys = 0 }: Handicap = {}): number {
  const dice = new Dice(seedOf(quest));
  const stateKeys = new StateKeys();
  const opening = openingPosition(quest, dice);
  const seen = new Set<string>();
  const frontier: Position[] = [{ ...opening, state: { ...opening.state, keys } }];
  for (const from of frontier) {
    if (from.turn >= most) break;
    for (const move of movesOf(quest)) {
      const next = advance(quest, dice, from, move);
      if (next.refusal || next.position.state.status === 'lost') continue;
      const { state, turn, drawn } = next.position;
      if (forbid?.(from.state, state, next.events)) continue;
      if (state.status === 'won') return turn;
      const key = stateKeys.of(state, drawn);
      if (!seen.has(key)) frontier.push(next.position);
      seen.add(key);
    }
  }
  return Number.POSITIVE_INFINITY;
}

import type { Refusal } from '../engine/events.ts';
import type { MonsterKind } from '../engine/pieces.ts';
import { monstersHere, type Status, visibleGrid } from '../engine/state.ts';
import type { Game } from './game.ts';

/** A game as scripts see it. Fields may be added; none is ever changed or taken away. */
export interface Snapshot {
  quest: string;
  seed: string;
  turn: number;
  status: Status;
  caughtBy: MonsterKind[];
  refused: Refusal['reason'] | null;
  area: string;
  hero: { row: number; col: number };
  keys: number;
  omens: { monster: MonsterKind; row: number; col: number }[];
  grid: string[];
  message: string;
  assisted: boolean;
}

export function snapshotOf(game: Game, refusal: Refusal | null, message: string): Snapshot {
  const { state, turn } = game.position;
  return {
    quest: game.id,
    seed: game.seed,
    turn,
    status: state.status,
    caughtBy: [...state.caughtBy],
    refused: refusal?.reason ?? null,
    area: game.quest.areas[state.hero.area]?.name ?? '',
    hero: { row: state.hero.row, col: state.hero.col },
    keys: state.keys,
    omens: monstersHere(state).flatMap(({ kind, omen }) =>
      omen ? [{ monster: kind, row: omen.row, col: omen.col }] : [],
    ),
    grid: [...visibleGrid(state)],
    message,
    assisted: game.assists.size > 0,
  };
}

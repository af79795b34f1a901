import type { Refusal } from '../engine/events.ts';
import { gatesOpen, monstersHere, visibleGrid } from '../engine/state.ts';
import type { Snapshot } from './api.ts';
import type { Game } from './game.ts';

export function snapshotOf(game: Game, refusal: Refusal | null, message: string): Snapshot {
  const { state, turn } = game.position;
  const { uses, turns, lastSeen } = state.ring;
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
    ring: game.quest.ring > 0 ? { uses, turns } : null,
    lastSeen: lastSeen?.area === state.hero.area ? { row: lastSeen.row, col: lastSeen.col } : null,
    gatesOpen: gatesOpen(state),
    grid: [...visibleGrid(state)],
    message,
    assisted: game.assists.size > 0,
  };
}

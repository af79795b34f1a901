import { legalMoves } from '../engine/danger.ts';
import type { Refusal } from '../engine/events.ts';
import { LIMITS } from '../engine/quest.ts';
import { gatesOpen, monstersHere, visibleGrid } from '../engine/state.ts';
import { sureLosses } from '../engine/sure-losses.ts';
import type { Snapshot } from './api.ts';
import type { Game } from './game.ts';

/** A game at one turn, which may be one that was only peeked at. */
export type GameView = Pick<Game, 'id' | 'quest' | 'seed' | 'position' | 'state' | 'events' | 'assists'>;

export function snapshotOf(game: GameView, refusal: Refusal | null, message: string): Snapshot {
  const { state, turn } = game.position;
  const { uses, turns, lastSeen } = state.ring;
  const monsters = monstersHere(state);
  const legal = turn < LIMITS.turns ? legalMoves(game.quest, state) : [];
  const omens: Snapshot['omens'] = [];
  for (const { kind, omen } of monsters) if (omen) omens.push({ monster: kind, row: omen.row, col: omen.col });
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
    omens,
    ring: game.quest.ring > 0 ? { uses, turns } : null,
    lastSeen: lastSeen?.area === state.hero.area ? { row: lastSeen.row, col: lastSeen.col } : null,
    gatesOpen: gatesOpen(state),
    grid: [...visibleGrid(state)],
    message,
    assisted: game.assists.size > 0,
    moves: game.quest.moves,
    monsters: monsters.map(({ kind, row, col }) => ({ kind, row, col })),
    legal,
    fatal: sureLosses(game.quest, state, legal),
  };
}

// The small half of a save: all that has happened since its history was written whole.
import { encodeMoves } from '../game/attempt.ts';
import type { Game } from '../game/game.ts';
import type { History } from '../game/history.ts';
import type { RecentMoves } from './save-format.ts';

/** With more recent moves than this, the whole history is written again. */
const MAX_RECENT_MOVES = 512;
/** A restart counts as this many moves. */
const RESTART_SIZE = 12;

/** What a slot last wrote as the whole history, and what it has seen since. */
export interface Written {
  readonly history: History;
  readonly stamp: string;
  /** The index of the game that was then in play. */
  readonly base: number;
  /** How many of that game's moves are still as written. */
  keep: number;
  /** The game in play at the last change, and how many games there were. */
  game: Game;
  games: number;
}

/** Whether the recent moves can describe a history: it has had only moves within its game, and restarts. */
function goesOn({ history: known, game, games }: Written, history: History): boolean {
  const { current, length } = history;
  if (known !== history) return false;
  if (history.game === game) return length === games;
  return current > 0 && current === length - 1 && history.at(current - 1) === game;
}

export function recentMovesOf({ history, stamp, base, keep }: Written): RecentMoves {
  const { seed, actions, assists, cursor } = history.at(base);
  const { game, current } = history;
  return {
    stamp,
    seed,
    keep,
    moves: encodeMoves(actions.slice(keep)),
    assists: [...assists],
    cursor,
    turn: game.position.turn,
    status: game.state.status,
    played: Date.now(),
    restarts: current > base ? { attempts: history.attempts(base + 1), cursor: game.cursor } : undefined,
  };
}

/** Takes note of one change, and gives the recent moves after it. Null if the whole history must be written. */
export function catchUp(written: Written, history: History): RecentMoves | null {
  if (!goesOn(written, history)) return null;
  const { actions, cursor } = history.at(written.base);
  // A new action is always the last, so only that one can differ from what was written.
  if (cursor === actions.length) written.keep = Math.max(0, Math.min(written.keep, cursor - 1));
  written.game = history.game;
  written.games = history.length;
  const recent = recentMovesOf(written);
  const restarts = recent.restarts?.attempts ?? [];
  const size = restarts.reduce((sum, { moves }) => sum + RESTART_SIZE + moves.length, recent.moves.length);
  return size > MAX_RECENT_MOVES ? null : recent;
}

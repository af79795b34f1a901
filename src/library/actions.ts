// What the library and the page's `window.ringAndFountain` both do with a script's action.
import { type Action, isCheat, parseAction } from '../engine/actions.ts';
import type { Snapshot } from '../game/api.ts';
import type { Game } from '../game/game.ts';
import { type GameView, snapshotOf } from '../game/snapshot.ts';
import { messageOf } from '../text/message.ts';
import { tellUnknownAction } from '../text/tell.ts';

export function mustParseAction(text: string): Action {
  const action = parseAction(String(text));
  if (!action) throw new Error(tellUnknownAction(String(text)));
  return action;
}

/** The snapshot that an action would lead to. The game does not change. */
export function peekAt(game: Game, action: Action): Snapshot {
  const outcome = game.outcomeOf(action);
  if (outcome.refusal) return snapshotOf(game, outcome.refusal, messageOf(game, outcome.refusal));
  const { position, events } = outcome;
  const { id, quest, seed } = game;
  const assists = isCheat(action) ? new Set(game.assists).add('cheat') : game.assists;
  const after: GameView = { id, quest, seed, position, state: position.state, events, assists };
  return snapshotOf(after, null, messageOf(after, null));
}

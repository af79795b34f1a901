import type { Refusal } from '../engine/events.ts';
import type { LibraryGame, Snapshot } from '../game/api.ts';
import type { Game } from '../game/game.ts';
import { writeRecord } from '../game/record.ts';
import { snapshotOf } from '../game/snapshot.ts';
import { messageOf } from '../text/message.ts';
import { mustParseAction, peekAt } from './actions.ts';

/** A game as the library hands it out. game/api.ts says what each member promises. */
export function libraryGame(game: Game): LibraryGame {
  let refusal: Refusal | null = null;
  const snapshot = (): Snapshot => snapshotOf(game, refusal, messageOf(game, refusal));
  return {
    snapshot,
    act(action: string): Snapshot {
      refusal = game.act(mustParseAction(action));
      return snapshot();
    },
    undo(): Snapshot {
      if (game.cursor > 0) game.assists.add('undo');
      game.seek(game.cursor - 1);
      refusal = null;
      return snapshot();
    },
    peek: (action: string): Snapshot => peekAt(game, mustParseAction(action)),
    record: (): string => writeRecord(game),
  };
}

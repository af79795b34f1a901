// The members of `window.ringAndFountain` that play. game/api.ts says what each promises.
import type { RingAndFountain, Snapshot } from '../game/api.ts';
import type { Game } from '../game/game.ts';
import { mustParseAction, peekAt } from '../library/actions.ts';
import type { App } from './app.ts';
import { runCommand } from './run-command.ts';

export function scriptedPlay(app: App): Pick<RingAndFountain, 'act' | 'undo' | 'peek'> {
  const { session } = app;
  const openGame = (): Game => {
    if (!session.game) throw new Error('There is no game. Call start() first.');
    return session.game;
  };
  const gameToAssist = (member: 'undo' | 'peek'): Game => {
    if (session.activeGame?.run) throw new Error(`A run has no undo or hints, so ${member}() cannot be used in one.`);
    return openGame();
  };
  return {
    act(text: string): Snapshot {
      const action = mustParseAction(text);
      openGame();
      session.act(action);
      return session.snapshot() as Snapshot;
    },
    undo(): Snapshot {
      gameToAssist('undo');
      runCommand(app, 'undo');
      return session.snapshot() as Snapshot;
    },
    peek(text: string): Snapshot {
      const action = mustParseAction(text);
      const game = gameToAssist('peek');
      // A game that is over has no dice left to show, so its win keeps its stars.
      if (game.state.status === 'playing' && !game.assists.has('hint')) {
        game.assists.add('hint');
        // The same message again, so that the page shows the mark and the game is saved with it.
        session.tell(session.message);
      }
      return peekAt(game, action);
    },
  };
}

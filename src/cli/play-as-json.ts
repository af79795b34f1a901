// `play --json`: one snapshot a line goes out, and one action a line comes in.
import { parseAction } from '../engine/actions.ts';
import type { Refusal } from '../engine/events.ts';
import type { Game } from '../game/game.ts';
import { snapshotOf } from '../game/snapshot.ts';
import { messageOf } from '../text/message.ts';
import { tellUnknownAction } from '../text/tell.ts';
import type { Terminal } from './terminal.ts';

/** Ends with the game or the input. Every line but a blank one is answered, so that a bot never waits in vain. */
export async function playAsJson(terminal: Terminal, game: Game, lines: AsyncIterable<string>): Promise<void> {
  const answer = (refusal: Refusal | null): void => terminal.json(snapshotOf(game, refusal, messageOf(game, refusal)));
  answer(null);
  for await (const line of lines) {
    const text = line.trim();
    if (!text) continue;
    const action = parseAction(text);
    if (action) answer(game.act(action));
    else {
      const error = tellUnknownAction(text);
      terminal.warn(error);
      terminal.json({ ...snapshotOf(game, null, error), refused: 'not-allowed', error });
    }
    if (game.state.status !== 'playing') return;
  }
}

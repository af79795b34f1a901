import type { Game } from '../game/game.ts';
import { type Command, isMove } from '../input/commands.ts';
import { lookAround } from '../text/surroundings.ts';
import { tell } from '../text/tell.ts';
import type { App } from './app.ts';
import type { Playback } from './playback.ts';

/** The commands that need no dialog or menu. */
export type GameCommand = Exclude<Command, 'help' | 'menu' | 'destination'>;

function runInReplay(playback: Playback, command: GameCommand): void {
  if (command === 'wait') playback.toggle();
  else if (command === 'e' || command === 'redo') playback.step(1);
  else if (command === 'w' || command === 'undo') playback.step(-1);
}

/** At an ending, its words stay in front. */
function tellLook({ quest, state, events }: Game): string {
  return `${state.status === 'playing' ? '' : `${tell(quest, events)} `}${lookAround(quest, state)}`;
}

/** Applies a command to the game or the replay that is open. A move is ignored once the game is over. */
export function runCommand({ session, hints, playback }: App, command: GameCommand): void {
  const { game, activeGame } = session;
  if (command === 'look' && game) session.tell({ text: tellLook(game) });
  else if (activeGame?.watching) runInReplay(playback, command);
  else if (command === 'undo') session.undo();
  else if (command === 'redo') session.redo();
  else if (command === 'restart') session.restart();
  else if (command === 'hint') hints.request();
  else if (isMove(command) && session.playing) session.act(command);
}

import { deadEnd } from '../solver/dead-end.ts';
import { tellDeadEnd } from '../text/dead-end.ts';
import type { Message, Session } from './session.ts';

/** The message, followed by why the game being played can no longer be won, if that is plain, and an offer to undo. */
export function withDeadEnd(session: Session, message: Message): Message {
  const game = session.playing;
  const found = game && deadEnd(game.quest, game.state);
  if (!found) return message;
  const text = `${message.text} ${tellDeadEnd(game.quest, found)}`;
  if (game.cursor === 0) return { ...message, text };
  return { ...message, text, offer: { label: 'Undo', run: (): void => session.undo() } };
}

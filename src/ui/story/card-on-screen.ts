// All that the first load knows of a chapter's card: whether one lies over the board, and how to put it away.
import type { GamepadHost } from '../../input/gamepad-reader.ts';

let card: AbortController | null = null;

/** Notes that a card is up. The signal is aborted when it is to be put away. */
export function raiseCard(): AbortSignal {
  putCardAway();
  card = new AbortController();
  return card.signal;
}

export function putCardAway(): void {
  card?.abort();
  card = null;
}

/** While a card is up, a gamepad only puts it away. */
export function mindingCards(host: GamepadHost): GamepadHost {
  return {
    boardMoves: () => (card ? null : host.boardMoves()),
    navigateMenu: (input) => (card ? putCardAway() : host.navigateMenu(input)),
  };
}

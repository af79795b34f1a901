import type { Ending } from '../../engine/events.ts';
import type { State } from '../../engine/state.ts';
import type { Board } from '../objects/board.ts';
import { above } from '../objects/coordinates.ts';
import { animateLoss } from './losses.ts';
import { animateWin } from './wins.ts';

/** The short animation that comes before GameOver. src/sound/sounds.ts is timed to match. */
export function animateEnding(board: Board, state: State, ending: Ending): void {
  switch (ending.status) {
    case 'won':
      animateWin(board, state, ending);
      return;
    case 'lost':
      animateLoss(board, state, ending.captors);
      return;
    case 'quit':
      board.effects.play('dust', above(state.hero, -4), { duration: 260 });
      board.effects.wash('dot-ink', { alpha: { from: 0, to: 0.35 }, duration: 300 });
      return;
  }
  ending satisfies never;
}

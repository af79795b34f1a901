import type { Refusal } from '../engine/events.ts';
import { deadEnd } from '../solver/dead-end.ts';
import { tellDeadEnd } from './dead-end.ts';
import { type PlayedTurn, tellRefusal, tellTurn } from './tell.ts';

/** What the page would say of the last action. */
export function messageOf(turn: PlayedTurn, refusal: Refusal | null): string {
  const { quest, state } = turn;
  const told = refusal ? tellRefusal(quest, refusal) : tellTurn(turn);
  const found = deadEnd(quest, state);
  return found ? `${told} ${tellDeadEnd(quest, found)}` : told;
}

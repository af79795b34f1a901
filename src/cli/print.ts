// What the commands print of a quest or a game.
import type { Action } from '../engine/actions.ts';
import type { Refusal } from '../engine/events.ts';
import type { Quest } from '../engine/quest.ts';
import { visibleGrid } from '../engine/state.ts';
import type { Game } from '../game/game.ts';
import { snapshotOf } from '../game/snapshot.ts';
import { writeQuest } from '../quest/write.ts';
import { drawBoard, listGates, listOmens } from '../text/board.ts';
import { messageOf } from '../text/message.ts';
import { sentences, squareName } from '../text/names.ts';
import { tellLastSeen, tellRingUses } from '../text/ring.ts';
import { tellInventory } from '../text/tell.ts';
import type { Terminal } from './terminal.ts';

export function printQuest(terminal: Terminal, quest: Quest): void {
  terminal.print(...writeQuest(quest).trimEnd().split('\n'));
}

export function printBoard(terminal: Terminal, { quest, state }: Game): void {
  const ring = sentences(tellRingUses(quest, state), tellLastSeen(state, squareName));
  const notes = [tellInventory(state), ring, ...listGates(state), ...listOmens(state)];
  terminal.print(...drawBoard(visibleGrid(state)), ...notes.filter(Boolean));
}

/** Plays the actions, and prints either a snapshot for each or the final map and message. */
export function playAndPrint(terminal: Terminal, game: Game, actions: readonly Action[], json = false): void {
  let refusal: Refusal | null = null;
  const message = (): string => messageOf(game, refusal);
  if (json) terminal.json(snapshotOf(game, null, message()));
  for (const action of actions) {
    refusal = game.act(action);
    if (json) terminal.json(snapshotOf(game, refusal, message()));
  }
  if (json) return;
  printBoard(terminal, game);
  terminal.paragraph(message());
}

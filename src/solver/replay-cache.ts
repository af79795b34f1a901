import type { NamedAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';
import { Replay } from '../engine/replay.ts';

const lastReplays = new WeakMap<Quest, Replay>();

/** Keeps each quest's last replay, so that each hint of a long game does not play it all again. */
export function replayOf(quest: Quest, seed: string, actions: readonly NamedAction[]): Replay {
  const last = lastReplays.get(quest);
  const replay = last?.seed === seed ? last : new Replay(quest, seed);
  replay.setActions(actions);
  lastReplays.set(quest, replay);
  return replay;
}

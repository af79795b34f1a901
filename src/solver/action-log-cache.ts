import { ActionLog } from '../engine/action-log.ts';
import type { NamedAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';

const lastLogs = new WeakMap<Quest, ActionLog>();

/** Keeps each quest's last log, so that each hint of a long game does not play it all again. */
export function actionLogOf(quest: Quest, seed: string, actions: readonly NamedAction[]): ActionLog {
  const last = lastLogs.get(quest);
  const log = last?.seed === seed ? last : new ActionLog(quest, seed);
  log.setActions(actions);
  lastLogs.set(quest, log);
  return log;
}

import { ActionLog } from '../engine/action-log.ts';
import { type Action, isCheat, type NamedAction } from '../engine/actions.ts';
import type { GameEvent, Refusal } from '../engine/events.ts';
import { type Advance, advance, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import type { State } from '../engine/state.ts';
import type { LoadedQuest } from '../quest/load.ts';

export const ASSISTS = ['undo', 'hint', 'cheat', 'replay'] as const;
export type Assist = (typeof ASSISTS)[number];

/** A quest, a seed and a list of actions, with a cursor that can stand anywhere in the list. */
export class Game implements LoadedQuest {
  readonly id: string;
  readonly quest: Quest;
  readonly seed: string;
  /** Tells this game from every other, in any tab, so that it has one result. Null if it is not to be counted. */
  readonly key: string | null;
  /** The kinds of help that were used. Undoing a turn does not take one back. */
  readonly assists = new Set<Assist>();
  #log: ActionLog;
  #cursor = 0;
  #position: Position;
  #events: readonly GameEvent[] = [];

  constructor({ id, quest }: LoadedQuest, seed: string, key: string | null = null) {
    this.id = id;
    this.key = key;
    this.quest = quest;
    this.seed = seed;
    this.#log = new ActionLog(quest, seed);
    this.#position = this.#log.after(0);
  }

  get position(): Position {
    return this.#position;
  }

  get state(): State {
    return this.#position.state;
  }

  /** What the action before the cursor did; nothing at the start. */
  get events(): readonly GameEvent[] {
    return this.#events;
  }

  /** Every accepted action, those past the cursor too. A destination is kept as its direction. */
  get actions(): readonly NamedAction[] {
    return this.#log.actions;
  }

  /** How many of the actions have been played. */
  get cursor(): number {
    return this.#cursor;
  }

  /** Plays an action at the cursor, in place of any that lay past it. */
  act(action: Action): Refusal | null {
    const result = this.#log.playInstead(this.#cursor, this.#position, action);
    if (result.refusal) return result.refusal;
    this.#moveTo(this.#cursor + 1, result.position, result.events);
    if (isCheat(action)) this.assists.add('cheat');
    return null;
  }

  /** What an action at the cursor would do, with this game's dice. Nothing changes. */
  outcomeOf(action: Action): Advance {
    return advance(this.quest, this.#log.dice, this.#position, action);
  }

  /** Moves the cursor, which is how undo, redo and a replay's slider work. */
  seek(to: number): void {
    const target = Math.max(0, Math.min(to, this.actions.length));
    if (target === this.#cursor) return;
    if (target === 0) {
      this.#moveTo(0, this.#log.after(0), []);
      return;
    }
    // The last action is played again, for its events.
    const last = target - 1;
    const before = last === this.#cursor ? this.#position : this.#log.after(last);
    const { position, events } = this.#log.play(last, before);
    this.#moveTo(target, position, events);
  }

  /** Another game that has been played as far as this one's cursor. */
  copy(key: string | null = null): Game {
    const copy = new Game(this, this.seed, key);
    copy.#log = this.#log.copy();
    copy.#moveTo(this.#cursor, this.#position, this.#events);
    copy.dropFuture();
    for (const assist of this.assists) copy.assists.add(assist);
    return copy;
  }

  /** Whether it has had any help but undo. */
  get hinted(): boolean {
    return [...this.assists].some((assist) => assist !== 'undo');
  }

  /** Forgets the actions past the cursor. */
  dropFuture(): void {
    this.#log.truncate(this.#cursor);
  }

  #moveTo(cursor: number, position: Position, events: readonly GameEvent[]): void {
    this.#cursor = cursor;
    this.#position = position;
    this.#events = events;
  }
}

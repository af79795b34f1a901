import { type Action, isCheat, type NamedAction } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import type { GameEvent, Refusal } from '../engine/events.ts';
import { advance, openingPosition, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { directionTo } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { LoadedQuest } from '../quest/load.ts';

export const ASSISTS = ['undo', 'hint', 'cheat', 'replay'] as const;
export type Assist = (typeof ASSISTS)[number];

// Any turn is at most this many steps from a kept position, so a long game is both small and quick to scrub.
const CHECKPOINT_EVERY = 32;

/** A quest, a seed and a list of actions, with a cursor that can stand anywhere in the list. */
export class Game implements LoadedQuest {
  readonly id: string;
  readonly quest: Quest;
  readonly seed: string;
  /** The kinds of help that were used. Undoing a turn does not take one back. */
  readonly assists = new Set<Assist>();
  readonly #dice: Dice;
  readonly #actions: NamedAction[] = [];
  readonly #checkpoints: Position[];
  #cursor = 0;
  #position: Position;
  #events: readonly GameEvent[] = [];

  constructor({ id, quest }: LoadedQuest, seed: string) {
    this.id = id;
    this.quest = quest;
    this.seed = seed;
    this.#dice = new Dice(seed);
    this.#position = openingPosition(quest, this.#dice);
    this.#checkpoints = [this.#position];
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
    return this.#actions;
  }

  /** How many of the actions have been played. */
  get cursor(): number {
    return this.#cursor;
  }

  /** Plays an action at the cursor, in place of any that lay past it. */
  act(action: Action): Refusal | null {
    const from = this.state.hero;
    const refusal = this.#advance(action);
    if (refusal) return refusal;
    const played = this.#cursor - 1;
    this.#dropAfter(played);
    this.#actions.push(typeof action === 'string' ? action : (directionTo(from, action) as NamedAction));
    if (this.#cursor % CHECKPOINT_EVERY === 0) this.#checkpoints.push(this.#position);
    if (isCheat(action)) this.assists.add('cheat');
    return null;
  }

  /** Moves the cursor, which is how undo, redo and a replay's scrubber work. */
  seek(to: number): void {
    const target = Math.max(0, Math.min(to, this.#actions.length));
    // From strictly before the target, so that the events of its last action are played again.
    const checkpoint = Math.floor(Math.max(0, target - 1) / CHECKPOINT_EVERY);
    if (target < this.#cursor || checkpoint * CHECKPOINT_EVERY > this.#cursor) {
      this.#cursor = checkpoint * CHECKPOINT_EVERY;
      this.#position = this.#checkpoints[checkpoint] as Position;
      this.#events = [];
    }
    while (this.#cursor < target) this.#advance(this.#actions[this.#cursor] as NamedAction);
  }

  /** Forgets the actions past the cursor. */
  dropFuture(): void {
    this.#dropAfter(this.#cursor);
  }

  #dropAfter(played: number): void {
    this.#actions.length = played;
    this.#checkpoints.length = Math.floor(played / CHECKPOINT_EVERY) + 1;
  }

  #advance(action: Action): Refusal | null {
    const result = advance(this.quest, this.#dice, this.#position, action);
    if (result.refusal) return result.refusal;
    this.#position = result.position;
    this.#events = result.events;
    this.#cursor++;
    return null;
  }
}

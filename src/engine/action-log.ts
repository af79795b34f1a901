import type { Action, NamedAction } from './actions.ts';
import { Dice } from './dice.ts';
import { type Advance, advance, openingPosition, type Position } from './position.ts';
import type { Quest } from './quest.ts';
import { directionTo } from './squares.ts';

// Any turn is at most this many steps from a kept position, so a long game is both small and quick to move about in.
const CHECKPOINT_EVERY = 32;

type Accepted = Extract<Advance, { refusal: null }>;

/** A list of actions under a seed, which can give the position after any number of them. */
export class ActionLog {
  readonly quest: Quest;
  readonly seed: string;
  readonly dice: Dice;
  #actions: NamedAction[] = [];
  #checkpoints: Position[];

  constructor(quest: Quest, seed: string, dice: Dice = new Dice(seed)) {
    this.quest = quest;
    this.seed = seed;
    this.dice = dice;
    this.#checkpoints = [openingPosition(quest, dice)];
  }

  /** A log of its own with the same actions. None of them is played again. */
  copy(): ActionLog {
    const copy = new ActionLog(this.quest, this.seed, this.dice);
    copy.#actions = [...this.#actions];
    copy.#checkpoints = [...this.#checkpoints];
    return copy;
  }

  get actions(): readonly NamedAction[] {
    return this.#actions;
  }

  /** The position after the first `count` actions. */
  after(count: number): Position {
    const nearest = Math.min(Math.floor(count / CHECKPOINT_EVERY), this.#checkpoints.length - 1);
    let position = this.#checkpoints[nearest] as Position;
    for (let index = nearest * CHECKPOINT_EVERY; index < count; index++) position = this.play(index, position).position;
    return position;
  }

  /** Plays the action at `index` from the position before it. Throws if the rules refuse it. */
  play(index: number, before: Position): Accepted {
    const action = this.#actions[index] as NamedAction;
    const result = advance(this.quest, this.dice, before, action);
    if (result.refusal) throw new Error(`Action ${index + 1}, "${action}", is refused: ${result.refusal.reason}.`);
    this.#keep(index + 1, result.position);
    return result;
  }

  /** Tries a new action at `index`, from the position before it. If accepted, it replaces the rest of the list. */
  playInstead(index: number, before: Position, action: Action): Advance {
    const result = advance(this.quest, this.dice, before, action);
    if (result.refusal) return result;
    this.truncate(index);
    this.#actions.push(typeof action === 'string' ? action : (directionTo(before.state.hero, action) as NamedAction));
    this.#keep(index + 1, result.position);
    return result;
  }

  /** Takes another list of actions. What the two lists begin with in common is not played again. */
  setActions(actions: readonly NamedAction[]): void {
    let shared = 0;
    while (shared < actions.length && actions[shared] === this.#actions[shared]) shared++;
    this.truncate(shared);
    for (const action of actions.slice(shared)) this.#actions.push(action);
  }

  /** Forgets all but the first `count` actions. */
  truncate(count: number): void {
    if (count >= this.#actions.length) return;
    this.#actions.length = count;
    this.#checkpoints.splice(Math.floor(count / CHECKPOINT_EVERY) + 1);
  }

  #keep(count: number, position: Position): void {
    if (count === this.#checkpoints.length * CHECKPOINT_EVERY) this.#checkpoints.push(position);
  }
}

import type { NamedAction } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { advance, openingPosition, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';

const CHECKPOINT_EVERY = 64;

/** The positions of a game. It keeps what it has played, so that each hint of a long game does not play it all again. */
export class Replay {
  static readonly #last = new WeakMap<Quest, Replay>();
  readonly dice: Dice;
  readonly #quest: Quest;
  readonly #seed: string;
  readonly #checkpoints: Position[];
  #actions: readonly NamedAction[] = [];

  private constructor(quest: Quest, seed: string) {
    this.#quest = quest;
    this.#seed = seed;
    this.dice = new Dice(seed);
    this.#checkpoints = [openingPosition(quest, this.dice)];
  }

  static of(quest: Quest, seed: string, actions: readonly NamedAction[]): Replay {
    const last = Replay.#last.get(quest);
    const replay = last && last.#seed === seed ? last : new Replay(quest, seed);
    let shared = 0;
    while (shared < actions.length && actions[shared] === replay.#actions[shared]) shared++;
    replay.#checkpoints.splice(Math.floor(shared / CHECKPOINT_EVERY) + 1);
    replay.#actions = [...actions];
    Replay.#last.set(quest, replay);
    return replay;
  }

  /** The position after the first `count` actions. */
  after(count: number): Position {
    const nearest = Math.min(Math.floor(count / CHECKPOINT_EVERY), this.#checkpoints.length - 1);
    let position = this.#checkpoints[nearest] as Position;
    for (let played = nearest * CHECKPOINT_EVERY; played < count; ) {
      position = this.next(position, played++);
      if (played % CHECKPOINT_EVERY === 0) this.#checkpoints[played / CHECKPOINT_EVERY] = position;
    }
    return position;
  }

  /** The position that the action at `index` leads to from the one before it. */
  next(before: Position, index: number): Position {
    const action = this.#actions[index] as NamedAction;
    const result = advance(this.#quest, this.dice, before, action);
    if (result.refusal) throw new Error(`Action ${index + 1}, "${action}", is refused: ${result.refusal.reason}.`);
    return result.position;
  }
}

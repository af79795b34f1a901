import type { Action } from '../engine/actions.ts';
import type { Refusal } from '../engine/events.ts';
import type { State } from '../engine/state.ts';
import type { Snapshot } from '../game/api.ts';
import type { Game } from '../game/game.ts';
import { snapshotOf } from '../game/snapshot.ts';
import type { Hint } from '../solver/hint.ts';
import type { Save, SaveSlot } from '../storage/saves.ts';
import { count } from '../words/names.ts';
import { tell, tellRefusal } from '../words/tell.ts';

/** Something that the player may do next, as a button. */
export interface Offer {
  readonly label: string;
  /** The function key that does it too. */
  readonly key?: string;
  run(): void;
}

/** A quest being played or watched. */
export interface Outing extends Save {
  /** Where it is saved after every turn, if anywhere. */
  slot: SaveSlot | null;
  readonly watching?: boolean;
  /** The way back to wherever it was opened from, if that is not the Title. */
  readonly back?: Offer;
}

export type Change =
  /** Another outing, or the Title. */
  | { readonly type: 'opened' }
  /** One turn forward: newly played, or seen again through redo or a replay. */
  | { readonly type: 'turn'; readonly before: State; readonly fresh: boolean }
  /** Any other move through the history. */
  | { readonly type: 'jumped' }
  | { readonly type: 'refused'; readonly refusal: Refusal }
  /** Words or advice, with the game as it was. */
  | { readonly type: 'told' };

/** What the player is being told. It lasts until the next change. */
export interface Tidings {
  readonly message: string;
  readonly refusal?: Refusal;
  readonly hint?: Hint;
  readonly offer?: Offer;
}

export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 36).toString(36)).join('');
}

/** What is going on in this tab. All play goes through here; the page, the stage, sound and saving only subscribe. */
export class Adventure {
  #outing: Outing | null = null;
  #tidings: Tidings = { message: '' };
  #errand = 0;
  readonly #listeners: ((change: Change) => void)[] = [];

  /** Null on the Title. */
  get outing(): Outing | null {
    return this.#outing;
  }

  get game(): Game | null {
    return this.#outing?.history.game ?? null;
  }

  /** The game, if it will take a move from the player. */
  get playing(): Game | null {
    return this.game?.state.status === 'playing' && !this.#outing?.watching ? this.game : null;
  }

  /** How many of the game's actions its record holds: what was played, or the whole of a replay. */
  get recorded(): number {
    return (this.#outing?.watching ? this.game?.actions.length : this.game?.cursor) ?? 0;
  }

  get tidings(): Tidings {
    return this.#tidings;
  }

  subscribe(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  snapshot(): Snapshot | null {
    return this.game && snapshotOf(this.game, this.#tidings.refusal ?? null, this.#tidings.message);
  }

  /** Waits for something that an outing needs, but rejects as cancelled if the player has since chosen another. */
  async meanwhile<T>(work: Promise<T>): Promise<T> {
    const errand = ++this.#errand;
    const result = await work;
    if (errand !== this.#errand) throw new DOMException('Something else was opened.', 'AbortError');
    return result;
  }

  open(outing: Outing | null, message?: string): void {
    this.#errand++;
    this.#outing = outing;
    this.#publish({ type: 'opened' }, { message: message ?? this.#news() });
  }

  act(action: Action): void {
    if (!this.#outing) return;
    if (this.#outing.watching) {
      this.tell({ message: 'This is a replay. Take over to play from here.' });
      return;
    }
    const before = this.#outing.history.game.state;
    const refusal = this.#outing.history.act(action);
    if (refusal) this.refuse(refusal);
    else this.#publish({ type: 'turn', before, fresh: true }, { message: this.#news() });
  }

  refuse(refusal: Refusal): void {
    if (!this.game) return;
    const why = tellRefusal(this.game.quest, refusal);
    // A stray key must not wipe out the ending's words.
    const message = refusal.reason === 'game-over' ? `${why} ${this.#news()}` : why;
    this.#publish({ type: 'refused', refusal }, { message, refusal });
  }

  undo(turns = 1): void {
    const history = this.#outing?.history;
    if (!history?.canUndo) {
      this.#tellIfPlaying('There is nothing to undo.');
      return;
    }
    const restart = history.game.cursor === 0;
    history.undo(turns);
    const { state, turn } = history.game.position;
    const where = state.status === 'playing' ? `Back at ${turn === 0 ? 'the start' : `turn ${turn}`}.` : this.#news();
    this.#publish({ type: 'jumped' }, { message: `${restart ? 'Restart undone' : 'Undone'}. ${where}` });
  }

  redo(): void {
    const history = this.#outing?.history;
    if (history?.canRedo) this.#travel(() => history.redo());
    else this.#tellIfPlaying('There is nothing to redo.');
  }

  /** Moves a replay to a turn. */
  seek(cursor: number): void {
    this.#travel(() => this.game?.seek(cursor));
  }

  restart(): void {
    if (!this.#outing || this.#outing.watching) return;
    const { history, keepSeed } = this.#outing;
    const { cursor, seed, state } = history.game;
    history.restart(keepSeed ? seed : freshSeed());
    const slip = state.status === 'playing' && cursor > 0;
    const message = slip ? `Restarted. Undo brings back your game of ${count(cursor, 'turn')}.` : this.#news();
    this.#publish({ type: 'jumped' }, { message });
  }

  tell(tidings: Tidings): void {
    this.#publish({ type: 'told' }, tidings);
  }

  #tellIfPlaying(message: string): void {
    if (this.playing) this.tell({ message });
  }

  #travel(move: () => void): void {
    const { game } = this;
    if (!game) return;
    const { state: before, cursor } = game;
    move();
    const onward = this.game === game && game.cursor === cursor + 1;
    this.#publish(onward ? { type: 'turn', before, fresh: false } : { type: 'jumped' }, { message: this.#news() });
  }

  #news(): string {
    return this.game ? tell(this.game.quest, this.game.events) : '';
  }

  #publish(change: Change, tidings: Tidings): void {
    this.#tidings = tidings;
    for (const listener of this.#listeners) listener(change);
  }
}

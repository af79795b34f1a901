import type { Action } from '../engine/actions.ts';
import type { Refusal } from '../engine/events.ts';
import type { Square } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { Snapshot } from '../game/api.ts';
import type { Game } from '../game/game.ts';
import { snapshotOf } from '../game/snapshot.ts';
import type { Hint } from '../solver/hint.ts';
import { Listeners } from '../storage/listeners.ts';
import { randomId } from '../storage/random-id.ts';
import type { Save, SaveSlot } from '../storage/saves.ts';
import { count, sentences } from '../text/names.ts';
import { tellRingCount } from '../text/ring.ts';
import { tellRefusal, tellTurn } from '../text/tell.ts';
import { withDeadEnd } from './dead-end-notice.ts';
import type { OpenPack, PlaceInPack } from './pack-play.ts';
import type { RunBoard } from './run.ts';

/** Something that the player may do next, as a button. */
export interface Offer {
  readonly label: string;
  /** The function key that does it too. */
  readonly key?: string;
  run(): void;
}

/** A quest being played or watched. */
export interface ActiveGame extends Save {
  /** Where it is saved after every turn, if anywhere. */
  slot: SaveSlot | null;
  /** True for a replay, which takes no moves. */
  readonly watching?: boolean;
  /** Set for a board of a run, which allows no undo, restart or hint. */
  readonly run?: RunBoard;
  /** Set for a stage of a pack. */
  readonly pack?: PlaceInPack;
  /** The way back to wherever it was opened from, if that is not the Title. */
  readonly back?: Offer;
}

export type Change =
  /** Another game was opened, or the Title. */
  | { readonly type: 'opened' }
  /** One turn forward: newly played (`fresh`), or seen again through redo or a replay. */
  | { readonly type: 'turn'; readonly before: State; readonly fresh: boolean }
  /** Any other move through the history. */
  | { readonly type: 'jumped' }
  /** An action that the rules turned down. */
  | { readonly type: 'refused'; readonly refusal: Refusal }
  /** A new message, with the game as it was. */
  | { readonly type: 'told' };

/** What the player is being told. It lasts until the next change. */
export interface Message {
  readonly text: string;
  readonly refusal?: Refusal;
  readonly hint?: Hint;
  /** What to mark for a hint's idea: the square that matters, and that of the monster that it is about. */
  readonly idea?: { readonly at: Square; readonly monster?: Square };
  readonly offer?: Offer;
}

/** The game that is open in this tab. All play goes through here; the page, the scenes, sound and saving only subscribe. */
export class Session {
  #activeGame: ActiveGame | null = null;
  #stageList: OpenPack | null = null;
  #message: Message = { text: '' };
  /** Counts what the player has asked to open, so that a slow load can tell that it is no longer wanted. */
  #openRequests = 0;
  readonly #listeners = new Listeners<Change>();

  /** Null on the Title. */
  get activeGame(): ActiveGame | null {
    return this.#activeGame;
  }

  /** The pack whose list of stages was the last thing to be opened. */
  get stageList(): OpenPack | null {
    return this.#stageList;
  }

  get game(): Game | null {
    return this.#activeGame?.history.game ?? null;
  }

  /** The game, if it will take a move from the player. */
  get playing(): Game | null {
    return this.game?.state.status === 'playing' && !this.#activeGame?.watching ? this.game : null;
  }

  /** How many of the game's actions its record holds: what was played, or the whole of a replay. */
  get recorded(): number {
    return (this.#activeGame?.watching ? this.game?.actions.length : this.game?.cursor) ?? 0;
  }

  get message(): Message {
    return this.#message;
  }

  /** Returns the function that unsubscribes. A listener may subscribe or unsubscribe while it hears a change. */
  subscribe(listener: (change: Change) => void): () => void {
    return this.#listeners.add(listener);
  }

  snapshot(): Snapshot | null {
    return this.game && snapshotOf(this.game, this.#message.refusal ?? null, this.#message.text);
  }

  /** Waits for something that a game needs, but rejects as cancelled if the player has since chosen another. */
  async unlessSuperseded<T>(work: Promise<T>): Promise<T> {
    const request = ++this.#openRequests;
    const result = await work;
    if (request !== this.#openRequests) throw new DOMException('Something else was opened.', 'AbortError');
    return result;
  }

  /** Opens a game, or with null the Title. `text` replaces the usual first message. */
  open(activeGame: ActiveGame | null, text?: string): void {
    this.#openRequests++;
    this.#activeGame = activeGame;
    this.#stageList = null;
    this.#publish({ type: 'opened' }, { text: text ?? this.#lastTurnText() });
  }

  /** Opens the Title, with a pack's list of stages over it. */
  showStages(pack: OpenPack): void {
    this.#openRequests++;
    this.#activeGame = null;
    this.#stageList = pack;
    this.#publish({ type: 'opened' }, { text: '' });
  }

  act(action: Action): void {
    if (!this.#activeGame) return;
    if (this.#activeGame.watching) {
      this.tell({ text: 'This is a replay. Take over to play from here.' });
      return;
    }
    const before = this.#activeGame.history.game.state;
    const refusal = this.#activeGame.history.act(action);
    if (refusal) this.refuse(refusal);
    else this.#publish({ type: 'turn', before, fresh: true }, { text: this.#lastTurnText() });
  }

  refuse(refusal: Refusal): void {
    if (!this.game) return;
    const why = tellRefusal(this.game.quest, refusal);
    // A stray key must not wipe out the ending's words.
    const text = refusal.reason === 'game-over' ? `${why} ${this.#lastTurnText()}` : why;
    this.#publish({ type: 'refused', refusal }, { text, refusal });
  }

  undo(turns = 1): void {
    if (this.refusesInRun('undo')) return;
    const history = this.#activeGame?.history;
    if (!history?.canUndo) {
      this.#tellIfPlaying('There is nothing to undo.');
      return;
    }
    const undoesRestart = history.game.cursor === 0;
    history.undo(turns);
    const { state, turn } = history.game.position;
    const where =
      state.status === 'playing'
        ? sentences(`Back at ${turn === 0 ? 'the start' : `turn ${turn}`}.`, tellRingCount(state))
        : this.#lastTurnText();
    this.#publish({ type: 'jumped' }, { text: `${undoesRestart ? 'Restart undone' : 'Undone'}. ${where}` });
  }

  redo(): void {
    const history = this.#activeGame?.history;
    if (history?.canRedo) this.#moveInHistory(() => history.redo());
    else this.#tellIfPlaying('There is nothing to redo.');
  }

  /** Moves a replay to a turn. */
  seek(cursor: number): void {
    this.#moveInHistory(() => this.game?.seek(cursor));
  }

  restart(): void {
    if (!this.#activeGame || this.#activeGame.watching || this.refusesInRun('restart')) return;
    const { history, keepSeed } = this.#activeGame;
    const { cursor, seed, state } = history.game;
    history.restart(keepSeed ? seed : randomId(), randomId());
    const abandoned = state.status === 'playing' && cursor > 0;
    const text = abandoned
      ? `Restarted. Undo brings back your game of ${count(cursor, 'turn')}.`
      : this.#lastTurnText();
    this.#publish({ type: 'jumped' }, { text });
  }

  tell(message: Message): void {
    this.#publish({ type: 'told' }, message);
  }

  /** Whether a run is open, in which case the player is told that it has no such help. */
  refusesInRun(help: 'undo' | 'restart' | 'hints'): boolean {
    if (!this.#activeGame?.run) return false;
    this.#tellIfPlaying(`A run has no ${help}. To begin this board again, give up a life in the menu.`);
    return true;
  }

  #tellIfPlaying(text: string): void {
    if (this.playing) this.tell({ text });
  }

  #moveInHistory(move: () => void): void {
    const { game } = this;
    if (!game) return;
    const { state: before, cursor } = game;
    move();
    const oneTurnOn = this.game === game && game.cursor === cursor + 1;
    this.#publish(oneTurnOn ? { type: 'turn', before, fresh: false } : { type: 'jumped' }, {
      text: this.#lastTurnText(),
    });
  }

  #lastTurnText(): string {
    return this.game ? tellTurn(this.game) : '';
  }

  #publish(change: Change, message: Message): void {
    this.#message = change.type === 'told' ? message : withDeadEnd(this, message);
    this.#listeners.publish(change);
  }
}

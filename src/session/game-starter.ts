// Starts and resumes games. The methods differ in where the game is saved and in whether its result counts.
import { attemptOf, playAttempt } from '../game/attempt.ts';
import { Game } from '../game/game.ts';
import { History } from '../game/history.ts';
import { InputError } from '../quest/input-error.ts';
import { CUSTOM, type LoadedQuest } from '../quest/load.ts';
import { type Save, SaveSlot } from '../storage/saves.ts';
import type { Stores } from './autosave.ts';
import { freshSeed, type Offer, type Session } from './session.ts';

function newSave(loaded: LoadedQuest, seed: string | undefined, name: string | null): Save {
  const questSeed = loaded.quest.seed;
  const chosen = seed ?? questSeed;
  // A quest with a fixed seed is a different puzzle under any other, so that result does not count.
  const counts = questSeed === null || chosen === questSeed;
  const history = new History([new Game(loaded, chosen ?? freshSeed())]);
  return { history, name: counts ? name : null, keepSeed: chosen !== null };
}

const nameOf = ({ id }: LoadedQuest): string | null => (id === CUSTOM ? null : id);

interface PlayOptions {
  readonly back?: Offer;
  /** Opens a saved game that was won at its ending, and begins no new one. */
  readonly reopenIfWon?: boolean;
}

export class GameStarter {
  readonly #session: Session;
  readonly #stores: Stores;

  constructor(session: Session, stores: Stores) {
    this.#session = session;
    this.#stores = stores;
  }

  /** Continues the unfinished game that is saved under `name`, or else begins one there with the quest from `load`. */
  async play(name: string, load: () => Promise<LoadedQuest>, { back, reopenIfWon }: PlayOptions = {}): Promise<void> {
    const session = this.#session;
    const usualSlot = SaveSlot.for(this.#stores.device, name);
    const { saved, unreadable } = await session.unlessSuperseded(this.#readSave(usualSlot));
    const slot = unreadable ? usualSlot.next() : usualSlot;
    const last = saved?.history.game;
    if (saved && last && (last.state.status === 'playing' || (reopenIfWon && last.state.status === 'won'))) {
      const turn = slot.unfinishedTurn;
      session.open({ ...saved, slot, back }, turn ? `Welcome back. You are on turn ${turn}.` : undefined);
      return;
    }
    const fresh = newSave(await session.unlessSuperseded(load()), undefined, name);
    const { game } = fresh.history;
    // The finished game stays one undo away: the player may have ended it by accident.
    const sameQuest = last && JSON.stringify(last.quest) === JSON.stringify(game.quest);
    const activeGame = { ...fresh, history: new History(sameQuest ? [last, game] : [game]), slot, back };
    slot.write(activeGame);
    session.open(activeGame);
  }

  /** Begins a game that belongs to this tab, and so never replaces a saved one. */
  startInTab(loaded: LoadedQuest, seed?: string, name: string | null = nameOf(loaded)): void {
    this.#openInTab(newSave(loaded, seed, name));
  }

  /** Reopens this tab's own game. Resolves with whether there was one. */
  async resumeTab(): Promise<boolean> {
    const slot = this.#stores.tabSlot();
    const { saved, unreadable } = await this.#readSave(slot);
    if (unreadable) slot.keepCopyIn(this.#stores.device);
    if (!saved) return false;
    this.#session.open({ ...saved, slot });
    return true;
  }

  /** Begins a game that is neither saved nor counted. */
  playtest(loaded: LoadedQuest, back: Offer): void {
    this.#session.open({ ...newSave(loaded, undefined, null), slot: null, back });
  }

  /** Shows a copy of a game, as far as its cursor, as a replay that stands at `turn`. */
  watch(game: Game, turn = 0, back?: Offer): void {
    const copy = playAttempt(game, attemptOf(game, game.cursor));
    copy.seek(turn);
    if (!back) this.#stores.tabSlot().clear();
    this.#session.open({
      history: new History([copy]),
      name: null,
      keepSeed: true,
      slot: null,
      watching: true,
      back,
    });
  }

  /** Plays on from where the replay stands. */
  takeOver(): void {
    const { game, activeGame } = this.#session;
    if (!game) return;
    const copy = playAttempt(game, { ...attemptOf(game, game.cursor), assists: ['replay'] });
    this.#openInTab(
      { history: new History([copy]), name: null, keepSeed: true },
      activeGame?.back,
      'You take over. Your move.',
    );
  }

  #openInTab(save: Save, back?: Offer, text?: string): void {
    this.#session.open({ ...save, slot: this.#stores.tabSlot(), back }, text);
  }

  async #readSave(slot: SaveSlot): Promise<{ saved: Save | null; unreadable?: true }> {
    try {
      return { saved: await slot.load() };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#stores.warn(
        `Your saved game did not open, because ${error.message}. It is kept untouched, and Export in Settings includes it.`,
      );
      return { saved: null, unreadable: true };
    }
  }
}

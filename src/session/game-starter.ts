// The ways into a game, which differ in where it is saved and whether its result counts.
import { attemptOf, playAttempt } from '../game/attempt.ts';
import { Game } from '../game/game.ts';
import { History } from '../game/history.ts';
import { InputError } from '../quest/input-error.ts';
import { CUSTOM, type LoadedQuest } from '../quest/load.ts';
import { type Save, SaveSlot } from '../storage/saves.ts';
import type { Stores } from './autosave.ts';
import { freshSeed, type Offer, type Session } from './session.ts';

function begin(loaded: LoadedQuest, seed: string | undefined, name: string | null): Save {
  const own = loaded.quest.seed;
  const chosen = seed ?? own;
  // A puzzle under other dice is another puzzle.
  const counts = own === null || chosen === own;
  const history = new History([new Game(loaded, chosen ?? freshSeed())]);
  return { history, name: counts ? name : null, keepSeed: chosen !== null };
}

const nameOf = ({ id }: LoadedQuest): string | null => (id === CUSTOM ? null : id);

interface Way {
  readonly back?: Offer;
  readonly relive?: boolean;
}

export class GameStarter {
  readonly #session: Session;
  readonly #store: Stores;

  constructor(session: Session, store: Stores) {
    this.#session = session;
    this.#store = store;
  }

  /**
   * Continues the unfinished game that is saved under a name, or else begins one that will be.
   * With `relive`, a game that was won opens again at its ending.
   */
  async play(name: string, make: () => Promise<LoadedQuest>, { back, relive }: Way = {}): Promise<void> {
    const session = this.#session;
    const usual = SaveSlot.for(this.#store.device, name);
    const { saved, unreadable } = await session.unlessSuperseded(this.#load(usual));
    const slot = unreadable ? usual.next() : usual;
    const last = saved?.history.game;
    if (saved && last && (last.state.status === 'playing' || (relive && last.state.status === 'won'))) {
      const turn = slot.unfinishedTurn;
      session.open({ ...saved, slot, back }, turn ? `Welcome back. You are on turn ${turn}.` : undefined);
      return;
    }
    const fresh = begin(await session.unlessSuperseded(make()), undefined, name);
    const { game } = fresh.history;
    // The finished game stays one undo away: its ending may have been a slip.
    const same = last && JSON.stringify(last.quest) === JSON.stringify(game.quest);
    const activeGame = { ...fresh, history: new History(same ? [last, game] : [game]), slot, back };
    slot.write(activeGame);
    session.open(activeGame);
  }

  /** Begins a game that belongs to this tab, and so never replaces a saved one. */
  startInTab(loaded: LoadedQuest, seed?: string, name: string | null = nameOf(loaded)): void {
    this.#openInTab(begin(loaded, seed, name));
  }

  /** Whether this tab had a game to take up again. */
  async resumeTab(): Promise<boolean> {
    const slot = this.#store.tabSlot();
    const { saved, unreadable } = await this.#load(slot);
    if (unreadable) slot.setAside(this.#store.device);
    if (!saved) return false;
    this.#session.open({ ...saved, slot });
    return true;
  }

  /** Begins a game that is neither saved nor counted. */
  playtest(loaded: LoadedQuest, back: Offer): void {
    this.#session.open({ ...begin(loaded, undefined, null), slot: null, back });
  }

  /** Shows a copy of a game, as far as its cursor, as a replay that stands at `turn`. */
  watch(game: Game, turn = 0, back?: Offer): void {
    const copy = playAttempt(game, attemptOf(game, game.cursor));
    copy.seek(turn);
    if (!back) this.#store.tabSlot().clear();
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

  #openInTab(save: Save, back?: Offer, message?: string): void {
    this.#session.open({ ...save, slot: this.#store.tabSlot(), back }, message);
  }

  async #load(slot: SaveSlot): Promise<{ saved: Save | null; unreadable?: true }> {
    try {
      return { saved: await slot.load() };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#store.warn(
        `Your saved game did not open, because ${error.message}. It is kept untouched, and Export in Settings includes it.`,
      );
      return { saved: null, unreadable: true };
    }
  }
}

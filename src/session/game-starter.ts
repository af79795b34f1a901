// Starts and resumes games. The methods differ in where the game is saved and in whether its result counts.
import type { Status } from '../engine/state.ts';
import { Game } from '../game/game.ts';
import { History } from '../game/history.ts';
import { InputError } from '../quest/input-error.ts';
import { CUSTOM, type LoadedQuest } from '../quest/load.ts';
import { randomId } from '../storage/random-id.ts';
import { newKeptSlot, type Save, SaveSlot } from '../storage/saves.ts';
import type { PlaceInPack } from './pack-play.ts';
import { loadGame, type WithProgress } from './progress.ts';
import type { Offer, Session } from './session.ts';
import type { Stores } from './stores.ts';

function newSave(loaded: LoadedQuest, seed: string | undefined, name: string | null): Save {
  const questSeed = loaded.quest.seed;
  const chosen = seed ?? questSeed;
  // A quest with a fixed seed is a different puzzle under any other, so that result does not count.
  const counts = questSeed === null || chosen === questSeed;
  const history = new History([new Game(loaded, chosen ?? randomId(), randomId())]);
  return { history, name: counts ? name : null, keepSeed: chosen !== null };
}

const nameOf = ({ id }: LoadedQuest): string | null => (id === CUSTOM ? null : id);

/** The game to keep one undo behind a new one, since the player may have ended or restarted it by accident. */
function gameToKeep({ games, current }: History, next: Game): Game[] {
  const last = games.slice(0, current + 1).findLast(({ actions }) => actions.length > 0);
  if (!last || JSON.stringify(last.quest) !== JSON.stringify(next.quest)) return [];
  last.seek(last.actions.length);
  return [last];
}

export interface PlayOptions {
  readonly back?: Offer;
  readonly pack?: PlaceInPack;
  /** A saved game with one of these is reopened as it stands. Any other is reopened only if it is begun and unfinished. */
  readonly reopen?: readonly Status[];
  /** The quest as it is worded now, in place of the saved copy. */
  readonly reworded?: LoadedQuest;
}

export class GameStarter {
  readonly #session: Session;
  readonly #stores: Stores;
  readonly #withProgress: WithProgress;

  constructor(session: Session, stores: Stores, withProgress: WithProgress) {
    this.#session = session;
    this.#stores = stores;
    this.#withProgress = withProgress;
  }

  /** Continues the game that is saved under `name`, or else begins one there with the quest from `load`. */
  async play(name: string, load: () => Promise<LoadedQuest>, options: PlayOptions = {}): Promise<void> {
    const { back, pack, reopen = [], reworded } = options;
    const session = this.#session;
    const usualSlot = SaveSlot.for(this.#stores.device, name);
    const { saved, unreadable } = await session.unlessSuperseded(this.#readSave(usualSlot, reworded));
    const slot = unreadable ? usualSlot.next() : usualSlot;
    if (saved) {
      const { state, turn } = saved.history.game.position;
      const unfinished = state.status === 'playing' && turn > 0;
      if (unfinished || reopen.includes(state.status)) {
        session.open({ ...saved, slot, back, pack }, unfinished ? `Welcome back. You are on turn ${turn}.` : undefined);
        return;
      }
    }
    const fresh = newSave(await session.unlessSuperseded(load()), undefined, name);
    const { game } = fresh.history;
    const history = new History([...(saved ? gameToKeep(saved.history, game) : []), game]);
    const activeGame = { ...fresh, history, slot, back, pack };
    slot.write(activeGame);
    session.open(activeGame);
  }

  /** Begins a game that belongs to this tab, and so never replaces a saved one. */
  startInTab(loaded: LoadedQuest, seed?: string, name: string | null = nameOf(loaded)): void {
    this.#openInTab(newSave(loaded, seed, name));
  }

  /** Reopens this tab's own game. Resolves with whether there was one. */
  async resumeTab(): Promise<boolean> {
    const [slot, left] = [this.#stores.tabSlot(), this.#stores.leftSlot()];
    const isLeftGame = left.standing?.stamp === slot.standing?.stamp;
    const resumed = await this.#resume(slot);
    if (resumed && isLeftGame) left.clear();
    return resumed;
  }

  /** Keeps this tab's own game, if it is unfinished, so that the Title can offer it for as long as the tab lives. */
  setTabGameAside(): void {
    const slot = this.#stores.tabSlot();
    if (slot.unfinishedTurn !== null) slot.copyTo(this.#stores.leftSlot());
  }

  async resumeLeftGame(): Promise<void> {
    const left = this.#stores.leftSlot();
    await this.#resume(left);
    left.clear();
  }

  /** Begins a game that is neither saved nor counted. */
  playtest(loaded: LoadedQuest, back: Offer): void {
    this.#session.open({ ...newSave(loaded, undefined, null), slot: null, back });
  }

  /** Shows a copy of a game, as far as its cursor, as a replay that stands at `turn`. */
  watch(game: Game, turn = 0, back?: Offer): void {
    const copy = game.copy();
    copy.seek(turn);
    if (!back) this.#stores.tabSlot().clear();
    this.#session.open({ history: new History([copy]), name: null, keepSeed: true, slot: null, watching: true, back });
  }

  /** Plays on from where the replay stands. */
  takeOver(): void {
    const { game, activeGame } = this.#session;
    if (!game) return;
    const copy = game.copy();
    copy.assists.clear();
    copy.assists.add('replay');
    this.#openInTab(
      { history: new History([copy]), name: null, keepSeed: true },
      activeGame?.back,
      'You take over. Your move.',
    );
  }

  #openInTab(save: Save, back?: Offer, text?: string): void {
    this.#session.open({ ...save, slot: this.#stores.tabSlot(), back }, text);
  }

  async #resume(slot: SaveSlot): Promise<boolean> {
    const { saved, unreadable } = await this.#session.unlessSuperseded(this.#readSave(slot));
    if (unreadable) slot.copyTo(newKeptSlot(this.#stores.device));
    if (saved) this.#openInTab(saved);
    return saved !== null;
  }

  async #readSave(slot: SaveSlot, reworded?: LoadedQuest): Promise<{ saved: Save | null; unreadable?: true }> {
    try {
      return { saved: await loadGame(this.#withProgress, (onProgress) => slot.load(onProgress, reworded)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#stores.warn(
        `Your saved game did not open, because ${error.message}. It is kept untouched, and Export in Settings includes it.`,
      );
      return { saved: null, unreadable: true };
    }
  }
}

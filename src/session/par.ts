// The par of the open game, for the screen to show during play.
import { isMonster, traitsOf } from '../engine/pieces.ts';
import { findPlaces } from '../engine/places.ts';
import type { Game } from '../game/game.ts';
import { wasCancelled } from '../worker/client.ts';
import type { App } from './app.ts';
import { isScoredStage, type ScoredStage, stageOf } from './ending-summary.ts';
import type { ActiveGame } from './session.ts';

export interface Par {
  /** Null if there is none to show. */
  readonly turns: number | null;
  /** The stage whose stars this game can earn. */
  readonly stage: ScoredStage | null;
}

const NO_PAR: Par = { turns: null, stage: null };

/** Where fresh dice move the monsters, par would give something of those dice away. */
function hasHiddenPar({ quest }: Game): boolean {
  return quest.seed === null && findPlaces(quest, (char) => isMonster(char) && traitsOf(char).rollsDice).length > 0;
}

/** A stage's par is stored. Any other is the solver's to find. */
export class ParFinder {
  onFound: () => void = () => {};
  readonly #app: App;
  #par = NO_PAR;
  #game: Game | null = null;
  #isHidden = false;
  /** Null until the search for this game's par has begun. */
  #search: AbortController | null = null;

  constructor(app: App) {
    this.#app = app;
    app.session.subscribe(({ type }) => type !== 'told' && this.#follow());
  }

  get par(): Par {
    return this.#par;
  }

  /** Frees the solver for something that the player is waiting for. The search begins again with the next turn. */
  pause(): void {
    if (this.#par !== NO_PAR) return;
    this.#search?.abort();
    this.#search = null;
  }

  #follow(): void {
    const { session, solver } = this.#app;
    const { activeGame, game } = session;
    if (game?.quest !== this.#game?.quest || game?.seed !== this.#game?.seed) {
      this.#par = NO_PAR;
      this.#isHidden = !!game && hasHiddenPar(game);
      this.pause();
    }
    this.#game = game;
    if (!activeGame || !game || this.#search) return;
    if (activeGame.run) {
      this.#par = { turns: activeGame.run.par, stage: null };
      return;
    }
    const isStage = isScoredStage(activeGame);
    // The solver is not fetched for this before the first move.
    const maySolve = session.playing && (game.cursor > 0 || solver.isRunning()) && !this.#isHidden;
    if (!isStage && !maySolve) return;
    this.#search = new AbortController();
    const { signal } = this.#search;
    const found = (par: Par): void => {
      if (signal.aborted) return;
      this.#par = par;
      this.onFound();
    };
    (isStage ? stagePar(activeGame, signal) : this.#solve(game, signal)).then(
      found,
      (error) => wasCancelled(error) || found({ ...NO_PAR }),
    );
  }

  async #solve({ quest, seed }: Game, signal: AbortSignal): Promise<Par> {
    return { turns: (await this.#app.solver.ask('solve', { quest, seed }, { signal })).par, stage: null };
  }
}

async function stagePar(activeGame: ActiveGame, signal: AbortSignal): Promise<Par> {
  const stage = await stageOf(activeGame, signal);
  return { turns: stage?.par ?? null, stage };
}

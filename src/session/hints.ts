import type { Game } from '../game/game.ts';
import type { Hint } from '../solver/hint.ts';
import { tellHint } from '../text/findings.ts';
import { wasCancelled } from '../worker/client.ts';
import type { Offer, Session } from './session.ts';
import type { SolverClient } from './solver-client.ts';

const SHOW_PROGRESS_AFTER_MS = 350;

/** Asks the solver for a hint. Play goes on meanwhile, and any change to the game cancels the request. */
export class Hints {
  /** Hears how far a slow search has come, and null when the search is over. */
  onProgress: (fraction: number | null) => void = () => {};
  readonly #session: Session;
  readonly #solver: SolverClient;
  #pending: AbortController | null = null;

  constructor(session: Session, solver: SolverClient) {
    this.#solver = solver;
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type !== 'told') this.#pending?.abort();
      // Classic Middle Earth's first hint needs the whole table of odds, so a running solver starts on that now.
      const { playing } = session;
      if (type === 'opened' && playing?.id === 'middle-earth' && solver.isRunning())
        solver.ask('odds', playing.quest).catch(() => {});
    });
  }

  async request(): Promise<void> {
    const session = this.#session;
    const { game } = session;
    if (!game || session.activeGame?.watching || this.#pending || !['playing', 'lost'].includes(game.state.status))
      return;
    const pending = new AbortController();
    this.#pending = pending;
    let slow = false;
    const progressTimer = setTimeout(() => {
      slow = true;
      const run = (): void => {
        pending.abort();
        session.tell({ text: 'Hint cancelled.' });
      };
      session.tell({ text: 'Searching for a way…', offer: { label: 'Cancel', run } });
      this.onProgress(0);
    }, SHOW_PROGRESS_AFTER_MS);
    try {
      const question = { quest: game.quest, seed: game.seed, actions: game.actions.slice(0, game.cursor) };
      const hint = await this.#solver.ask('hint', question, {
        signal: pending.signal,
        onProgress: (done) => slow && this.onProgress(done),
      });
      if (hint.kind !== 'unknown') game.assists.add('hint');
      session.tell({ text: tellHint(hint), hint, offer: this.#offerToGoBack(game, hint) });
    } catch (error) {
      if (!wasCancelled(error)) session.tell({ text: (error as Error).message });
    } finally {
      clearTimeout(progressTimer);
      this.#pending = null;
      this.onProgress(null);
    }
  }

  #offerToGoBack(game: Game, hint: Hint): Offer | undefined {
    if (hint.kind !== 'no-win' || hint.lastWinnable === null) return undefined;
    const turn = hint.lastWinnable;
    return {
      label: `Go back to ${turn === 0 ? 'the start' : `turn ${turn}`}`,
      run: () => this.#session.undo(game.cursor - turn),
    };
  }
}

import type { Game } from '../game/game.ts';
import type { Hint } from '../solver/hint.ts';
import { tellHint } from '../words/findings.ts';
import { ask, wasCancelled, workerIsUp } from '../worker/ask.ts';
import type { Adventure, Offer } from './adventure.ts';

/** Quicker answers than this need no word of progress. */
const PATIENCE_MS = 350;

/** Asks the worker for a hint. Play goes on meanwhile, and any move withdraws the question. */
export class Hints {
  /** How far the search has come, while it takes long enough to show. */
  onProgress: (fraction: number | null) => void = () => {};
  readonly #adventure: Adventure;
  #asking: AbortController | null = null;

  constructor(adventure: Adventure) {
    this.#adventure = adventure;
    adventure.subscribe(({ type }) => {
      if (type !== 'told') this.#asking?.abort();
      // Its first hint needs the whole table of odds, so a worker that is there anyway starts on that now.
      const { playing } = adventure;
      if (type === 'opened' && playing?.id === 'middle-earth' && workerIsUp())
        ask('odds', playing.quest).catch(() => {});
    });
  }

  async request(): Promise<void> {
    const adventure = this.#adventure;
    const { game } = adventure;
    if (!game || adventure.outing?.watching || this.#asking || !['playing', 'lost'].includes(game.state.status)) return;
    const asking = new AbortController();
    this.#asking = asking;
    let slow = false;
    const patience = setTimeout(() => {
      slow = true;
      const run = (): void => {
        asking.abort();
        adventure.tell({ message: 'Hint cancelled.' });
      };
      adventure.tell({ message: 'Searching for a way…', offer: { label: 'Cancel', run } });
      this.onProgress(0);
    }, PATIENCE_MS);
    try {
      const question = { quest: game.quest, seed: game.seed, actions: game.actions.slice(0, game.cursor) };
      const hint = await ask('hint', question, {
        signal: asking.signal,
        onProgress: (done) => slow && this.onProgress(done),
      });
      if (hint.kind !== 'unknown') game.assists.add('hint');
      adventure.tell({ message: tellHint(hint), hint, offer: this.#wayBack(game, hint) });
    } catch (error) {
      if (!wasCancelled(error)) adventure.tell({ message: (error as Error).message });
    } finally {
      clearTimeout(patience);
      this.#asking = null;
      this.onProgress(null);
    }
  }

  #wayBack(game: Game, hint: Hint): Offer | undefined {
    if (hint.kind !== 'no-win' || hint.lastWinnable === null) return undefined;
    const turn = hint.lastWinnable;
    return {
      label: `Go back to ${turn === 0 ? 'the start' : `turn ${turn}`}`,
      run: () => this.#adventure.undo(game.cursor - turn),
    };
  }
}

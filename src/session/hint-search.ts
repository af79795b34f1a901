import { isCheat, type NamedAction } from '../engine/actions.ts';
import type { Game } from '../game/game.ts';
import type { Hint } from '../solver/hint.ts';
import type { Question } from '../worker/jobs.ts';
import type { SolverClient } from './solver-client.ts';

/** A player who pauses this long may be about to ask. */
const PAUSE_MS = 100;
/** A search that nobody has asked for gets this long. After one that runs out, its quest gets no more. */
const MOST_UNASKED_MS = 1000;
/** More than any built-in or generated quest has. */
const MOST_SQUARES = 1500;

interface Running {
  readonly controller: AbortController;
  readonly answer: Promise<Hint>;
}

interface Answered {
  readonly game: Game;
  readonly actions: readonly NamedAction[];
  readonly hint: Hint;
}

/** Whether a game has only gone on by its own rules since an answer. A cheat can bring back a win. */
function leadsTo(earlier: Answered, game: Game, actions: readonly NamedAction[]): boolean {
  return (
    earlier.game === game &&
    earlier.actions.every((action, index) => action === actions[index]) &&
    !actions.slice(earlier.actions.length).some(isCheat)
  );
}

function isSmall({ quest }: Game): boolean {
  return quest.areas.reduce((squares, { rows }) => squares + rows.length * (rows[0]?.length ?? 0), 0) <= MOST_SQUARES;
}

/** The search for the hint of the game as it stands. It can begin before the player asks, so that they do not wait. */
export class HintSearch {
  readonly #solver: SolverClient;
  readonly #questionOf: (game: Game) => Question<'hint'>;
  readonly #slowQuests = new WeakSet<Game['quest']>();
  #running: Running | null = null;
  #lastAnswered: Answered | null = null;
  #onProgress: ((fraction: number) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(solver: SolverClient, questionOf: (game: Game) => Question<'hint'>) {
    this.#solver = solver;
    this.#questionOf = questionOf;
  }

  /** Must be called when the game changes. A waiting `answer` is rejected with an AbortError. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#running?.controller.abort();
    this.#running = null;
  }

  beginAtPause(game: Game): void {
    if (this.#running || this.#slowQuests.has(game.quest) || !isSmall(game)) return;
    const begin = (): void => {
      const timer = setTimeout(() => {
        this.#slowQuests.add(game.quest);
        this.cancel();
      }, MOST_UNASKED_MS);
      this.#timer = timer;
      const stopTimer = (): void => clearTimeout(timer);
      this.#begin(game).answer.then(stopTimer, stopTimer);
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(begin, PAUSE_MS);
  }

  /** Joins the search if it has begun. */
  async answer(game: Game, onProgress: (fraction: number) => void): Promise<Hint> {
    clearTimeout(this.#timer);
    this.#onProgress = onProgress;
    const { answer, controller } = this.#running ?? this.#begin(game);
    const hint = await answer;
    controller.signal.throwIfAborted();
    return hint;
  }

  #begin(game: Game): Running {
    const controller = new AbortController();
    const answer = this.#ask(game, controller.signal);
    this.#running = { controller, answer };
    // The next request tries again, as the connection may be back by then.
    answer.catch(() => {
      if (this.#running?.answer === answer) this.#running = null;
    });
    return this.#running;
  }

  async #ask(game: Game, signal: AbortSignal): Promise<Hint> {
    const question = this.#questionOf(game);
    const { actions } = question;
    const earlier = this.#lastAnswered && leadsTo(this.#lastAnswered, game, actions) ? this.#lastAnswered : null;
    // A lost game stays lost, and its last turn with a win stays the same.
    if (earlier?.hint.kind === 'no-win') return earlier.hint;
    const knownWinnable = earlier?.hint.kind === 'step' ? earlier.actions.length : undefined;
    const onProgress = (fraction: number): void => this.#onProgress?.(fraction);
    const hint = await this.#solver.ask('hint', { ...question, knownWinnable }, { signal, onProgress });
    this.#lastAnswered = { game, actions, hint };
    return hint;
  }
}

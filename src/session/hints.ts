import type { Move } from '../engine/actions.ts';
import type { Game } from '../game/game.ts';
import type { Hint } from '../solver/hint.ts';
import { fitsOddsTable } from '../solver/odds-table.ts';
import { tellHint } from '../text/findings.ts';
import { tell } from '../text/tell.ts';
import { wasCancelled } from '../worker/client.ts';
import { HintSearch } from './hint-search.ts';
import type { Message, Offer, Session } from './session.ts';
import type { SolverClient } from './solver-client.ts';

const SHOW_PROGRESS_AFTER_MS = 350;

/** A step that the solver found, with the game's cursor at that time. */
interface ToldPlan {
  readonly game: Game;
  readonly cursor: number;
  readonly step: Extract<Hint, { kind: 'step' }>;
}

/** The next step of a plan. Null once its idea is achieved, or the game has gone another way. */
function nextStep({ game, cursor, step }: ToldPlan): Hint | null {
  const { turnsLeft, plan } = step;
  const made = game.cursor - cursor;
  const move = plan.moves[made];
  const isFollowed = game.actions.slice(cursor, game.cursor).every((action, index) => action === plan.moves[index]);
  return move && isFollowed ? { ...step, move, turnsLeft: turnsLeft - made } : null;
}

/** The moves that are left of a win not proved the shortest, if the player has kept to it. The solver checks that. */
function restOfWin({ game, cursor, step }: ToldPlan): readonly Move[] | undefined {
  return game.cursor < cursor ? undefined : step.unprovedWin?.slice(game.cursor - cursor);
}

function squaresToMark({ state }: Game, hint: Hint): Message['idea'] {
  const idea = hint.kind === 'idea' ? hint.idea : hint.kind === 'step' ? hint.plan.idea : undefined;
  if (!idea) return undefined;
  const monster = idea.monster && state.monsters[idea.monster.index];
  // A monster may have fallen into a pit since the idea was told.
  return monster?.area === state.hero.area
    ? { at: idea.at, monster: { row: monster.row, col: monster.col } }
    : { at: idea.at };
}

/**
 * Gives hints: first an idea, and then its moves for as long as the player follows them. Play goes on while the solver
 * searches, and any change to the game cancels the request.
 */
export class Hints {
  /** Hears how far a slow search has come, and null when the search is over. */
  onProgress: (fraction: number | null) => void = () => {};
  readonly #session: Session;
  readonly #solver: SolverClient;
  readonly #hintSearch: HintSearch;
  #isWaiting = false;
  #told: ToldPlan | null = null;
  #mayStartEarly = false;
  /** Outlasts `#told`, so that the next search can start from the win that this one found. */
  #lastFound: ToldPlan | null = null;
  /** The games whose way back was shown at a lost ending. That counts as a hint only if play goes on. */
  readonly #shownWayBack = new WeakSet<Game>();

  constructor(session: Session, solver: SolverClient) {
    this.#solver = solver;
    this.#session = session;
    this.#hintSearch = new HintSearch(solver, (game) => ({
      quest: game.quest,
      seed: game.seed,
      actions: game.actions.slice(0, game.cursor),
      knownWin: this.#lastFound?.game === game ? restOfWin(this.#lastFound) : undefined,
    }));
    session.subscribe(({ type }) => {
      if (type !== 'told') this.#hintSearch.cancel();
      const { playing } = session;
      if (!this.#plannedStep()) this.#told = null;
      if (playing && this.#shownWayBack.has(playing)) playing.assists.add('hint');
      if (type === 'opened') this.#prepareOdds();
      if (type !== 'told') this.#searchUnasked();
    });
  }

  /** Called once the first move is possible. Until then the solver is fetched only for a request. */
  allowEarlyStart(): void {
    this.#mayStartEarly = true;
    this.#prepareOdds();
    this.#searchUnasked();
  }

  #searchUnasked(): void {
    const { playing, activeGame } = this.#session;
    if (!this.#mayStartEarly || !playing || activeGame?.run || this.#plannedStep()) return;
    // Only a puzzle, with its fixed seed, is worth fetching the solver for before the first move.
    if (playing.quest.seed !== null || playing.cursor > 0 || this.#solver.isRunning())
      this.#hintSearch.beginAtPause(playing);
  }

  /** Classic Middle Earth's first hint needs the whole table of odds, so the solver makes it when that quest opens. */
  #prepareOdds(): void {
    const game = this.#session.playing;
    if (game?.id === 'middle-earth' && (this.#mayStartEarly || this.#solver.isRunning()))
      this.#solver.ask('odds', game.quest).catch(() => {});
  }

  /** What the next request will give, if a win is left. A game of chance has no ideas, only the odds of moves. */
  get next(): 'idea' | 'move' {
    const game = this.#session.playing;
    const isGameOfChance = game?.quest.seed === null && fitsOddsTable(game.quest, game.state);
    return isGameOfChance || this.#plannedStep() ? 'move' : 'idea';
  }

  async request(): Promise<void> {
    const session = this.#session;
    const { game } = session;
    if (!game || session.activeGame?.watching || this.#isWaiting || !['playing', 'lost'].includes(game.state.status))
      return;
    if (session.refusesInRun('hints')) return;
    const planned = this.#plannedStep();
    if (planned) this.#give(game, planned);
    else await this.#search(game);
  }

  #plannedStep(): Hint | null {
    return this.#told?.game === this.#session.playing ? nextStep(this.#told) : null;
  }

  async #search(game: Game): Promise<void> {
    this.#isWaiting = true;
    let slow = false;
    const progressTimer = setTimeout(() => {
      slow = true;
      const run = (): void => {
        this.#hintSearch.cancel();
        this.#tell(game, { text: 'Hint cancelled.' });
      };
      this.#tell(game, { text: 'Searching for a way…', offer: { label: 'Cancel', run } });
      this.onProgress(0);
    }, SHOW_PROGRESS_AFTER_MS);
    try {
      const hint = await this.#hintSearch.answer(game, (done) => slow && this.onProgress(done));
      if (hint.kind === 'step') this.#lastFound = { game, cursor: game.cursor, step: hint };
      const givesIdea = hint.kind === 'step' && this.next === 'idea';
      if (givesIdea) this.#told = this.#lastFound;
      this.#give(game, givesIdea ? { kind: 'idea', idea: hint.plan.idea } : hint);
    } catch (error) {
      if (!wasCancelled(error)) this.#tell(game, { text: (error as Error).message });
    } finally {
      clearTimeout(progressTimer);
      slow = false;
      this.#isWaiting = false;
      this.onProgress(null);
    }
  }

  #give(game: Game, hint: Hint): void {
    const offer = this.#offerToGoBack(game, hint);
    if (game.state.status === 'playing' && (hint.kind !== 'unknown' || hint.barredBy)) game.assists.add('hint');
    else if (offer) this.#shownWayBack.add(game);
    this.#tell(game, { text: tellHint(hint), hint, idea: squaresToMark(game, hint), offer });
  }

  /** At a lost ending, the cause of the loss stays in the message. */
  #tell({ quest, state, events }: Game, message: Message): void {
    const ending = state.status === 'lost' ? `${tell(quest, events)} ` : '';
    this.#session.tell({ ...message, text: ending + message.text });
  }

  #offerToGoBack(game: Game, hint: Hint): Offer | undefined {
    if (hint.kind !== 'no-win' || hint.lastWinnable === null) return undefined;
    const turn = hint.lastWinnable;
    return {
      label: `Go back to ${turn === 0 ? 'the start' : `turn ${turn}`}`,
      run: (): void => {
        // Before the undo, so that its save holds the assist.
        game.assists.add('hint');
        this.#session.undo(game.cursor - turn);
      },
    };
  }
}

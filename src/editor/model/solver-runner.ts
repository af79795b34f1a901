import { type Char, GROUND, isGoal, isHero, isSolid } from '../../engine/pieces.ts';
import { findPlaces } from '../../engine/places.ts';
import type { Quest } from '../../engine/quest.ts';
import type { SolverClient } from '../../session/solver-client.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { rulesOf } from '../../storage/drafts.ts';
import { wasCancelled } from '../../worker/client.ts';
import type { SolverAnswers } from './check-result.ts';
import { isSameMap } from './map-search.ts';

/** The solver waits for a pause this long, so that it is not started between two strokes. */
const DELAY_MS = 250;

/** Whether there is anything for a review to try the quest without. */
function hasDesign(quest: Quest): boolean {
  const isPlain = (char: Char): boolean => char === GROUND || isSolid(char) || isHero(char) || isGoal(char);
  return quest.ring > 0 || findPlaces(quest, (char) => !isPlain(char)).length > 0;
}

/** `rulesOf` alone would copy every row of a large quest, at each stroke. */
function playTheSame(a: Quest | null, b: Quest | null): boolean {
  if (!a || !b) return a === b;
  const haveSameMaps =
    a.areas.length === b.areas.length && a.areas.every(({ rows }, area) => isSameMap(rows, b.areas[area]?.rows));
  return haveSameMaps && rulesOf({ ...a, areas: [] }) === rulesOf({ ...b, areas: [] });
}

/** Runs the solver on the latest quest, and cancels its work on earlier ones. */
export class SolverRunner {
  onChange: () => void = () => {};
  /** Null means that no search is running. */
  onProgress: (fraction: number | null) => void = () => {};
  readonly #solver: SolverClient;
  readonly #describeError: (error: unknown) => string;
  #answers: SolverAnswers = {};
  /** The quest that the answers are for. */
  #quest: Quest | null = null;
  #running: AbortController | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(solver: SolverClient, describeError: (error: unknown) => string) {
    this.#solver = solver;
    this.#describeError = describeError;
  }

  get answers(): SolverAnswers {
    return this.#answers;
  }

  /** Starts a search, unless the quest plays the same as the last one. Null stands for a text with errors. */
  check(quest: Quest | null): void {
    if (playTheSame(quest, this.#quest)) return;
    this.stop();
    this.#quest = quest;
    this.#answers = {};
    if (!quest) return;
    const running = new AbortController();
    this.#running = running;
    this.#timer = setTimeout(() => this.#run(quest, running.signal), DELAY_MS);
  }

  /** Frees the worker. An unfinished search starts again with the next `check`. */
  stop(): void {
    if (!this.#running) return;
    clearTimeout(this.#timer);
    this.#running.abort();
    this.#running = null;
    this.#quest = null;
    this.onProgress(null);
  }

  async #run(quest: Quest, signal: AbortSignal): Promise<void> {
    const controls = { signal, onProgress: this.onProgress };
    try {
      const onEarlyAnswer = (early: Verdict): void => this.#add({ verdict: early, isEarly: true });
      const verdict = await this.#solver.ask('verdict', quest, { ...controls, onEarlyAnswer });
      this.#answers = {};
      this.#add({ verdict });
      if (verdict.result !== 'unwinnable') this.#add({ odds: await this.#solver.ask('odds', quest, controls) });
      if (verdict.actions && hasDesign(quest))
        this.#add({ review: await this.#solver.ask('review', { quest, verdict }, controls) });
    } catch (error) {
      if (wasCancelled(error)) return;
      this.#add({ failure: this.#describeError(error) });
    }
    this.#running = null;
    this.onProgress(null);
  }

  #add(answers: SolverAnswers): void {
    this.#answers = { ...this.#answers, ...answers };
    this.onChange();
  }
}

import { fatalMoves } from '../engine/danger.ts';
import { type Direction, isBeside, type Square, sameSquare, toward } from '../engine/squares.ts';
import { monstersHere } from '../engine/state.ts';
import type { Game } from '../game/game.ts';
import { type Route, stepToward, walkTo } from '../solver/route.ts';
import { NO_SAFE_STEP } from '../text/controls.ts';
import { tellBlockedWalk } from '../text/findings.ts';
import type { Session } from './session.ts';

const STEP_MS = 110;

/** The squares that steps from the hero lead through. */
function squaresAlong({ state }: Game, steps: readonly Direction[]): Square[] {
  let at: Square = state.hero;
  return steps.map((step) => {
    at = toward(at, step);
    return at;
  });
}

/** Turns a tapped square into ordinary turns: one step, or a walk that any other change ends. */
export class AutoWalk {
  readonly #session: Session;
  #steps: Direction[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** True during this walk's own step, which must not end it. */
  #stepping = false;
  #onFinished: (() => void)[] = [];

  constructor(session: Session) {
    this.#session = session;
    session.subscribe(() => {
      if (!this.#stepping) this.stop();
    });
  }

  /** The squares that are left of the walk that is under way. */
  get ahead(): Square[] {
    const game = this.#session.playing;
    return game ? squaresAlong(game, this.#steps) : [];
  }

  /** The squares that a tap on `target` would lead through. */
  preview(target: Square): Square[] {
    const game = this.#session.playing;
    if (!game || sameSquare(game.state.hero, target)) return [];
    const plan = this.#plan(game, target);
    return 'steps' in plan ? squaresAlong(game, plan.steps) : [];
  }

  tap(target: Square): void {
    const game = this.#session.playing;
    if (!game) return;
    this.stop();
    const { quest, state } = game;
    const onHero = sameSquare(state.hero, target);
    if (onHero || isBeside(state.hero, target, quest.moves)) {
      this.#session.act(onHero && quest.wait ? 'wait' : target);
      return;
    }
    const plan = this.#plan(game, target);
    if ('steps' in plan) {
      this.#steps = plan.steps;
      this.#step();
    } else if (plan.blocked === 'fatal') this.#session.tell({ text: NO_SAFE_STEP });
    else if (typeof plan.blocked === 'string') this.#session.tell({ text: tellBlockedWalk(quest, plan.blocked) });
    else this.#session.refuse(plan.blocked);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#steps = [];
    for (const resolve of this.#onFinished.splice(0)) resolve();
  }

  /** Resolves once no walk is under way. */
  finished(): Promise<void> {
    return new Promise((resolve) => (this.#steps.length > 0 ? this.#onFinished.push(resolve) : resolve()));
  }

  #plan({ quest, state }: Game, target: Square): Route | { blocked: 'fatal' } {
    if (monstersHere(state).length === 0) return walkTo(quest, state, target);
    const step = stepToward(quest, state, target, fatalMoves(quest, state));
    if (step) return { steps: [step] };
    return { blocked: stepToward(quest, state, target) ? 'fatal' : 'no-way' };
  }

  #step(): void {
    const step = this.#steps.shift();
    const game = this.#session.playing;
    // Even with no monster in this area, one may wait beyond the passage that ends the walk.
    if (step && game && fatalMoves(game.quest, game.state).includes(step)) {
      this.#session.tell({ text: NO_SAFE_STEP });
      return;
    }
    this.#stepping = true;
    if (step) this.#session.act(step);
    this.#stepping = false;
    if (this.#steps.length === 0 || !this.#session.playing || this.#session.message.refusal) this.stop();
    else this.#timer = setTimeout(() => this.#step(), STEP_MS);
  }
}

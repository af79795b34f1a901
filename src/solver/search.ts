// Best-first search over positions, each made by the engine's own step.
import { type Move, movesOf } from '../engine/actions.ts';
import type { Dice, Pick } from '../engine/dice.ts';
import type { State } from '../engine/state.ts';
import { type Outcome, step } from '../engine/turn.ts';
import type { Work } from './budget.ts';
import { NO_WAY } from './distance-bound.ts';
import { everyPick } from './picks.ts';
import type { Fates } from './proof-cache.ts';
import type { Cleared, Space } from './state-keys.ts';

/** How a position was reached. It outlives the position, whose state is far larger. */
interface Trail {
  readonly move: Move;
  readonly before: Trail | null;
}

export interface Node {
  readonly state: State;
  readonly cleared: Cleared;
  readonly drawn: number;
  readonly turns: number;
  readonly trail: Trail | null;
}

interface OpenNode extends Node {
  readonly name: string | number;
}

/**
 * - `shortest` is A*: its win is a shortest one, and its `none` is a proof. Given `fates`, it leaves out the positions
 *   that are known to be lost and stops at one that is known to win, so its win need not be a shortest.
 * - `any-dice` tries every pick, so its `none` holds whatever the dice do.
 * - `rough` and `greedy` tell positions apart by the hero's square and keys alone. Their wins are real, but they may
 *   miss some. `greedy` does not care how long the line grows.
 */
export type Plan =
  | {
      readonly style: 'shortest' | 'rough' | 'greedy';
      readonly dice: Dice;
      readonly mostTurns: number;
      readonly fates: Fates | undefined;
    }
  | { readonly style: 'any-dice' };

/** A winning line, `none` if there is none, or `paused` when the work has run out. */
export type Found = Move[] | 'none' | 'paused';

/** Charged for each position that is kept, so that the budget bounds the memory too. */
const KEEPING = 1;

export function rootOf(space: Space, state: State, drawn: number): Node {
  return { state, cleared: space.nothingCleared, drawn, turns: 0, trail: null };
}

function lineOf(last: Trail | null): Move[] {
  const line: Move[] = [];
  for (let trail = last; trail; trail = trail.before) line.push(trail.move);
  return line.reverse();
}

export class Search {
  readonly #space: Space;
  readonly #plan: Plan;
  readonly #moves: readonly Move[];
  /** Open nodes by rank. In a rank the newest goes first, so a good line is followed on. */
  readonly #open: OpenNode[][] = [];
  readonly #fewestTurns = new Map<string | number, number>();
  /** The names that were met on the terrain of the start, if the plan has fates. */
  readonly #unchanged: (string | number)[] = [];
  #least = Number.POSITIVE_INFINITY;
  #drawn = 0;
  #ranOutOfTurns = false;

  constructor(space: Space, plan: Plan, roots: readonly Node[]) {
    this.#space = space;
    this.#plan = plan;
    // The last tried is the first followed, and straight steps make the more natural line.
    this.#moves = movesOf(space.quest).toSorted((a, b) => b.length - a.length);
    for (const { state, cleared, drawn, turns, trail } of roots) this.#add(state, cleared, drawn, turns, trail);
  }

  /** The positions that are met but not yet looked into. Any win lies through one of them. */
  get frontier(): Node[] {
    return this.#open.flat();
  }

  /** Adds the positions that were met to those known to be lost. Only for a search that is proved to have no win. */
  noteLost({ lost }: Fates): void {
    // A position that was only short of turns may be won by a game that comes to it sooner.
    if (this.#ranOutOfTurns) return;
    for (const name of this.#unchanged) lost.add(name);
  }

  run(work: Work): Found {
    const plan = this.#plan;
    const pick: Pick | null = plan.style === 'any-dice' ? null : (n) => plan.dice.pick(this.#drawn++, n);
    while (this.#least < this.#open.length) {
      if (work.isOver) return 'paused';
      const node = this.#open[this.#least]?.pop();
      if (!node) this.#least++;
      else if (this.#fewestTurns.get(node.name) === node.turns) {
        const wayOn = this.#fatesOf(node.state)?.won.get(node.name);
        const line = wayOn && [...lineOf(node.trail), ...wayOn.line.slice(wayOn.from)];
        if (line && plan.style === 'shortest' && line.length <= plan.mostTurns) return line;
        const win = pick ? this.#expand(node, pick, work) : this.#expandEveryPick(node, work);
        if (win) return lineOf(win);
      }
    }
    return 'none';
  }

  #fatesOf({ areas }: State): Fates | undefined {
    return this.#plan.style === 'shortest' && areas === this.#space.start.areas ? this.#plan.fates : undefined;
  }

  #expand(node: Node, pick: Pick, work: Work): Trail | null {
    for (const move of this.#moves) {
      this.#drawn = node.drawn;
      const outcome = step(this.#space.quest, node.state, move, pick);
      if (this.#meet(node, move, outcome, work)) return { move, before: node.trail };
    }
    return null;
  }

  #expandEveryPick(node: OpenNode, work: Work): Trail | null {
    const rank = this.#least;
    for (const move of this.#moves) {
      for (const [outcome] of everyPick((pick) => step(this.#space.quest, node.state, move, pick))) {
        if (this.#meet(node, move, outcome, work)) return { move, before: node.trail };
        if (!work.isOver) continue;
        // A crowd of monsters can have more picks than any budget, so this may stop halfway.
        this.#open[rank]?.push(node);
        return null;
      }
    }
    return null;
  }

  /** Files what a move led to. True if it won. */
  #meet(from: Node, move: Move, outcome: Outcome, work: Work): boolean {
    if (outcome.refusal) return false;
    const { state, events } = outcome;
    const cleared = this.#space.follow(from.cleared, state, events, work);
    if (state.status !== 'playing') return state.status === 'won';
    if (this.#add(state, cleared, this.#drawn, from.turns + 1, { move, before: from.trail })) work.spend(KEEPING);
    return false;
  }

  #add(state: State, cleared: Cleared, drawn: number, turns: number, trail: Trail | null): boolean {
    const space = this.#space;
    const plan = this.#plan;
    const left = Math.max(1, space.turnsLeft(state, cleared));
    if (left === NO_WAY) return false;
    if (plan.style !== 'any-dice' && turns + left > plan.mostTurns) {
      this.#ranOutOfTurns = true;
      return false;
    }
    const name =
      plan.style === 'rough' || plan.style === 'greedy'
        ? state.keys * space.board.tiles.length + space.board.cell(state.hero)
        : space.nameOf(state, cleared, plan.style === 'shortest' ? drawn : 0);
    const countsTurns = plan.style === 'shortest' || plan.style === 'rough';
    const known = this.#fewestTurns.get(name);
    if (known !== undefined && (known <= turns || !countsTurns)) return false;
    const fates = this.#fatesOf(state);
    if (fates?.lost.has(name)) return false;
    if (fates) this.#unchanged.push(name);
    this.#fewestTurns.set(name, turns);
    const rank = countsTurns ? turns + left : left;
    while (this.#open.length <= rank) this.#open.push([]);
    this.#open[rank]?.push({ state, cleared, drawn, turns, trail, name });
    this.#least = Math.min(this.#least, rank);
    return true;
  }
}

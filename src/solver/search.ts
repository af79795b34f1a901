// Best-first search over positions, each made by the engine's own step.
import { type Move, movesOf } from '../engine/actions.ts';
import type { Dice, Picker } from '../engine/dice.ts';
import { everyPick } from '../engine/every-pick.ts';
import { LIMITS } from '../engine/quest.ts';
import type { State } from '../engine/state.ts';
import { type Outcome, step } from '../engine/turn.ts';
import type { Budget } from './budget.ts';
import type { Cleared } from './cleared-squares.ts';
import { NO_WAY } from './distance-bound.ts';
import type { Proofs } from './proof-cache.ts';
import type { SearchSpace, Tracked } from './search-space.ts';
import { canUse } from './shortcuts.ts';
import { TriedSteps, UNSHARED } from './tried-steps.ts';
import { NEVER, TurnsByKey } from './turns-by-key.ts';

/** How a position was reached. It outlives the position, whose state is far larger. */
interface MoveChain {
  readonly move: Move;
  readonly before: MoveChain | null;
}

export interface SearchNode extends Tracked {
  readonly drawn: number;
  readonly turns: number;
  readonly chain: MoveChain | null;
}

interface OpenNode extends SearchNode {
  readonly key: number;
}

/**
 * - `shortest` is A*: its win is a shortest one, and its `none` is a proof. Given `proofs`, it leaves out the positions
 *   that are known to be lost and stops at one that is known to win, so its win need not be a shortest.
 * - `any-dice` tries every pick, so its `none` holds whatever the dice do.
 * - `rough` and `greedy` tell positions apart by the hero's square and keys alone. Their wins are real, but their
 *   `none` proves nothing. `greedy` does not care how long the line grows.
 */
export type Plan =
  | {
      readonly style: 'shortest' | 'rough' | 'greedy';
      readonly dice: Dice;
      readonly mostTurns: number;
      readonly proofs: Proofs | undefined;
    }
  | { readonly style: 'any-dice' };

/** A winning line, `none` if there is none, or `paused` when the budget has run out. */
export type Found = Move[] | 'none' | 'paused';

/** Charged for each position that is kept, so that the budget bounds the memory too. */
const STORAGE_COST = 1;

export function rootOf(space: SearchSpace, state: State, drawn: number): SearchNode {
  return { state, cleared: space.nothingCleared, drawn, turns: 0, chain: null };
}

function lineOf(last: MoveChain | null): Move[] {
  const line: Move[] = [];
  for (let chain = last; chain; chain = chain.before) line.push(chain.move);
  return line.reverse();
}

function roughKey({ hero, keys }: State): number {
  return ((keys * LIMITS.areas + hero.area) * LIMITS.side + hero.row - 1) * LIMITS.side + hero.col - 1;
}

export class Search {
  readonly #space: SearchSpace;
  readonly #plan: Plan;
  readonly #moves: readonly Move[];
  readonly #triedSteps: TriedSteps | null;
  /** Open nodes by rank. In a rank the newest goes first, so a promising line is followed to its end. */
  readonly #open: OpenNode[][] = [];
  readonly #fewestTurns = new TurnsByKey();
  /** The keys of the positions that were met on the start's terrain, if the plan has proofs. */
  readonly #keysOnStartTerrain: number[] = [];
  #leastRank = Number.POSITIVE_INFINITY;
  #drawn = 0;
  #ranOutOfTurns = false;

  constructor(space: SearchSpace, plan: Plan, roots: readonly SearchNode[]) {
    this.#space = space;
    this.#plan = plan;
    // The last tried is the first followed, and straight steps make the more natural line.
    this.#moves = movesOf(space.quest).toSorted((a, b) => b.length - a.length);
    const hasExactKeys = plan.style === 'shortest' || plan.style === 'any-dice';
    const skips = hasExactKeys && canUse('skipRepeatedSteps', space.quest);
    this.#triedSteps = skips ? new TriedSteps(space.map, space.start, this.#moves) : null;
    for (const { state, cleared, drawn, turns, chain } of roots) this.#add(state, cleared, drawn, turns, chain);
  }

  /** The positions that are found but not yet expanded. Any win lies through one of them. */
  get frontier(): SearchNode[] {
    return this.#open.flat();
  }

  /** Adds the positions that were met to those known to be lost. Only for a search that is proved to have no win. */
  noteLost({ lost }: Proofs): void {
    // A position that was only short of turns may be won by a game that comes to it sooner.
    if (this.#ranOutOfTurns) return;
    for (const key of this.#keysOnStartTerrain) lost.add(key);
  }

  run(budget: Budget): Found {
    const plan = this.#plan;
    const pick: Picker | null = plan.style === 'any-dice' ? null : (n) => plan.dice.pick(this.#drawn++, n);
    while (this.#leastRank < this.#open.length) {
      if (budget.isSpent) return 'paused';
      const node = this.#open[this.#leastRank]?.pop();
      if (!node) this.#leastRank++;
      else if (this.#fewestTurns.get(node.key) === node.turns) {
        const known = this.#proofsFor(node.state)?.won.get(node.key);
        const line = known && [...lineOf(node.chain), ...known.line.slice(known.from)];
        if (line && plan.style === 'shortest' && line.length <= plan.mostTurns) return line;
        const win = pick ? this.#expand(node, pick, budget) : this.#expandEveryPick(node, budget);
        if (win) return lineOf(win);
      }
    }
    return 'none';
  }

  #proofsFor({ areas }: State): Proofs | undefined {
    return this.#plan.style === 'shortest' && areas === this.#space.start.areas ? this.#plan.proofs : undefined;
  }

  #expand(node: OpenNode, pick: Picker, budget: Budget): MoveChain | null {
    const tried = this.#triedSteps;
    for (let index = 0; index < this.#moves.length; index++) {
      const id = tried?.idOf(node, index) ?? UNSHARED;
      if (tried?.wasTried(id, node.turns)) continue;
      const move = this.#moves[index] as Move;
      this.#drawn = node.drawn;
      const outcome = step(this.#space.quest, node.state, move, pick);
      if (this.#addOutcome(node, move, outcome, budget)) return { move, before: node.chain };
      if (!outcome.refusal) tried?.note(id, node.turns);
    }
    return null;
  }

  #expandEveryPick(node: OpenNode, budget: Budget): MoveChain | null {
    const rank = this.#leastRank;
    const tried = this.#triedSteps;
    for (const [index, move] of this.#moves.entries()) {
      const id = tried?.idOf(node, index) ?? UNSHARED;
      if (tried?.wasTried(id, 0)) continue;
      let isRefused = false;
      for (const [outcome] of everyPick((pick) => step(this.#space.quest, node.state, move, pick))) {
        if (this.#addOutcome(node, move, outcome, budget)) return { move, before: node.chain };
        isRefused = outcome.refusal !== null;
        if (!budget.isSpent) continue;
        // A crowd of monsters can have more picks than any budget, so this may stop halfway.
        this.#open[rank]?.push(node);
        return null;
      }
      if (!isRefused) tried?.note(id, 0);
    }
    return null;
  }

  /** Adds the position that a move led to. True if it won. */
  #addOutcome(from: SearchNode, move: Move, outcome: Outcome, budget: Budget): boolean {
    if (outcome.refusal) return false;
    const { state, events } = outcome;
    const cleared = this.#space.afterTurn(from, state, events, budget);
    if (state.status !== 'playing') return state.status === 'won';
    if (this.#add(state, cleared, this.#drawn, from.turns + 1, { move, before: from.chain }))
      budget.spend(STORAGE_COST);
    return false;
  }

  #add(state: State, cleared: Cleared | null, drawn: number, turns: number, chain: MoveChain | null): boolean {
    const space = this.#space;
    const plan = this.#plan;
    const left = Math.max(1, space.leastTurnsLeft(state, cleared));
    if (left === NO_WAY) return false;
    if (plan.style !== 'any-dice' && turns + left > plan.mostTurns) {
      this.#ranOutOfTurns = true;
      return false;
    }
    const key =
      plan.style === 'rough' || plan.style === 'greedy'
        ? roughKey(state)
        : space.keyOf(state, cleared, plan.style === 'shortest' ? drawn : 0);
    const countsTurns = plan.style === 'shortest' || plan.style === 'rough';
    const known = this.#fewestTurns.get(key);
    if (known !== NEVER && (known <= turns || !countsTurns)) return false;
    const proofs = this.#proofsFor(state);
    if (proofs?.lost.has(key)) return false;
    if (proofs) this.#keysOnStartTerrain.push(key);
    this.#fewestTurns.set(key, turns);
    const rank = countsTurns ? turns + left : left;
    while (this.#open.length <= rank) this.#open.push([]);
    this.#open[rank]?.push({ state, cleared, drawn, turns, chain, key });
    this.#leastRank = Math.min(this.#leastRank, rank);
    return true;
  }
}

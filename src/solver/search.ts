// A* over positions, each made by the engine's own step.
import { type Move, movesOf } from '../engine/actions.ts';
import type { Dice, Pick } from '../engine/dice.ts';
import type { State } from '../engine/state.ts';
import { type Outcome, step } from '../engine/turn.ts';
import { NO_WAY } from './compass.ts';
import { everyPick } from './picks.ts';
import type { Cleared, Space } from './space.ts';
import type { Work } from './work.ts';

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

/** A winning line, `none` if there is none, or `paused` when the work has run out. */
export type Found = Move[] | 'none' | 'paused';

function lineOf(last: Trail): Move[] {
  const line: Move[] = [];
  for (let trail: Trail | null = last; trail; trail = trail.before) line.push(trail.move);
  return line.reverse();
}

/** Under given dice it finds a shortest win. With none it tries every pick, and finds whether any dice can win. */
export class Search {
  readonly #space: Space;
  readonly #dice: Dice | null;
  readonly #mostTurns: number;
  readonly #moves: readonly Move[];
  /** Open nodes by the least length of a win through them. The newest goes first, so a good line is followed on. */
  readonly #open: (Node & { readonly name: string })[][] = [];
  readonly #fewestTurns = new Map<string, number>();
  #least = Number.POSITIVE_INFINITY;
  #drawn = 0;

  constructor(space: Space, dice: Dice | null, roots: readonly Node[], mostTurns: number) {
    this.#space = space;
    this.#dice = dice;
    this.#mostTurns = mostTurns;
    // The last tried is the first followed, and straight steps make the more natural line.
    this.#moves = movesOf(space.quest).toSorted((a, b) => b.length - a.length);
    for (const { state, cleared, drawn, turns, trail } of roots) this.#add(state, cleared, drawn, turns, trail);
  }

  /** The positions that are met but not yet looked into. Any win lies through one of them. */
  get frontier(): Node[] {
    return this.#open.flat();
  }

  run(work: Work): Found {
    while (this.#least < this.#open.length) {
      if (work.isOver) return 'paused';
      const node = this.#open[this.#least]?.pop();
      if (!node) this.#least++;
      else if (this.#fewestTurns.get(node.name) === node.turns) {
        const win = this.#dice ? this.#expand(node, work) : this.#expandEveryPick(node, work);
        if (win) return lineOf(win);
      }
    }
    return 'none';
  }

  readonly #pick: Pick = (n) => (this.#dice as Dice).pick(this.#drawn++, n);

  #expand(node: Node, work: Work): Trail | null {
    for (const move of this.#moves) {
      this.#drawn = node.drawn;
      const outcome = step(this.#space.quest, node.state, move, this.#pick);
      if (this.#meet(node, move, outcome, work)) return { move, before: node.trail };
    }
    return null;
  }

  #expandEveryPick(node: Node & { readonly name: string }, work: Work): Trail | null {
    const least = this.#least;
    for (const move of this.#moves) {
      for (const [outcome] of everyPick((pick) => step(this.#space.quest, node.state, move, pick))) {
        if (this.#meet(node, move, outcome, work)) return { move, before: node.trail };
        if (!work.isOver) continue;
        this.#open[least]?.push(node);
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
    if (state.status === 'playing')
      this.#add(state, cleared, this.#drawn, from.turns + 1, { move, before: from.trail });
    return state.status === 'won';
  }

  #add(state: State, cleared: Cleared, drawn: number, turns: number, trail: Trail | null): void {
    const left = this.#space.turnsLeft(state, cleared);
    const length = turns + Math.max(1, left);
    if (left === NO_WAY || length > this.#mostTurns) return;
    const name = this.#space.nameOf(state, cleared, this.#dice ? drawn : 0);
    const known = this.#fewestTurns.get(name);
    if (known !== undefined && (known <= turns || !this.#dice)) return;
    this.#fewestTurns.set(name, turns);
    // Without dice any win will do, so the nearest to one goes first.
    const rank = this.#dice ? length : left;
    while (this.#open.length <= rank) this.#open.push([]);
    this.#open[rank]?.push({ state, cleared, drawn, turns, trail, name });
    this.#least = Math.min(this.#least, rank);
  }
}

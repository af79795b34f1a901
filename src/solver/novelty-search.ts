// A best-first search for any win, for a quest that is too large for the exact search. It tries first the positions
// that show something new, such as a warg on a square where none has been. Its wins are real, since the engine plays
// every turn, but its failure proves nothing.
import { type Move, movesOf } from '../engine/actions.ts';
import type { Dice } from '../engine/dice.ts';
import { clearedIn, type GameEvent } from '../engine/events.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { advance, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { distance, type Place } from '../engine/squares.ts';
import { gatesOpen, type Monster } from '../engine/state.ts';
import type { Budget } from './budget.ts';
import { NO_WAY } from './distance-bound.ts';
import { SearchSpace, type Tracked } from './search-space.ts';

interface MoveChain {
  readonly move: Move;
  readonly before: MoveChain | null;
}

interface Node extends Tracked, Position {
  /** A hash of the keys taken, the doors opened and the pits filled. */
  readonly done: number;
  readonly chain: MoveChain | null;
}

/**
 * What is new in a position, the most promising first: the square of the hero or of a *mover* (a boulder, or a monster
 * that rolls no dice); the squares of the hero and one mover, near or far; or the *layout* of them all.
 */
const NEW = { square: 0, meeting: 1, pair: 2, layout: 3 } as const;
/** How far from the hero a piece is still said to meet them. */
const NEAR = 2;
const HASH_BITS = 22;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + 1;
}

function mixPlace(hash: number, { area, row, col }: Place): number {
  return mix(hash, (area * 256 + row) * 256 + col);
}

function doneAfter(done: number, events: readonly GameEvent[]): number {
  const cleared = clearedIn(events.filter(({ type }) => type !== 'crushed'));
  return cleared.reduce((hash, place) => hash ^ mixPlace(0, place), done);
}

/** Counts what has been seen, by hash. Two things that share a hash only make the search miss a position. */
class Novelty {
  readonly #counts = new Uint8Array(2 ** HASH_BITS);
  readonly #quest: Quest;

  constructor(quest: Quest) {
    this.#quest = quest;
  }

  /** Takes note of a position, and gives its rank: one of `NEW`, or more for each repeat. Null to leave it out. */
  rank({ state, drawn }: Position, done: number): number | null {
    const { hero, ring, monsters, boulders } = state;
    const stage = mix(mix(done, ring.uses), Number(gatesOpen(state)));
    const withHero = mixPlace(mix(stage, ring.turns), hero);
    let rank = this.#count(withHero) ? Number.POSITIVE_INFINITY : NEW.square;
    let layout = mix(withHero, -1);
    const note = (piece: Place, id: number): void => {
      const isNear = distance(piece, hero, this.#quest.moves) <= NEAR;
      if (!this.#count(mixPlace(mix(withHero, id), piece))) rank = Math.min(rank, isNear ? NEW.meeting : NEW.pair);
      if (!this.#count(mixPlace(mix(stage, -2 - id), piece))) rank = NEW.square;
      layout = mixPlace(layout, piece);
    };
    for (const boulder of boulders) note(boulder, 0);
    monsters.forEach((monster, index) => {
      if (!monsterTraits(monster.kind).rollsDice) note(monster, index + 1);
    });
    if (this.#count(mix(layout, drawn))) return null;
    // A monster that rolls dice is a help when it stands in another's way, so each such chance is tried early.
    for (const blocker of monsters) {
      const mayBlock = monsterTraits(blocker.kind).rollsDice && monsters.some((other) => this.#blocks(blocker, other));
      if (mayBlock && !this.#count(mixPlace(layout, blocker))) rank = Math.min(rank, NEW.layout);
    }
    // Under later dice the same layout may do better, but the more often it has come, the longer it waits.
    return Math.min(rank, NEW.layout + Math.ceil(Math.log2(1 + this.#count(layout))));
  }

  #blocks(blocker: Monster, other: Monster): boolean {
    return monsterTraits(other.kind).followsHero && distance(blocker, other, this.#quest.moves) <= NEAR;
  }

  /** How often this was seen before. */
  #count(hash: number): number {
    const slot = hash >>> (32 - HASH_BITS);
    const count = this.#counts[slot] as number;
    if (count < 255) this.#counts[slot] = count + 1;
    return count;
  }
}

/** Gives out the nodes of the lowest rank first, and among those the ones with the lowest estimate. */
class OpenNodes {
  readonly #ranks: { least: number; byEstimate: Node[][] }[] = [];

  add(node: Node, rank: number, estimate: number): void {
    while (this.#ranks.length <= rank) this.#ranks.push({ least: Number.POSITIVE_INFINITY, byEstimate: [] });
    const open = this.#ranks[rank] as { least: number; byEstimate: Node[][] };
    while (open.byEstimate.length <= estimate) open.byEstimate.push([]);
    open.byEstimate[estimate]?.push(node);
    open.least = Math.min(open.least, estimate);
  }

  take(): Node | undefined {
    for (const open of this.#ranks) {
      for (; open.least < open.byEstimate.length; open.least++) {
        const node = open.byEstimate[open.least]?.pop();
        if (node) return node;
      }
    }
    return undefined;
  }
}

function lineOf(last: MoveChain): Move[] {
  const line: Move[] = [];
  for (let chain: MoveChain | null = last; chain; chain = chain.before) line.push(chain.move);
  return line.reverse();
}

/** Some win from a position that is still being played, or null if none was found. */
export function noveltySearch(quest: Quest, dice: Dice, from: Position, budget: Budget): Move[] | null {
  const space = new SearchSpace(quest, from.state, budget);
  const moves = movesOf(quest).toSorted((a, b) => b.length - a.length);
  const novelty = new Novelty(quest);
  const open = new OpenNodes();
  open.add({ ...from, cleared: space.nothingCleared, done: 0, chain: null }, NEW.square, 0);
  for (let node = open.take(); node && !budget.isSpent; node = open.take()) {
    for (const move of moves) {
      const result = advance(quest, dice, node, move);
      if (result.refusal) continue;
      const { state, turn, drawn } = result.position;
      const cleared = space.afterTurn(node, state, result.events, budget);
      const chain = { move, before: node.chain };
      if (state.status === 'won') return lineOf(chain);
      if (state.status !== 'playing') continue;
      const left = space.leastTurnsLeft(state, cleared);
      const done = state.areas === node.state.areas ? node.done : doneAfter(node.done, result.events);
      const rank = left === NO_WAY ? null : novelty.rank(result.position, done);
      if (rank === null) continue;
      budget.spend(1);
      open.add({ state, turn, drawn, cleared, done, chain }, rank, turn - from.turn + left);
    }
  }
  return null;
}

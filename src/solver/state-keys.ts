// The positions that a search can meet, and which of them count as the same.
import type { GameEvent } from '../engine/events.ts';
import { type Grid, sizeOf } from '../engine/grid.ts';
import type { Char } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { isBeside, type Place } from '../engine/squares.ts';
import { type State, terrainOf } from '../engine/state.ts';
import { Board, Tile } from './board.ts';
import type { Work } from './budget.ts';
import { Compass, type Field, withCell } from './distance-bound.ts';

/** The keys, doors and watched bushes that have become ground. Equal sets are one object. */
export interface Cleared {
  readonly id: number;
  readonly cells: readonly number[];
  readonly field: Field;
  /** The sets with one more cell, as they are met. */
  readonly next: Map<number, Cleared>;
}

const COMPASS_SHARE = 0.4;
/** So few bushes are cheaper to watch from the start than to search twice for. */
const FEW_BUSHES = 6;

export function usesDice({ areas, monsters }: State): boolean {
  const hasTeleporter = (line: string): boolean => line.includes('t' satisfies Char);
  return monsters.some(({ kind }) => kind !== 'warg') || areas.some((grid) => grid.some(hasTeleporter));
}

type HeroMoved = Extract<GameEvent, { type: 'hero-moved' }>;

export function isThrow(event: GameEvent): event is HeroMoved {
  return event.type === 'hero-moved' && event.how === 'teleported';
}

/**
 * Every subset of crushed bushes is a position of its own, which would drown a search. So a bush is ignored until it is
 * *watched*, and the space notes which ignored ones could have swayed a monster or a throw. A search that ends with no
 * such bush would have gone the same way with all of them watched.
 */
export class Space {
  readonly quest: Quest;
  readonly start: State;
  readonly board: Board;
  readonly hasTeleporter: boolean;
  readonly #compass: Compass;
  readonly #sets = new Map<string, Cleared>();
  readonly #watched: Uint8Array;
  readonly #crushed = new Set<number>();
  /** Where a monster has stood, and the areas where all the ground has been counted for a pick. */
  readonly #trodden: Uint8Array;
  readonly #counted = new Set<number>();
  readonly #turnCost: number;
  readonly #codes: number[] = [];
  #lastThrow: { readonly terrain: Grid; readonly from: number } | null = null;

  constructor(quest: Quest, start: State, work: Work) {
    this.quest = quest;
    this.start = start;
    this.board = new Board(quest, start);
    this.hasTeleporter = this.board.all(Tile.teleporter).length > 0;
    this.#compass = new Compass(this.board, start, work.part(work.budget * COMPASS_SHARE));
    this.#watched = new Uint8Array(this.board.tiles.length);
    if (start.monsters.length > 0 && this.board.all(Tile.bush).length <= FEW_BUSHES) this.#watched.fill(1);
    this.#trodden = new Uint8Array(this.board.tiles.length);
    this.#turnCost = 0.7 + start.monsters.length * 0.4 + start.monsters.length ** 2 / 100;
    for (const monster of start.monsters) {
      this.#trodden[this.board.cell(monster)] = 1;
      if (monster.kind === 'nazgul') this.#counted.add(monster.area);
    }
  }

  get nothingCleared(): Cleared {
    return this.#setOf([]);
  }

  /** Takes note of a turn, charges for it, and gives what is cleared after it. */
  follow(before: Cleared, state: State, events: readonly GameEvent[], work: Work): Cleared {
    let cleared = before;
    let cost = this.#turnCost;
    for (const event of events) {
      if (event.type === 'monster-moved') {
        this.#trodden[this.board.cell({ area: state.hero.area, row: event.to.row, col: event.to.col })] = 1;
      } else if (event.type === 'fizzled' || isThrow(event)) {
        this.#counted.add(state.hero.area);
        cost += this.#throwCost(state, (events[0] as HeroMoved).to);
      } else if (event.type === 'crushed' || event.type === 'picked-up' || event.type === 'unlocked') {
        const cell = this.board.cell(event.at);
        cost += terrainOf(state).length / 16;
        if (event.type === 'crushed' && !this.#watched[cell]) this.#crushed.add(cell);
        else {
          cleared = before.next.get(cell) ?? this.#setOf(withCell(before.cells, cell));
          before.next.set(cell, cleared);
          cost += before.cells.length / 16;
        }
      }
    }
    work.spend(cost);
    return cleared;
  }

  /** Watches the ignored bushes that may have mattered so far. False if there were none. */
  watchMore(): boolean {
    const { board } = this;
    const mattered = [...this.#crushed].filter(
      (cell) => this.#counted.has(board.place(cell).area) || board.strides.some((way) => this.#trodden[cell + way]),
    );
    for (const cell of mattered) {
      this.#watched[cell] = 1;
      this.#crushed.delete(cell);
    }
    return mattered.length > 0;
  }

  /** No win from here takes fewer turns. `NO_WAY` when there is none at all. */
  turnsLeft(state: State, cleared: Cleared): number {
    return cleared.field[this.board.cell(state.hero)] as number;
  }

  /** A short text that is equal for equal positions. */
  nameOf({ hero, monsters }: State, cleared: Cleared, drawn: number): string {
    const codes = this.#codes;
    codes[0] = hero.area + ((drawn >> 16) << 5);
    codes[1] = drawn;
    codes[2] = cleared.id >> 16;
    codes[3] = cleared.id;
    codes[4] = (hero.row << 8) + hero.col;
    let length = 5;
    for (const monster of monsters) {
      const { row, col, omen } = monster;
      // The first Nazgûl is gone before anyone else moves, so it can only be in the way of a step or a throw.
      const isFleeting = length === 5 && monster.kind === 'nazgul' && !omen && !this.hasTeleporter;
      codes[length++] = isFleeting && !isBeside(monster, hero, this.quest.moves) ? 0 : (row << 8) + col;
      if (omen) codes[length++] = (omen.row << 8) + omen.col;
    }
    if (codes.length > length) codes.length = length;
    return String.fromCharCode(...codes);
  }

  /** The engine floods the area for a throw, unless the one before was from the same teleporter and terrain. */
  #throwCost(state: State, teleporter: Place): number {
    const terrain = terrainOf(state);
    const from = this.board.cell(teleporter);
    const floods = this.#lastThrow?.terrain !== terrain || this.#lastThrow.from !== from;
    this.#lastThrow = { terrain, from };
    const { rows, cols } = sizeOf(terrain);
    return rows * cols * (Number(floods) / 8 + state.monsters.length / 80);
  }

  #setOf(cells: readonly number[]): Cleared {
    const name = cells.join();
    const known = this.#sets.get(name);
    if (known) return known;
    const field = this.#compass.fieldAfter(cells.filter((cell) => this.board.tiles[cell] !== Tile.bush));
    const cleared: Cleared = { id: this.#sets.size, cells, field, next: new Map() };
    this.#sets.set(name, cleared);
    return cleared;
  }
}

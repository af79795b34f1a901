// The one way to tell whether two states are the same. Every search files its states under this key.
import type { Grid } from './grid.ts';
import { monsterIndex } from './pieces.ts';
import type { Place, Square } from './squares.ts';
import { type Monster, NOWHERE, type Ring, STATUSES, type State } from './state.ts';

/** Only `write` makes one of these, so a `Record<keyof T, Written>` does not compile until every field is written. */
type Written = 'written';

const NONE: readonly Place[] = [];

// One buffer serves every key, because a search makes millions of them.
const codes: number[] = [];
let length = 0;

/** Adds a whole number. Its last code is the only one below 128, so no two lists of numbers give the same key. */
function write(value: number): Written {
  let rest = value >>> 0;
  for (; rest >= 128; rest >>>= 7) codes[length++] = 128 | (rest & 127);
  codes[length++] = rest;
  return 'written';
}

function writeSquare(square: Square | null): Written {
  if (!square) return write(0);
  write(square.row);
  return write(square.col);
}

function writePlace({ area, row, col }: Place): Record<keyof Place, Written> {
  return { area: write(area), row: write(row), col: write(col) };
}

function writeMonster(monster: Monster): Record<keyof Monster, Written> {
  return {
    kind: write(monsterIndex(monster.kind)),
    // A negative number would take five codes.
    area: write(monster.area - NOWHERE),
    row: write(monster.row),
    col: write(monster.col),
    omen: writeSquare(monster.omen),
  };
}

function writeRing({ uses, turns, lastSeen }: Ring): Record<keyof Ring, Written> {
  return { uses: write(uses), turns: write(turns), lastSeen: writeList(lastSeen ? [lastSeen] : NONE, writePlace) };
}

function writeList<T>(list: readonly T[], writeItem: (item: T) => unknown): Written {
  const written = write(list.length);
  for (const item of list) writeItem(item);
  return written;
}

function writeState(state: State, terrainId: number): Record<keyof State, Written | Record<string, unknown>> {
  return {
    areas: write(terrainId),
    hero: writePlace(state.hero),
    heroChar: write(state.heroChar.charCodeAt(0)),
    monsters: writeList(state.monsters, writeMonster),
    boulders: writeList(state.boulders, writePlace),
    keys: write(state.keys),
    ring: writeRing(state.ring),
    status: write(STATUSES.indexOf(state.status)),
    caughtBy: writeList(state.caughtBy, (kind) => write(monsterIndex(kind))),
  };
}

/**
 * Writes out a state as `length` codes below 256, which two states share only if they are equal. The next call
 * overwrites them. `terrainId` stands for `state.areas`, which is too large to write out: see `StateKeys`. A search
 * under fixed dice also gives how many numbers have been `drawn`.
 */
export function stateCodes(state: State, terrainId: number, drawn: number): { codes: number[]; length: number } {
  length = 0;
  write(drawn);
  writeState(state, terrainId);
  return { codes, length };
}

/** The codes of a state as a short text. */
export function stateKey(state: State, terrainId: number, drawn: number): string {
  stateCodes(state, terrainId, drawn);
  if (codes.length > length) codes.length = length;
  return String.fromCharCode(...codes);
}

/** Makes keys that can be compared with one another, by numbering each terrain as it is first met, from 0. */
export class StateKeys {
  readonly #rows = new Map<string, number>();
  readonly #grids = new Map<string, number>();
  readonly #terrains = new Map<string, number>();
  /** States share the arrays that a turn did not change, so most are known without being read. */
  readonly #known = new WeakMap<Grid | readonly Grid[], number>();

  of(state: State, drawn = 0): string {
    return stateKey(state, this.terrainId(state.areas), drawn);
  }

  terrainId(areas: readonly Grid[]): number {
    return (
      this.#known.get(areas) ??
      this.#remember(
        areas,
        this.#terrains,
        areas.map((grid) => this.#gridId(grid)),
      )
    );
  }

  #gridId(grid: Grid): number {
    return (
      this.#known.get(grid) ??
      this.#remember(
        grid,
        this.#grids,
        grid.map((row) => idOf(this.#rows, row)),
      )
    );
  }

  #remember(array: Grid | readonly Grid[], ids: Map<string, number>, partIds: readonly number[]): number {
    const id = idOf(ids, partIds.join());
    this.#known.set(array, id);
    return id;
  }
}

function idOf(ids: Map<string, number>, text: string): number {
  const id = ids.get(text) ?? ids.size;
  ids.set(text, id);
  return id;
}

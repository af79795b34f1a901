// A state's terrain as one flat array, which the shortcuts can search far faster than the engine's states.
import { victoryAt } from '../engine/endings.ts';
import { type ActorChar, type Char, isGoal, traitsOf } from '../engine/pieces.ts';
import { passagePairs } from '../engine/places.ts';
import type { Quest } from '../engine/quest.ts';
import { neighbours, type Place } from '../engine/squares.ts';
import { type State, terrainOf } from '../engine/state.ts';
import { type TeleporterReach, teleporterReach } from '../engine/teleporter.ts';
import { CellGrid } from './cell-grid.ts';
import type { PieceOf } from './shortcuts.ts';

export const CellType = { solid: 0, ground: 1, bush: 2, key: 3, door: 4, passage: 5, teleporter: 6, goal: 7 } as const;

/** The shortcuts that use this map. A piece cannot be declared for one of them until it has a cell type below. */
type MapShortcut =
  | 'distanceBound'
  | 'riderBound'
  | 'ignoreBushes'
  | 'skipRepeatedSteps'
  | 'dropRandomMonsters'
  | 'oddsTable'
  | 'estimateOddsSize'
  | 'reasonFromMap'
  | 'monstersOnlyHinder'
  | 'monstersOnlyBlock';
type MappedChar = Exclude<PieceOf<MapShortcut>, ActorChar>;

const CELL_TYPES: Readonly<Record<MappedChar, number>> = {
  '#': CellType.solid,
  b: CellType.solid,
  M: CellType.solid,
  T: CellType.solid,
  '~': CellType.solid,
  f: CellType.solid,
  '.': CellType.ground,
  // A pit may be filled and a gate may open, so neither is sure to stop anyone.
  v: CellType.ground,
  p: CellType.ground,
  g: CellType.ground,
  u: CellType.bush,
  k: CellType.key,
  d: CellType.door,
  X: CellType.passage,
  t: CellType.teleporter,
  D: CellType.goal,
  '>': CellType.goal,
};

const TYPES_BY_CODE = new Uint8Array(128);
/** A piece of each cell type, for asking the engine about it. */
const PIECES_BY_TYPE: Char[] = [];
for (const [char, type] of Object.entries(CELL_TYPES)) {
  TYPES_BY_CODE[char.charCodeAt(0)] = type;
  PIECES_BY_TYPE[type] ??= char as Char;
}

const HIDDEN_STOPS = (Object.keys(CELL_TYPES) as MappedChar[]).filter(
  (char) => CELL_TYPES[char] === CellType.ground && traitsOf(char).stopsTeleport,
);

/** What is on each cell. The borders are solid. */
export class CellMap extends CellGrid {
  readonly types: Uint8Array;
  /** 1 where ending a move wins. */
  readonly wins: Uint8Array;
  /** Whether something that the map shows as ground, such as a boulder, may stop a teleporter. */
  readonly hidesStops: boolean;
  /** The cells that hold anything but ground, by type, in reading order. */
  readonly #cells: number[][] = Object.values(CellType).map(() => []);
  readonly #partners = new Map<number, number>();
  #seen: Uint8Array | undefined;

  constructor(quest: Quest, state: State) {
    const { moves } = quest;
    super(state, moves);
    this.types = new Uint8Array(this.size);
    this.wins = new Uint8Array(this.size);

    const hasPiece = (char: Char): boolean => state.areas.some((grid) => grid.some((row) => row.includes(char)));
    this.hidesStops = state.boulders.length > 0 || HIDDEN_STOPS.some(hasPiece);

    const goals: Place[] = [];
    state.areas.forEach((grid, area) => {
      grid.forEach((line, row) => {
        const first = this.cell({ area, row: row + 1, col: 1 });
        for (let col = 0; col < line.length; col++) {
          const type = TYPES_BY_CODE[line.charCodeAt(col)] as number;
          this.types[first + col] = type;
          if (type > CellType.ground) this.#cells[type]?.push(first + col);
          if (isGoal(line[col] as Char)) goals.push({ area, row: row + 1, col: col + 1 });
        }
      });
    });
    for (const { area, ...goal } of goals) {
      for (const square of [goal, ...neighbours(goal, moves)]) {
        const cell = this.cell({ area, ...square });
        if (this.types[cell] && victoryAt(terrainOf(state, area), square, moves)) this.wins[cell] = 1;
      }
    }
    for (const [a, b] of passagePairs(quest))
      this.#partners.set(this.cell(a), this.cell(b)).set(this.cell(b), this.cell(a));
  }

  all(type: number): readonly number[] {
    return this.#cells[type] as number[];
  }

  /** The engine's rule for a teleporter, on `types`: this map's own, or a copy with some doors opened. */
  teleporterReach(types: Uint8Array, teleporter: number, enough?: number): TeleporterReach {
    this.#seen ??= new Uint8Array(types.length);
    const pieceAt = (cell: number): Char | undefined => PIECES_BY_TYPE[types[cell] as number];
    return teleporterReach({ strides: this.strides, pieceAt, seen: this.#seen }, teleporter, enough);
  }

  partner(passage: number): number {
    return this.#partners.get(passage) as number;
  }
}

// What scripts can count on. The build ships this file among the package's types, so it imports nothing.

export type MonsterName = 'nazgul' | 'orc' | 'warg' | 'rider' | 'gollum';
export type SceneName = 'Title' | 'World' | 'GameOver';
/** A step, a wait, or putting on the Ring. */
export type Move = 'nw' | 'n' | 'ne' | 'w' | 'e' | 'sw' | 's' | 'se' | 'wait' | 'ring';

/** A game as scripts see it. Fields may be added; none is ever changed or taken away. */
export interface Snapshot {
  /** The built-in id, or `custom`. */
  quest: string;
  seed: string;
  turn: number;
  status: 'playing' | 'won' | 'lost' | 'quit';
  caughtBy: MonsterName[];
  /** Why the last action was turned down, if it was. */
  refused: 'game-over' | 'out-of-bounds' | 'occupied' | 'locked' | 'not-adjacent' | 'not-allowed' | null;
  area: string;
  hero: { row: number; col: number };
  keys: number;
  omens: { monster: MonsterName; row: number; col: number }[];
  /** Uses left, and the turns for which the hero is still unseen. Null in a quest without the Ring. */
  ring: { uses: number; turns: number } | null;
  /** Where the Ring was put on, while it is on and that square is in the hero's area. */
  lastSeen: { row: number; col: number } | null;
  /** Whether this area's gates are open. False in an area with no plate. */
  gatesOpen: boolean;
  /** The hero's area, with the hero, the monsters and the boulders drawn in. A gate is `g`, open or shut. */
  grid: string[];
  /** What the player was last told. */
  message: string;
  /** Whether undo, a hint, a cheat or someone else's replay had a part in this game. */
  assisted: boolean;
  /** How many directions there are to step in. */
  moves: 4 | 8;
  /** Those of the hero's area, in turn order. */
  monsters: { kind: MonsterName; row: number; col: number }[];
  /** The moves that would be accepted now. */
  legal: Move[];
  /** Those of `legal` that are sure to lose. It never looks at dice that the player has not been shown. */
  fatal: Move[];
}

export interface SeedOptions {
  /** Without it, the quest's own seed, or else a random one. */
  seed?: string | number;
}

/** A game of the library. An action is a move, `quit`, a cheat, or a destination as `ROW,COL`. */
export interface LibraryGame {
  snapshot(): Snapshot;
  /** Plays one action. Throws on text that is no action; if the rules turn it down, `refused` says why. */
  act(action: string): Snapshot;
  /** Takes back the last action, if there is one, and marks the game as assisted. The dice repeat. */
  undo(): Snapshot;
  /** What `act` would return, with the game's real dice. It changes nothing. */
  peek(action: string): Snapshot;
  /** The game as a record string, which the page and the `replay` command can play. */
  record(): string;
}

export interface Solution {
  /** `unknown` if there are too many positions to search. */
  result: 'winnable' | 'unwinnable' | 'unknown';
  /** The length of `actions`. Both are null unless the result is `winnable`. */
  par: number | null;
  actions: Move[] | null;
  seed: string;
}

export interface Odds {
  /** The chance of winning with best play and no sight of the dice. Null if the quest is too large to work it out. */
  best: number | null;
  exact: boolean;
}

export interface RingAndFountain {
  /** Starts a built-in id or a quest's full text. Resolves once it is drawn; rejects with the reader's message. */
  start(quest: string, seed?: string): Promise<Snapshot>;
  /** Plays one action by the same path as a key press. Throws on text that is no action, or with no game. */
  act(action: string): Snapshot;
  /** Takes back a turn as the undo key does, which marks the game as assisted. Throws in a run, or with no game. */
  undo(): Snapshot;
  /** What an action would lead to, with the real dice. It counts as a hint. Throws as `act` does, and in a run. */
  peek(action: string): Snapshot;
  snapshot(): Snapshot | null;
  /** Resolves when the last action's animations, and any walk or scene change that it set off, are over. */
  settled(): Promise<void>;
  scene(): SceneName;
  /** The rows of `grid`, read back from Phaser's tilemap and sprites. */
  drawn(): string[];
  /** Where to tap a square, in viewport pixels; null if it is off screen or covered. */
  squareCenter(row: number, col: number): { x: number; y: number } | null;
  /** The game as a record string; null if there is no game. */
  record(): string | null;
  /** How many frames have been rendered. */
  frames(): number;
}

declare global {
  interface Window {
    /** Appears when the game is ready. */
    ringAndFountain: RingAndFountain;
  }
}

// What scripts can count on. The build ships this file as the package's types, so it imports nothing.

export type MonsterName = 'nazgul' | 'orc' | 'warg' | 'rider' | 'gollum';
export type SceneName = 'Title' | 'World' | 'GameOver';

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
}

export interface RingAndFountain {
  /** Starts a built-in id or a quest's full text. Resolves once it is drawn; rejects with the reader's message. */
  start(quest: string, seed?: string): Promise<Snapshot>;
  /** Plays one action by the same path as a key press. Throws on text that is no action, or with no game. */
  act(action: string): Snapshot;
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

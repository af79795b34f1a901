/** What the rules switch on. Pieces of one kind differ only in name and picture. */
export type Kind =
  'ground' | 'obstacle' | 'bush' | 'key' | 'door' | 'passage' | 'teleporter' | 'fountain' | 'goal' | 'hero' | 'monster';

export interface Piece {
  readonly kind: Kind;
  readonly name: string;
  /** The name as it stands in a sentence. */
  readonly phrase: string;
}

/** The one table of pieces, shared by the rules, the reader, the words, the sprites and the editor's palette. */
export const PIECES = {
  '.': { kind: 'ground', name: 'ground', phrase: 'open ground' },
  '#': { kind: 'obstacle', name: 'wall', phrase: 'a wall' },
  b: { kind: 'obstacle', name: 'building', phrase: 'a building' },
  M: { kind: 'obstacle', name: 'mountain', phrase: 'a mountain' },
  T: { kind: 'obstacle', name: 'tree', phrase: 'a tree' },
  '~': { kind: 'obstacle', name: 'water', phrase: 'water' },
  u: { kind: 'bush', name: 'bush', phrase: 'a bush' },
  k: { kind: 'key', name: 'key', phrase: 'a key' },
  d: { kind: 'door', name: 'locked door', phrase: 'a locked door' },
  X: { kind: 'passage', name: 'passage', phrase: 'a passage' },
  t: { kind: 'teleporter', name: 'teleporter', phrase: 'a teleporter' },
  f: { kind: 'fountain', name: 'fountain', phrase: 'the fountain' },
  D: { kind: 'goal', name: 'Mount Doom', phrase: 'Mount Doom' },
  '>': { kind: 'goal', name: 'way onward', phrase: 'the way onward' },
  H: { kind: 'hero', name: 'hobbit', phrase: 'the hobbit' },
  '@': { kind: 'hero', name: 'adventurer', phrase: 'the adventurer' },
  N: { kind: 'monster', name: 'Nazgûl', phrase: 'a Nazgûl' },
  O: { kind: 'monster', name: 'orc', phrase: 'an orc' },
  W: { kind: 'monster', name: 'warg', phrase: 'a warg' },
} as const satisfies Record<string, Piece>;

export type Char = keyof typeof PIECES;
export type HeroChar = 'H' | '@';
export const CHARS = Object.keys(PIECES) as readonly Char[];
export const GROUND = '.';

/** In turn order. The Nazgûl moves first so that where it stood never matters, which keeps the odds table small. */
export const MONSTER_KINDS = ['nazgul', 'orc', 'warg'] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];
export const MONSTER_CHARS = { nazgul: 'N', orc: 'O', warg: 'W' } as const satisfies Record<MonsterKind, Char>;

export function isChar(text: string): text is Char {
  return Object.hasOwn(PIECES, text);
}

const KINDS_BY_CODE = Array.from({ length: 128 }, (_, code) => PIECES[String.fromCharCode(code) as Char]?.kind);

export function kindOf(char: Char): Kind {
  return KINDS_BY_CODE[char.charCodeAt(0)] as Kind;
}

export function isSolid(char: Char): boolean {
  const kind = kindOf(char);
  return kind === 'obstacle' || kind === 'fountain';
}

/** Whether the piece is one that a quest is won at. */
export function isGoal(char: Char): boolean {
  const kind = kindOf(char);
  return kind === 'goal' || kind === 'fountain';
}

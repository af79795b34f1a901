/** What a piece does. Code outside the engine asks these questions, and does not compare names. */
export interface Traits {
  /** Nobody can ever stand on it. */
  readonly solid: boolean;
  /** It is empty while nobody and no boulder is on it, unless it `opensWithPlates` and is shut. */
  readonly floor: boolean;
  /** It is open while every plate of its area has weight on it. */
  readonly opensWithPlates: boolean;
  /** It takes a boulder, or a monster that `fallsIntoPits`, and is then ground. Nothing else can enter it. */
  readonly swallows: boolean;
  /** A teleporter never sends the hero past it. */
  readonly stopsTeleport: boolean;
  /** It becomes ground when the hero steps on it. */
  readonly clearedByHero: boolean;
  /** What stepping on it adds to the hero's keys. A piece that takes a key is locked to a hero who has none. */
  readonly keyChange: number;
  /** Stepping on it moves the hero on to another square in the same turn. */
  readonly carriesHero: boolean;
  /** Where the hero must end a move to win by it. */
  readonly wins: 'on' | 'beside' | null;
  /** The solver takes a quest with no such piece to play the same under every seed. */
  readonly rollsDice: boolean;
  /** A monster that, in a quest with omens, picks its next square a turn ahead. */
  readonly hasOmen: boolean;
  /** A monster that can land on any empty square of its area. */
  readonly movesAnywhere: boolean;
  /** A monster whose step depends on the hero's. With omens, every square that it might step to is marked. */
  readonly followsHero: boolean;
  /** A follower that copies the hero's step, and does not come after them. */
  readonly mirrorsHero: boolean;
  /** A monster that hunts and catches a hero who wears the Ring. No other catches them. */
  readonly seesRing: boolean;
  readonly fallsIntoPits: boolean;
  /** A goal that this monster can step onto, which wins the quest. */
  readonly winsAt: 'D' | null;
}

const NO_TRAITS: Traits = {
  solid: false,
  floor: false,
  opensWithPlates: false,
  swallows: false,
  stopsTeleport: false,
  clearedByHero: false,
  keyChange: 0,
  carriesHero: false,
  wins: null,
  rollsDice: false,
  hasOmen: false,
  movesAnywhere: false,
  followsHero: false,
  mirrorsHero: false,
  seesRing: false,
  fallsIntoPits: false,
  winsAt: null,
};

export interface Piece extends Partial<Traits> {
  /** What the engine switches on. Terrain pieces of one kind differ only in name and picture. */
  readonly kind: string;
  /** Which monster it is, as states, events and JSON name it. */
  readonly monster?: string;
  readonly name: string;
  /** The name as it stands in a sentence. */
  readonly phrase: string;
}

/**
 * The one table of pieces, shared by the rules, the reader, the words, the sprites and the editor's palette.
 * Monsters take their turns in the order of their rows.
 */
export const PIECES = {
  '.': { kind: 'ground', name: 'ground', phrase: 'open ground', floor: true },
  '#': { kind: 'obstacle', name: 'wall', phrase: 'a wall', solid: true },
  b: { kind: 'obstacle', name: 'building', phrase: 'a building', solid: true },
  M: { kind: 'obstacle', name: 'mountain', phrase: 'a mountain', solid: true },
  T: { kind: 'obstacle', name: 'tree', phrase: 'a tree', solid: true },
  '~': { kind: 'obstacle', name: 'water', phrase: 'water', solid: true },
  u: { kind: 'bush', name: 'bush', phrase: 'a bush', clearedByHero: true },
  k: { kind: 'key', name: 'key', phrase: 'a key', clearedByHero: true, keyChange: 1 },
  d: {
    kind: 'door',
    name: 'locked door',
    phrase: 'a locked door',
    clearedByHero: true,
    keyChange: -1,
    stopsTeleport: true,
  },
  X: { kind: 'passage', name: 'passage', phrase: 'a passage', carriesHero: true },
  t: { kind: 'teleporter', name: 'teleporter', phrase: 'a teleporter', carriesHero: true, rollsDice: true },
  v: { kind: 'pit', name: 'pit', phrase: 'a pit', swallows: true, stopsTeleport: true },
  p: { kind: 'plate', name: 'plate', phrase: 'a plate', floor: true },
  g: { kind: 'gate', name: 'gate', phrase: 'a gate', floor: true, opensWithPlates: true, stopsTeleport: true },
  o: { kind: 'boulder', name: 'boulder', phrase: 'a boulder', stopsTeleport: true },
  f: { kind: 'fountain', name: 'fountain', phrase: 'the fountain', solid: true, wins: 'beside' },
  D: { kind: 'goal', name: 'Mount Doom', phrase: 'Mount Doom', wins: 'on' },
  '>': { kind: 'goal', name: 'way onward', phrase: 'the way onward', wins: 'on' },
  H: { kind: 'hero', name: 'hobbit', phrase: 'the hobbit' },
  '@': { kind: 'hero', name: 'adventurer', phrase: 'the adventurer' },
  N: {
    kind: 'monster',
    monster: 'nazgul',
    name: 'Nazgûl',
    phrase: 'a Nazgûl',
    rollsDice: true,
    hasOmen: true,
    movesAnywhere: true,
    seesRing: true,
  },
  O: { kind: 'monster', monster: 'orc', name: 'orc', phrase: 'an orc', rollsDice: true, hasOmen: true },
  W: { kind: 'monster', monster: 'warg', name: 'warg', phrase: 'a warg', followsHero: true, fallsIntoPits: true },
  R: { kind: 'monster', monster: 'rider', name: 'Black Rider', phrase: 'a Black Rider', seesRing: true },
  G: {
    kind: 'monster',
    monster: 'gollum',
    name: 'Gollum',
    phrase: 'Gollum',
    followsHero: true,
    mirrorsHero: true,
    fallsIntoPits: true,
    winsAt: 'D',
  },
} as const satisfies Record<string, Piece>;

export type Char = keyof typeof PIECES;
export type Kind = (typeof PIECES)[Char]['kind'];

/** The characters whose rows match `Row`, such as `CharWith<{ wins: 'on' }>`. */
export type CharWith<Row> = { [C in Char]: (typeof PIECES)[C] extends Row ? C : never }[Char];
export type HeroChar = CharWith<{ kind: 'hero' }>;
export type MonsterChar = CharWith<{ kind: 'monster' }>;
/** The pieces that move about. They are lifted off the map when a game starts, and leave ground. */
export type ActorChar = HeroChar | MonsterChar | CharWith<{ kind: 'boulder' }>;
export type TerrainChar = Exclude<Char, ActorChar>;
export type TerrainKind = (typeof PIECES)[TerrainChar]['kind'];
export type GoalChar = CharWith<{ wins: 'on' | 'beside' }>;
export type MonsterKind = (typeof PIECES)[MonsterChar]['monster'];

export const GROUND = '.';
export const PLATE = 'p';
export const BOULDER = 'o';
export const CHARS = Object.keys(PIECES) as readonly Char[];

// Looked up by character code, and all of one shape, because every turn asks many times.
const KINDS_BY_CODE: Kind[] = [];
const TRAITS_BY_CODE: Traits[] = [];
for (let code = 0; code < 128; code++) {
  const char = String.fromCharCode(code);
  const { kind, monster, name, phrase, ...traits }: Partial<Piece> = isChar(char) ? PIECES[char] : {};
  KINDS_BY_CODE.push(kind as Kind);
  TRAITS_BY_CODE.push({ ...NO_TRAITS, ...traits });
}

export const ACTOR_CHARS: readonly ActorChar[] = CHARS.filter(isActor);
export const TERRAIN_CHARS: readonly TerrainChar[] = CHARS.filter(isTerrain);

/** In turn order. The odds table depends on the Nazgûl moving first, so that where it stood never matters. */
export const MONSTER_KINDS: readonly MonsterKind[] = CHARS.filter(isMonster).map((char) => PIECES[char].monster);
export const MONSTER_CHARS = Object.fromEntries(
  CHARS.filter(isMonster).map((char) => [PIECES[char].monster, char]),
) as Readonly<Record<MonsterKind, MonsterChar>>;

const TRAITS_BY_MONSTER = MONSTER_KINDS.map((kind) => traitsOf(MONSTER_CHARS[kind]));

export function isChar(text: string): text is Char {
  return Object.hasOwn(PIECES, text);
}

export function kindOf(char: Char): Kind {
  return KINDS_BY_CODE[char.charCodeAt(0)] as Kind;
}

export function traitsOf(char: Char): Traits {
  return TRAITS_BY_CODE[char.charCodeAt(0)] as Traits;
}

/** By the piece's character code. A code that is no piece's has no traits. */
export function traitsOfCode(code: number): Traits {
  return TRAITS_BY_CODE[code] as Traits;
}

export function monsterIndex(kind: MonsterKind): number {
  let index = 0;
  // For so few, this is quicker than `indexOf` or a `Map`.
  while (index < MONSTER_KINDS.length && MONSTER_KINDS[index] !== kind) index++;
  return index;
}

export function monsterTraits(kind: MonsterKind): Traits {
  return TRAITS_BY_MONSTER[monsterIndex(kind)] as Traits;
}

export function isHero(char: Char): char is HeroChar {
  return kindOf(char) === 'hero';
}

export function isMonster(char: Char): char is MonsterChar {
  return kindOf(char) === 'monster';
}

export function isActor(char: Char): char is ActorChar {
  return isHero(char) || isMonster(char) || char === BOULDER;
}

export function isTerrain(char: Char): char is TerrainChar {
  return !isActor(char);
}

export function isSolid(char: Char): boolean {
  return traitsOf(char).solid;
}

/** Whether the piece is one that a quest is won at. */
export function isGoal(char: Char): char is GoalChar {
  return traitsOf(char).wins !== null;
}

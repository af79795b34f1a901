// The solver's plain search knows the rules only through `step`, so it is right for any quest. Each shortcut below
// assumes something more, and is used only for the pieces, moves and settings that it lists. See docs/solver.md.
import { type Move, movesOf } from '../engine/actions.ts';
import { CHARS, type Char } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';

/** What a shortcut is known to be sound for. */
interface AllowList {
  readonly pieces: readonly Char[];
  readonly moves: readonly Move[];
  /** The fields of a quest that may be set. Any other must be null, false or 0. */
  readonly settings: readonly (keyof Quest)[];
}

/** Written out and not taken from the engine's tables, so that nothing new gets in unchecked. */
const BASIC = {
  pieces: ['.', '#', 'b', 'M', 'T', '~', 'u', 'k', 'd', 'X', 't', 'f', 'D', '>', 'H', '@', 'N', 'O', 'W'],
  moves: ['nw', 'n', 'ne', 'w', 'e', 'sw', 's', 'se', 'wait'],
  settings: ['title', 'intro', 'won', 'quit', 'moves', 'wait', 'omens', 'cheats', 'seed', 'passages', 'areas'],
} as const satisfies AllowList;

/** With the Ring and its Riders, which change nothing on the map. */
const WITH_RING = {
  pieces: [...BASIC.pieces, 'R'],
  moves: [...BASIC.moves, 'ring'],
  settings: [...BASIC.settings, 'ring'],
} as const satisfies AllowList;

/** With Gollum, boulders, pits, plates and gates too. */
const WITH_GATES = {
  ...WITH_RING,
  pieces: [...WITH_RING.pieces, 'G', 'o', 'v', 'p', 'g'],
} as const satisfies AllowList;

/** Each comment is what the shortcut assumes. */
export const SHORTCUTS = {
  /**
   * No win is quicker than the walk to a goal, the hero's or that of a monster which can win, with nobody in the way,
   * every pit filled, every gate open and the best teleporter landings.
   */
  distanceBound: WITH_GATES,
  /** While the Ring is off a Rider never moves, and catches a hero who stops beside it. Only a passage carries the hero. */
  riderBound: { ...WITH_GATES, pieces: WITH_GATES.pieces.filter((piece) => piece !== 't') },
  /** Terrain only ever turns to ground, and a bush matters only beside a monster or a boulder, or where squares are picked. */
  ignoreBushes: WITH_GATES,
  /** Without omens the first Nazgûl leaves before anyone else moves, so its square matters only beside the hero. */
  ignoreNazgulSquare: BASIC,
  /** The monsters of an area with none that follows the hero can only harm the hero. */
  dropRandomMonsters: { ...WITH_RING, pieces: [...WITH_RING.pieces, 'G', 'o', 'v', 'p'] },
  /** A win with the teleporters turned into walls is a win with them. */
  wallUpTeleporters: WITH_GATES,
  /** What cannot be won without its monsters cannot be won with them, unless they can jam a teleporter. */
  monstersOnlyHinder: { ...WITH_RING, pieces: [...WITH_RING.pieces, 'o', 'p'] },
  /** Only wargs follow the hero, and a monster can help the hero only by standing in a warg's way. */
  monstersOnlyBlock: { ...WITH_RING, pieces: [...WITH_RING.pieces, 'o', 'p'] },
  /** What one search proves of a position holds in a search from another turn of the same game. */
  proofCache: WITH_GATES,
  /** Nothing moves further than `LooseReach` lets it, and nothing else opens a way. */
  looseReach: WITH_GATES,
  /** The only things that move are the hero, one Nazgûl and at most one orc, and nothing else changes. */
  oddsTable: {
    pieces: ['.', '#', 'b', 'M', 'T', '~', 'f', 'D', '>', 'H', '@', 'N', 'O'],
    moves: BASIC.moves,
    settings: BASIC.settings.filter((setting) => setting !== 'omens'),
  },
  /** What follows a move depends on the square that it leads to, and not on the square that it left. */
  shareOutcomes: BASIC,
  /** The same, except for a push, and while a monster mirrors the hero. */
  skipRepeatedSteps: WITH_GATES,
  /** Only a warg heeds where the Ring was put on. */
  ignoreLastSeen: WITH_GATES,
  /** The number of positions is about the product of the squares that the hero and each monster can reach. */
  estimateOddsSize: BASIC,
  /** A monster that follows its omen rolls for the next, so a win with no roll does not depend on the opening omens. */
  ignoreOpeningOmens: WITH_GATES,
  /** With no monsters, only solid pieces and locked doors can keep the hero from a goal. */
  reasonFromMap: WITH_RING,
  /** With no monsters, any step can be walked back, except through a door, a passage or a teleporter. */
  stepsAreReversible: WITH_RING,
  /** With no monsters, the distance bound finds a way only where there is one. */
  trapsFromDistances: WITH_RING,
  /** Whether a walk can cross a square depends only on what is on it and the keys in hand. */
  gridRoute: { ...WITH_RING, pieces: [...WITH_RING.pieces, 'G', 'o', 'v', 'p'] },
} as const satisfies Record<string, AllowList>;

export type Shortcut = keyof typeof SHORTCUTS;
/** The pieces that any of these shortcuts lists. */
export type PieceOf<Name extends Shortcut> = (typeof SHORTCUTS)[Name]['pieces'][number];

function shortcutsFor(quest: Quest): ReadonlySet<Shortcut> {
  const pieces = CHARS.filter((char) => quest.areas.some(({ rows }) => rows.some((row) => row.includes(char))));
  const moves = movesOf(quest);
  const settings = (Object.keys(quest) as (keyof Quest)[]).filter((setting) => quest[setting]);
  const covers = (allowed: AllowList): boolean =>
    pieces.every((piece) => allowed.pieces.includes(piece)) &&
    moves.every((move) => allowed.moves.includes(move)) &&
    settings.every((setting) => allowed.settings.includes(setting));
  return new Set((Object.keys(SHORTCUTS) as Shortcut[]).filter((name) => covers(SHORTCUTS[name])));
}

const byQuest = new WeakMap<Quest, ReadonlySet<Shortcut>>();

export function canUse(shortcut: Shortcut, quest: Quest): boolean {
  const usable = byQuest.get(quest) ?? shortcutsFor(quest);
  byQuest.set(quest, usable);
  return usable.has(shortcut);
}

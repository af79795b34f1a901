import { CHARS, type Char } from '../engine/pieces.ts';
import type { TileSet } from './frames.ts';

/** The names that have a letter in assets/sprites/letters.txt. */
type NameWithLetter<Set = TileSet> = Set extends `${infer Name}-ascii` ? Name : never;

/** What each piece's pictures are called in assets/sprites: `wall` for `wall-brick` and `wall-ascii`. */
export const SPRITE_NAMES = {
  '.': 'ground',
  '#': 'wall',
  b: 'house',
  M: 'peak',
  T: 'tree',
  '~': 'water',
  u: 'bush',
  k: 'key',
  d: 'door',
  X: 'stairs',
  t: 'teleporter',
  v: 'pit',
  p: 'plate',
  g: 'gate',
  o: 'boulder',
  f: 'fountain',
  D: 'doom',
  '>': 'onward',
  H: 'hobbit',
  '@': 'adventurer',
  N: 'nazgul',
  O: 'orc',
  W: 'warg',
  R: 'rider',
  G: 'gollum',
} as const satisfies Record<Char, NameWithLetter>;

export function charOfSpriteName(name: string): Char | undefined {
  return CHARS.find((char) => SPRITE_NAMES[char] === name);
}

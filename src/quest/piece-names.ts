import { CHARS, type Char, PIECES } from '../engine/pieces.ts';

const OTHER_NAMES: Readonly<Record<string, Char>> = {
  hero: '@',
  start: '@',
  player: '@',
  goal: '>',
  exit: '>',
  stairs: '>',
  doom: 'D',
  door: 'd',
  nazgul: 'N',
  monster: 'O',
  wolf: 'W',
  rider: 'R',
  rock: 'o',
  hole: 'v',
  floor: '.',
  grass: '.',
  empty: '.',
};

const PIECES_BY_NAME = new Map([
  ...CHARS.map((char): [string, Char] => [PIECES[char].name.toLowerCase(), char]),
  ...Object.entries(OTHER_NAMES),
]);

/** Finds the name of a piece in a text. */
export const PIECE_NAME = new RegExp([...PIECES_BY_NAME.keys()].join('|'), 'i');

/** The piece that someone meant who typed a word in its place. */
export function pieceNamed(word: string): Char | undefined {
  return PIECES_BY_NAME.get(word.toLowerCase());
}

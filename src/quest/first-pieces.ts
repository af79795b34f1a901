// Stored files must go on reading as they did. So what counts as a word never changes when the game gains a piece.
import { CHARS } from '../engine/pieces.ts';

/** The pieces of the first release. Never add to them: with `R` and `o` here, the title `Root` would become a row. */
const FIRST_PIECES = new Set('.#bMT~ukdXtfD>H@NOW');

export const isFirstPiece = (char: string): boolean => FIRST_PIECES.has(char);

const LATER_PIECES = CHARS.filter((char) => !isFirstPiece(char));

export function hasLaterPiece(text: string): boolean {
  return LATER_PIECES.some((char) => text.includes(char));
}

/** Several characters together, not all of them first pieces. */
export function looksLikeWord(text: string): boolean {
  return text.length > 1 && !text.split('').every(isFirstPiece);
}

import { type Char, PIECES } from '../../engine/pieces.ts';
import { count, sentences, squareName } from '../../text/names.ts';
import type { Placed } from './clips.ts';
import type { Rectangle } from './rectangles.ts';

/** "a passage, the way onward and 2 × key". */
export function namePieces(pieces: readonly Char[]): string {
  const names = [...new Set(pieces)].map((char) => {
    const number = pieces.filter((each) => each === char).length;
    return number === 1 ? PIECES[char].phrase : `${number} × ${PIECES[char].name}`;
  });
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names.join('');
}

export function nameRectangle(rectangle: Rectangle): string {
  return `${count(rectangle.rows, 'row')} by ${count(rectangle.cols, 'column')}, from ${squareName(rectangle)}`;
}

/** Empty if nothing was lost. */
export function tellLosses({ covered, offEdge, leftHeroOut }: Placed): string {
  return sentences(
    covered.length > 0 && `It covers ${namePieces(covered)}.`,
    offEdge.length > 0 && `Off the edge: ${namePieces(offEdge)}.`,
    covered.length + offEdge.length > 0 && 'Move it again, or undo, to get that back.',
    leftHeroOut && 'The hero was left out, as the quest has one.',
  );
}

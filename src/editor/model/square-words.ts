import { charAt, type Grid } from '../../engine/grid.ts';
import { isChar, PIECES } from '../../engine/pieces.ts';
import { placeKey } from '../../engine/places.ts';
import type { Place } from '../../engine/squares.ts';
import { capital, squareName } from '../../text/names.ts';
import type { Diagnostic } from './check-result.ts';
import type { ParsedText } from './parsed-text.ts';
import { type Passage, partnersOf, passageAt, placeName } from './passages.ts';

/** What is on a square of `map`, where it leads, and what is wrong with it. */
export function describeSquare(
  parsed: ParsedText,
  map: Grid,
  place: Place,
  passages: readonly Passage[],
  diagnostics: readonly Diagnostic[],
): string {
  const char: string = charAt(map, place) ?? '';
  const piece = isChar(char) ? PIECES[char].name : 'no piece';
  const passage = passageAt(passages, place);
  const partner = passage && partnersOf(passages).get(passage);
  const leads = partner ? ` to ${placeName(parsed, partner, place.area)}` : '';
  const found = diagnostics.find(({ at }) => at && placeKey(at) === placeKey(place));
  return `${capital(squareName(place))}: ${piece}${leads}${found ? `. ${found.message}` : ''}`;
}

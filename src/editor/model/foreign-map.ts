// Makes a quest of someone else's map: applies the author's choices for its symbols, and adds a start and a goal.
import { charAt, findSquares, type Grid, sizeOf, withChar } from '../../engine/grid.ts';
import { type Char, GROUND, isChar, isGoal, isHero } from '../../engine/pieces.ts';
import { neighbours, type Square } from '../../engine/squares.ts';
import { MOVING_AI_HEADER } from '../../quest/count-symbols.ts';
import { guessSymbols, type SymbolGuess, seemsForeign } from '../../quest/guess-legend.ts';
import { legendOf, withLegend } from './legend-edits.ts';
import { hasGoal, hasHero } from './map-search.ts';
import { mapsOf, type ParsedText, parseText } from './parsed-text.ts';
import { withMaps } from './square-edits.ts';

/** The piece that was chosen for each symbol. An unknown symbol with none is left out of the legend. */
export type Choices = ReadonlyMap<string, Char | undefined>;

const guessesByText = new WeakMap<ParsedText, SymbolGuess[]>();

export function guessesFor(parsed: ParsedText): SymbolGuess[] {
  const guesses = guessesByText.get(parsed) ?? guessSymbols(parsed.text, parsed);
  guessesByText.set(parsed, guesses);
  return guesses;
}

/** What the maps lack, in words: a start, a goal, both or nothing. */
export function missingEnds(parsed: ParsedText): string {
  const maps = mapsOf(parsed);
  if (parsed.quest || maps.length === 0 || maps.some(({ length }) => length === 0)) return '';
  return [!hasHero(maps) && 'a start', !hasGoal(maps) && 'a goal'].filter(Boolean).join(' and ');
}

export const isForeign = (parsed: ParsedText): boolean => seemsForeign(guessesFor(parsed));

/** A piece that is kept against a guess is written too, as `X=X`, so that it is not asked about again. */
export function withChoices(parsed: ParsedText, choices: Choices): ParsedText {
  const legend = new Map(legendOf(parsed));
  for (const { symbol, piece, guess } of guessesFor(parsed)) {
    const chosen = choices.get(symbol);
    if (chosen && (chosen !== piece || chosen !== guess)) legend.set(symbol, chosen);
  }
  const text = parsed.text.replace(MOVING_AI_HEADER, (header) => header.replace(/^(?=.*\S)/gm, '// '));
  return withLegend(text === parsed.text ? parsed : parseText(text), legend);
}

/** The ground that can be walked to from a square, nearest first. Steps are straight, so that either hero can take them. */
function groundFrom(map: Grid, start: Square): Square[] {
  const { cols } = sizeOf(map);
  const found = new Map([[start.row * cols + start.col, start]]);
  for (const square of found.values()) {
    for (const next of neighbours(square, 4))
      if (charAt(map, next) === GROUND) found.set(next.row * cols + next.col, next);
  }
  return [...found.values()].filter((square) => charAt(map, square) === GROUND);
}

function largestGround(map: Grid): Square[] {
  const seen = new Set<string>();
  let largest: Square[] = [];
  for (const square of findSquares(map, (char) => char === GROUND)) {
    if (seen.has(`${square.row},${square.col}`)) continue;
    const patch = groundFrom(map, square);
    for (const { row, col } of patch) seen.add(`${row},${col}`);
    if (patch.length > largest.length) largest = patch;
  }
  return largest;
}

/** Puts the hero and the goal, whichever are missing, on ground, as far from each other as it can find. */
export function withEnds(parsed: ParsedText): ParsedText {
  if (!missingEnds(parsed)) return parsed;
  const maps = mapsOf(parsed);
  const find = (map: Grid, wanted: (char: Char) => boolean): Square | undefined =>
    findSquares(map, (char) => isChar(char) && wanted(char))[0];
  const area = Math.max(
    0,
    maps.findIndex((each) => find(each, isHero) ?? find(each, isGoal)),
  );
  let map = maps[area] as Grid;
  for (const [wanted, other, piece] of [[isGoal, isHero, '>'] as const, [isHero, isGoal, '@'] as const]) {
    if (find(map, wanted)) continue;
    const from = find(map, other);
    const farthest = (from ? groundFrom(map, from) : largestGround(map)).at(-1);
    if (farthest) map = withChar(map, farthest, piece);
  }
  return withMaps(parsed, maps.with(area, map));
}

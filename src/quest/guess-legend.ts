// Guesses what the symbols of someone else's map stand for. A guess is only ever offered: the reader never uses one.
import { type Char, GROUND, isChar, isGoal, isHero, isSolid, kindOf } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import { countSymbols, MOVING_AI_HEADER, type SymbolCount } from './count-symbols.ts';
import { BLANK, blankPiece, type Legend, MAX_SYMBOL_LENGTH, NO_LEGEND, pieceFor, writeLegend } from './legend.ts';
import { pieceNamed } from './piece-names.ts';
import type { Problem, ReadResult } from './read.ts';
import { safeText } from './safe-text.ts';
import { charactersOf } from './symbols.ts';

export interface SymbolGuess extends SymbolCount {
  /** What it is read as now. Undefined for an unknown symbol. */
  readonly piece: Char | undefined;
  readonly guess: Char;
  /** Whether the author should be asked: it is unknown, or probably means something else. */
  readonly isDoubtful: boolean;
}

/** Fewer doubtful squares than this are slips. */
const MANY_DOUBTFUL = 3;
/** In characters: room for the largest area, written in words. */
const LONGEST_TEXT = 200_000;
/** With more than this, a text is prose and no map. */
const MOST_SYMBOLS = 60;
/** What other games and people mostly mean. The first match counts. */
const USUAL: Readonly<Partial<Record<Char, string>>> = {
  '@': 'S s A P p h 🙂 😀 🧙 🐭 🚶 🤖',
  '>': 'E e G B F Z < 🏁 🚩 🎯 🧀 ⭐ end finish',
  '#': 'x + - | = * % █ ▓ ■ ⬛ 🧱 🟫 1 stone brick block',
  '.': '0 _ , ` : ░ □ ⬜ 🟩 path road dirt sand open space blank',
  '~': 'w ≈ 🌊 🟦 💧 sea lake river',
  T: '♣ 🌲 🌳 forest',
  M: '^ m ▲ ⛰ 🏔',
  k: 'K 🔑 🗝',
  d: '🚪',
  o: '$ 🪨 📦 box crate',
  W: '🐺',
};
/** That format has outer darkness and water, which cannot be entered, and two more kinds of ground. */
const MOVING_AI: Readonly<Record<string, Char>> = { '@': '#', O: '#', T: 'T', W: '~', G: '.', S: '.' };

function usualPiece(symbol: string): Char | undefined {
  const isWord = charactersOf(symbol).length > 1;
  const wanted = isWord ? symbol.toLowerCase() : symbol;
  const usual = Object.entries(USUAL).find(([, symbols]) => symbols.split(' ').includes(wanted))?.[0];
  return (isWord ? pieceNamed(symbol) : undefined) ?? (usual as Char | undefined);
}

/** For a piece that is used as no quest would use it. */
function likelierPiece(
  piece: Char,
  { count, edgeShare }: SymbolCount,
  squares: number,
  isBroken: boolean,
): Char | undefined {
  if (isHero(piece) && count > 2) return '#';
  if (piece === GROUND || count < 6) return undefined;
  const kind = kindOf(piece);
  const isMany = count > squares / 5;
  if (edgeShare > 0.5 && (kind === 'passage' || (isBroken && !isSolid(piece)))) return '#';
  if (!isBroken) return undefined;
  if (kind === 'passage' && isMany) return '#';
  return (kind === 'monster' || kind === 'boulder') && (isMany || count > LIMITS.monsters) ? GROUND : undefined;
}

/** Every symbol of the maps, the commonest first. Empty for a text that is past a limit, or is no map at all. */
export function guessSymbols(text: string, { quest, layout }: ReadResult): SymbolGuess[] {
  if (text.length > LONGEST_TEXT || layout.areas.some(({ rows }) => rows.length === 0)) return [];
  const legend = layout.legend?.pieces ?? NO_LEGEND;
  const counts = countSymbols(text, layout).filter(
    ({ symbol }) => symbol.length <= MAX_SYMBOL_LENGTH && safeText(symbol) === symbol,
  );
  if (counts.length > MOST_SYMBOLS) return [];
  const squares = counts.reduce((sum, { count }) => sum + count, 0);
  const isMovingAi = !quest && MOVING_AI_HEADER.test(text);
  const all = counts.map((counted) => {
    const { symbol, count, edgeShare } = counted;
    const named = symbol === BLANK ? blankPiece(legend) : pieceFor(legend, symbol);
    const piece = named ?? (isChar(symbol) ? symbol : undefined);
    let guess = isMovingAi && !named && isChar(MOVING_AI[symbol] ?? '') ? MOVING_AI[symbol] : undefined;
    if (!named && piece) guess ??= likelierPiece(piece, counted, squares, !quest);
    if (!piece && /^\d$/.test(symbol) && count > 1 && edgeShare > 0.8) guess ??= '#';
    if (!piece) guess ??= usualPiece(symbol);
    // A map has one hero and few goals, so a symbol that is used often is something else.
    if (guess && ((isHero(guess) && count > 1) || (isGoal(guess) && count > 4))) guess = undefined;
    return { ...counted, piece, guess, isNamed: named !== undefined, isDoubtful: !piece || guess !== undefined };
  });
  // Where the reader has found a hero and nothing unknown, whatever is no piece is a frame or a separator.
  const read = [...new Set(layout.areas.flatMap(({ rows }) => rows).join(''))];
  const listed = read.every(isChar) && read.some(isHero) ? all.filter(({ piece }) => piece) : all;

  const has = (wanted: (char: Char) => boolean): boolean =>
    listed.some(({ guess, piece, count }) => count > 0 && wanted(guess ?? piece ?? '~'));
  for (const [wanted, meant] of [[isHero, '@'] as const, [isGoal, '>'] as const]) {
    if (has(wanted)) continue;
    const free = listed
      .filter(({ count, guess, isNamed }) => count === 1 && !guess && !isNamed)
      .sort((a, b) => (a.symbol < b.symbol ? -1 : 1));
    const found = free.find(({ symbol }) => usualPiece(symbol) === meant) ?? free.find(({ piece }) => !piece);
    if (found) Object.assign(found, { guess: meant, isDoubtful: true });
  }
  const wallOf = listed.find(({ edgeShare }) => edgeShare > 0.8)?.symbol;
  return listed.map(({ isNamed, ...each }) => {
    const byPlace = each.edgeShare > 0.7 ? '#' : GROUND;
    // Where the walls are zeros, the ones are ground.
    const isSwapped =
      each.symbol === '1' && wallOf === '0' && listed.some(({ symbol, guess }) => symbol === '0' && guess === '#');
    return { ...each, guess: isSwapped ? GROUND : (each.guess ?? each.piece ?? byPlace) };
  });
}

/** Whether the map seems to be drawn in other characters than ours, and not only mistyped. */
export function seemsForeign(guesses: readonly SymbolGuess[]): boolean {
  const squares = guesses.reduce((sum, { count, isDoubtful }) => sum + (isDoubtful ? count : 0), 0);
  const hasEnds = [isHero, isGoal].every((wanted) => guesses.some(({ piece }) => piece && wanted(piece)));
  return squares >= (hasEnds ? MANY_DOUBTFUL : 1);
}

/** The file's legend, with the guesses that would change something added to it. */
function guessedLegend(guesses: readonly SymbolGuess[], legend: Legend = NO_LEGEND): Legend {
  const changes = guesses.filter(({ guess, piece }) => guess !== piece);
  return new Map([...legend, ...changes.map(({ symbol, guess }): [string, Char] => [symbol, guess])]);
}

/** A note with the line to add, if the map seems to be in other characters than ours. */
export function suggestLegend(text: string, read: ReadResult): Problem[] {
  const guesses = guessSymbols(text, read);
  if (!seemsForeign(guesses) || guesses.every(({ guess, piece }) => guess === piece)) return [];
  const { legend, areas } = read.layout;
  const line = [...(legend?.comments.keys() ?? [])][0] ?? areas[0]?.rowLines[0] ?? null;
  const how = legend ? 'make this the legend' : 'add this line above the map';
  const message = `If the map has characters of its own, ${how}, and correct any wrong guess: ${writeLegend(guessedLegend(guesses, legend?.pieces))}`;
  return [{ severity: 'note', line, column: null, message }];
}

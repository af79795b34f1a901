import { isObject } from '../game/attempt.ts';
import type { Game } from '../game/game.ts';
import { type StarLimits, starsFor } from '../quest/stars.ts';
import { formatItem, parseOrNull } from './item-format.ts';
import type { LocalStore } from './local-store.ts';

export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly fewest: number | null;
}

export interface Result {
  readonly unassisted: Tally;
  readonly assisted: Tally;
  /** The fewest turns of a win with no help but undo, which is what earns a stage its third star. */
  readonly unhinted: number | null;
  /** Set once a quest that has the Ring has been won without putting it on. */
  readonly withoutRing?: true;
  /** A daily's par, once the calendar has worked it out. */
  readonly par?: number;
  /** The latest games that were counted, each with the figure that it added to. */
  readonly games?: readonly CountedGame[];
}

type Kind = 'unassisted' | 'assisted';
type CountedGame = readonly [key: string, kind: Kind, figure: 'wins' | 'losses'];

/** A game is remembered until this many more of the same quest have ended. */
const GAMES_REMEMBERED = 100;

export const RESULT_PREFIX = 'result:';
const NONE: Tally = { wins: 0, losses: 0, fewest: null };

const isTurns = (value: unknown): boolean => value === null || Number.isInteger(value);
const isTally = (tally: unknown): boolean =>
  isObject(tally) && Number.isInteger(tally.wins) && Number.isInteger(tally.losses) && isTurns(tally.fewest);

const isCountedGame = (game: unknown): boolean =>
  Array.isArray(game) && ['unassisted', 'assisted'].includes(game[1]) && ['wins', 'losses'].includes(game[2]);

export function isResult(item: Record<string, unknown>): item is Record<string, unknown> & Result {
  const { unassisted, assisted, unhinted, games = [] } = item;
  const listed = Array.isArray(games) && games.every(isCountedGame);
  return isTally(unassisted) && isTally(assisted) && isTurns(unhinted) && listed;
}

function fewer(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.min(a, b);
}

export function resultOf(store: LocalStore, name: string): Result {
  return store.read(RESULT_PREFIX + name, isResult) ?? { unassisted: NONE, assisted: NONE, unhinted: null };
}

export function resultNames(store: LocalStore): string[] {
  return store.keys(RESULT_PREFIX).map((key) => key.slice(RESULT_PREFIX.length));
}

export function bestTurns({ unassisted, assisted }: Result): number | null {
  return fewer(unassisted.fewest, assisted.fewest);
}

function withOneMore(result: Result, [, kind, figure]: CountedGame, change: 1 | -1): Result {
  return { ...result, [kind]: { ...result[kind], [figure]: Math.max(0, result[kind][figure] + change) } };
}

/** A game has one result, however often it is undone: its first win, or else its first loss. */
function withGame(result: Result, game: CountedGame): Result {
  const { games = [] } = result;
  const earlier = games.find(([key]) => key === game[0]);
  if (earlier && (earlier[2] === 'wins' || game[2] === 'losses')) return result;
  const others = earlier ? withOneMore(result, earlier, -1) : result;
  const latest = [...games.filter((each) => each !== earlier), game].slice(-GAMES_REMEMBERED);
  return { ...withOneMore(others, game, 1), games: latest };
}

/** Whether a game's quest has the Ring, and the hero has not put it on. */
export function sparedRing({ quest, state }: Game): boolean {
  return quest.ring > 0 && state.ring.uses === quest.ring;
}

/** Nothing is stored for a quest that has not been won. */
export function notePar(store: LocalStore, name: string, par: number): void {
  const result = resultOf(store, name);
  if (bestTurns(result) !== null)
    store.write(RESULT_PREFIX + name, { ...result, par }, isResult, { merge: mergeResults });
}

/** The most stars that any of a result's wins has earned. */
export function starsOf(result: Result, limits: StarLimits): number {
  const best = bestTurns(result);
  if (best === null) return 0;
  return Math.max(
    starsFor(limits, best, true),
    result.unhinted === null ? 0 : starsFor(limits, result.unhinted, false),
  );
}

/** Counts a game that has just been won or lost. Any of its wins may set a record. */
export function addResult(store: LocalStore, name: string, game: Game): void {
  const kind = game.assists.size > 0 ? 'assisted' : 'unassisted';
  const won = game.state.status === 'won';
  const before = resultOf(store, name);
  const result = game.key === null ? before : withGame(before, [game.key, kind, won ? 'wins' : 'losses']);
  // A cheat's one turn would be a record that no honest game could touch.
  const turns = won && !game.assists.has('cheat') ? game.position.turn : null;
  const tally = { ...result[kind], fewest: fewer(result[kind].fewest, turns) };
  const unhinted = fewer(result.unhinted, game.hinted ? null : turns);
  const withoutRing = result.withoutRing ?? ((turns !== null && sparedRing(game)) || undefined);
  store.write(RESULT_PREFIX + name, { ...result, [kind]: tally, unhinted, withoutRing }, isResult, {
    merge: mergeResults,
  });
}

/**
 * The better of two stored copies in every figure, so that importing a file twice counts nothing twice. Null if either
 * cannot be read.
 */
export function mergeResults(first: string, second: string): string | null {
  const [a, b] = [first, second].map((raw) => parseOrNull<Result>(raw, isResult));
  if (!a || !b) return null;
  const merge = (x: Tally, y: Tally): Tally => ({
    wins: Math.max(x.wins, y.wins),
    losses: Math.max(x.losses, y.losses),
    fewest: fewer(x.fewest, y.fewest),
  });
  const games = new Map<string, CountedGame>();
  for (const game of [...(a.games ?? []), ...(b.games ?? [])]) {
    if (games.get(game[0])?.[2] !== 'wins') games.set(game[0], game);
  }
  return formatItem({
    unassisted: merge(a.unassisted, b.unassisted),
    assisted: merge(a.assisted, b.assisted),
    unhinted: fewer(a.unhinted, b.unhinted),
    withoutRing: a.withoutRing ?? b.withoutRing,
    par: a.par ?? b.par,
    games: games.size > 0 ? [...games.values()].slice(-GAMES_REMEMBERED) : undefined,
  });
}

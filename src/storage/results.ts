import { isObject } from '../game/attempt.ts';
import type { Game } from '../game/game.ts';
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
}

export const RESULT_PREFIX = 'result:';
const NONE: Tally = { wins: 0, losses: 0, fewest: null };

const isTurns = (value: unknown): boolean => value === null || Number.isInteger(value);
const isTally = (tally: unknown): boolean =>
  isObject(tally) && Number.isInteger(tally.wins) && Number.isInteger(tally.losses) && isTurns(tally.fewest);

export function isResult(item: Record<string, unknown>): item is Record<string, unknown> & Result {
  return isTally(item.unassisted) && isTally(item.assisted) && isTurns(item.unhinted);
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

/** Whether the game had any help but undo. */
export function wasHinted(game: Game): boolean {
  return [...game.assists].some((assist) => assist !== 'undo');
}

/** Counts a game that has just been won or lost. */
export function addResult(store: LocalStore, name: string, game: Game): void {
  const result = resultOf(store, name);
  const kind = game.assists.size > 0 ? 'assisted' : 'unassisted';
  const { wins, losses, fewest } = result[kind];
  const won = game.state.status === 'won';
  // A cheat's one turn would be a record that no honest game could touch.
  const turns = won && !game.assists.has('cheat') ? game.position.turn : null;
  const tally = { wins: wins + Number(won), losses: losses + Number(!won), fewest: fewer(fewest, turns) };
  const unhinted = fewer(result.unhinted, wasHinted(game) ? null : turns);
  store.write(RESULT_PREFIX + name, { ...result, [kind]: tally, unhinted }, isResult);
}

/** The better of two copies in every figure, so that importing a file twice counts nothing twice. */
export function mergeResults(a: Result, b: Result): Result {
  const merge = (x: Tally, y: Tally): Tally => ({
    wins: Math.max(x.wins, y.wins),
    losses: Math.max(x.losses, y.losses),
    fewest: fewer(x.fewest, y.fewest),
  });
  return {
    unassisted: merge(a.unassisted, b.unassisted),
    assisted: merge(a.assisted, b.assisted),
    unhinted: fewer(a.unhinted, b.unhinted),
  };
}

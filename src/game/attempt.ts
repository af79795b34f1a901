// One game as plain data: what records and saves both hold.
import type { NamedAction } from '../engine/actions.ts';
import { LIMITS } from '../engine/quest.ts';
import { InputError } from '../quest/input-error.ts';
import type { LoadedQuest, QuestRef } from '../quest/load.ts';
import { ASSISTS, type Assist, Game } from './game.ts';

export interface Attempt {
  readonly seed: string;
  /** One character for each action. */
  readonly moves: string;
  readonly assists: readonly Assist[];
}

export interface KeyedAttempt extends Attempt {
  readonly key: string | null;
}

/** The steps are laid out as on a numeric keypad. Stored games depend on these, so they never change. */
const LETTERS = {
  nw: '7',
  n: '8',
  ne: '9',
  w: '4',
  wait: '5',
  ring: 'R',
  e: '6',
  sw: '1',
  s: '2',
  se: '3',
  quit: 'q',
  'cheat-win': 'W',
  'cheat-orc': 'O',
  'cheat-nazgul': 'N',
} as const satisfies Record<NamedAction, string>;

const ACTIONS = new Map<string, NamedAction>(
  Object.entries(LETTERS).map(([action, letter]) => [letter, action as NamedAction]),
);

export function encodeMoves(actions: readonly NamedAction[]): string {
  return actions.map((action) => LETTERS[action]).join('');
}

export function attemptOf(game: Game, length: number = game.actions.length): Attempt {
  return { seed: game.seed, moves: encodeMoves(game.actions.slice(0, length)), assists: [...game.assists] };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isQuestRef(value: unknown): value is QuestRef {
  return isObject(value) && typeof ('text' in value ? value.text : value.id) === 'string';
}

export function isAttempt(value: unknown): value is Attempt {
  return (
    isObject(value) &&
    typeof value.seed === 'string' &&
    typeof value.moves === 'string' &&
    Array.isArray(value.assists) &&
    value.assists.every((assist) => ASSISTS.includes(assist))
  );
}

/** Hears how much of some long work is done. It may return a promise, to pause the work, and reject it, to end it. */
export type OnProgress = (fraction: number) => Promise<void> | undefined;

function playLetter(game: Game, letter: string): void {
  const action = ACTIONS.get(letter);
  if (!action || game.act(action)) {
    throw new InputError(`The game has been altered: its action number ${game.cursor + 1} cannot be played.`);
  }
}

/** Plays an attempt that is too short to need a pause. */
export function playShortAttempt(loaded: LoadedQuest, { seed, moves, assists, key }: KeyedAttempt): Game {
  const game = new Game(loaded, seed, key);
  for (const letter of moves) playLetter(game, letter);
  for (const assist of assists) game.assists.add(assist);
  return game;
}

/** Plays an attempt to its end. All or nothing: one action that the rules refuse rejects with an InputError. */
export async function playAttempt(
  loaded: LoadedQuest,
  { seed, moves, assists }: Attempt,
  key: string | null,
  onProgress?: OnProgress,
): Promise<Game> {
  if (moves.replace(/q$/, '').length > LIMITS.turns) {
    throw new InputError(`The game is longer than the limit of ${LIMITS.turns.toLocaleString('en')} turns.`);
  }
  const game = new Game(loaded, seed, key);
  for (const letter of moves) {
    playLetter(game, letter);
    const pause = onProgress?.(game.cursor / moves.length);
    if (pause) await pause;
  }
  for (const assist of assists) game.assists.add(assist);
  return game;
}

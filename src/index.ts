// The library: the game's rules and solver, with no Phaser and no DOM. docs/library.md describes it.
import type { Quest } from './engine/quest.ts';
import type { LibraryGame, Odds, SeedOptions, Solution } from './game/api.ts';
import { Game } from './game/game.ts';
import { findQuest } from './library/find-quest.ts';
import { libraryGame } from './library/library-game.ts';
import { odds as findOdds } from './solver/odds.ts';
import { solve as findSolution } from './solver/solve.ts';
import { randomId } from './storage/random-id.ts';

export type * from './game/api.ts';

function chooseSeed(quest: Quest, options: SeedOptions): string {
  // `newGame(quest, 'abc')` would otherwise play a random seed without a word.
  const seed = typeof options === 'object' ? (options?.seed ?? quest.seed ?? randomId()) : null;
  if (typeof seed !== 'string' && typeof seed !== 'number') {
    throw new TypeError('Give the seed as a text or a number, in an object: { seed: "abc" }.');
  }
  return String(seed);
}

/** Begins a built-in id or a quest's text. Throws the reader's message if it is neither. */
export function newGame(quest: string, options: SeedOptions = {}): LibraryGame {
  const loaded = findQuest(quest);
  return libraryGame(new Game(loaded, chooseSeed(loaded.quest, options)));
}

/** Finds a shortest win under a seed, or proves that there is none. */
export function solve(quest: string, options: SeedOptions = {}): Solution {
  const loaded = findQuest(quest);
  const seed = chooseSeed(loaded.quest, options);
  return { ...findSolution(loaded.quest, seed), seed };
}

/** The chance of winning with best play and no sight of the dice. */
export function odds(quest: string): Odds {
  return findOdds(findQuest(quest).quest);
}

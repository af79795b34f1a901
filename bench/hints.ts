// The solver's time for a hint, from the start and after wrong moves, in every built-in quest and a fortnight of dailies.
import { type Move, movesOf } from '../src/engine/actions.ts';
import { Dice } from '../src/engine/dice.ts';
import { advance, openingPosition } from '../src/engine/position.ts';
import type { Quest } from '../src/engine/quest.ts';
import { daily } from '../src/generator/daily.ts';
import { STAGES } from '../src/quest/campaign.ts';
import { CLASSICS } from '../src/quest/classics.ts';
import { mustRead } from '../src/quest/read.ts';
import { writeQuest } from '../src/quest/write.ts';
import { hint } from '../src/solver/hint.ts';
import { cpuTime, median, type Row } from './row.ts';

export const HINT_TARGET_MS = 200;
const MOVE_COUNTS = [0, 2, 5, 9, 14, 25, 60];
const GAMES = 4 * MOVE_COUNTS.length;
/** A week of each series. */
const DATES = ['2026-12-', '2027-01-'].flatMap((month) => [11, 12, 13, 14, 15, 16, 17].map((day) => month + day));

export interface TimedHint {
  readonly id: string;
  /** The built-in id, or a daily's text. */
  readonly source: string;
  readonly seed: string;
  readonly moves: readonly Move[];
  readonly time: number;
}

/** Up to `length` random moves, none of which ends the game. */
function randomMoves(quest: Quest, seed: string, length: number, moveDice: Dice): Move[] {
  const dice = new Dice(seed);
  const moves: Move[] = [];
  let position = openingPosition(quest, dice);
  while (moves.length < length) {
    const choices = movesOf(quest).flatMap((move) => {
      const result = advance(quest, dice, position, move);
      return !result.refusal && result.position.state.status === 'playing' ? [{ move, next: result.position }] : [];
    });
    const chosen = choices[moveDice.pick(moves.length, choices.length)];
    if (!chosen) break;
    moves.push(chosen.move);
    position = chosen.next;
  }
  return moves;
}

/** Each is the first hint of its game, with nothing worked out beforehand. */
function timeHints(id: string, text: string, source: string): TimedHint[] {
  return Array.from({ length: GAMES }, (_, game) => {
    const quest = mustRead(text);
    const seed = quest.seed ?? `bench-${game}`;
    const length = MOVE_COUNTS[game % MOVE_COUNTS.length] as number;
    const moves = randomMoves(quest, seed, length, new Dice(`wander-${game}`));
    return { id, source, seed, moves, time: cpuTime(() => hint(quest, seed, moves)) };
  });
}

let timed: TimedHint[] | undefined;

/** The slowest first. */
export function timedHints(): readonly TimedHint[] {
  timed ??= [
    ...[...CLASSICS, ...STAGES].flatMap(({ id, text }) => timeHints(id, text, id)),
    ...DATES.flatMap((date) => {
      const text = writeQuest(daily(date).quest);
      return timeHints(`daily-${date}`, text, text);
    }),
  ].sort((a, b) => b.time - a.time);
  return timed;
}

export async function benchHints(): Promise<Row[]> {
  const groups = {
    'Classic Middle Earth': /^middle-earth$/,
    'the other classics': /^(fountain|middle-earth-)/,
    'the campaign': /^road-/,
    dailies: /^daily-/,
  };
  return Object.entries(groups).map(([group, pattern]) => {
    const hints = timedHints().filter(({ id }) => pattern.test(id));
    const { id, time } = hints[0] as TimedHint;
    return {
      what: `The solver’s time for a hint after wrong moves, in ${group}`,
      ours: `${time.toFixed(0)} ms at the slowest (${id})`,
      beside: `the median of ${hints.length} positions, ${median(hints.map((each) => each.time)).toFixed(1)} ms`,
      target: `${HINT_TARGET_MS} ms or less`,
      met: time <= HINT_TARGET_MS,
    };
  });
}

// What a move would lead to. It plays the move under every fall of the dice and never sees the game's own.
import type { Move } from './actions.ts';
import { firstChoice } from './dice.ts';
import { firstStepOf, type Refusal } from './events.ts';
import { everyPick } from './every-pick.ts';
import { type MonsterKind, monsterTraits } from './pieces.ts';
import type { Quest } from './quest.ts';
import { type Snag, snagsOf } from './snags.ts';
import { type Place, type Square, sameSquare } from './squares.ts';
import type { State, Status } from './state.ts';
import { type Outcome, step } from './turn.ts';

// Beyond either limit the dice are not tried, and all that they could change is unknown.
/** The ways that the dice can fall, times the monsters that each way moves. */
const MAX_MONSTER_MOVES = 6000;
/** A teleporter lists all its landings for each one that is tried. */
const MAX_HERO_CHOICES = 400;

export type Certainty = 'yes' | 'no' | 'maybe';

export interface MonsterForecast {
  /** Its index in the state's monsters. */
  readonly monster: number;
  readonly kind: MonsterKind;
  readonly from: Square;
  /** Every square that it may end on, its own if it may stay. One square is a certainty, and none means unknown. */
  readonly squares: readonly Square[];
  /** Its own dice decide, and no omen shows them. */
  readonly isRandom: boolean;
  /** What holds it, if it is sure to stay and would rather not. */
  readonly snag: Snag | null;
}

export interface Forecast {
  readonly refusal: null;
  /** The square that the hero steps onto or waits on. */
  readonly target: Square;
  /** Where the hero ends the turn. Null if the dice decide. */
  readonly landing: Place | null;
  /** The move is sure to win. */
  readonly wins: boolean;
  readonly caught: Certainty;
  /** Those of the hero's area, in turn order. None if the hero is sure to win or to leave, since they get no move. */
  readonly monsters: readonly MonsterForecast[];
}

type Turn = Extract<Outcome, { refusal: null }>;

/** Every way that the turn can go, or null if there are too many. */
function everyTurn(quest: Quest, state: State, move: Move): Turn[] | null {
  const turns: Turn[] = [];
  const leastChance = state.monsters.length / MAX_MONSTER_MOVES;
  // With omens, the monsters roll only for their next omens, which change nothing in this turn.
  const outcomes = everyPick((pick) => step(quest, state, move, pick, quest.omens ? firstChoice : pick));
  for (const [outcome, chance] of outcomes) {
    // The chances add up to 1, so this bounds their number, and mostly does so at the first.
    if (chance < leastChance) return null;
    if (!outcome.refusal) turns.push(outcome);
  }
  return turns;
}

function certaintyOf(turns: readonly Turn[], status: Status): Certainty {
  const count = turns.filter(({ state }) => state.status === status).length;
  return count === 0 ? 'no' : count === turns.length ? 'yes' : 'maybe';
}

function squaresOf(turns: readonly Turn[], monster: number, from: Square): Square[] {
  const squares = new Map<string, Square>();
  for (const { events } of turns) {
    let { row, col } = from;
    for (const event of events) {
      if (event.type === 'monster-moved' && event.monster === monster) ({ row, col } = event.to);
    }
    squares.set(`${row},${col}`, { row, col });
  }
  return [...squares.values()];
}

/** `after` is any one of the states that the turn may end in. */
function forecastMonsters(quest: Quest, state: State, turns: readonly Turn[], after: State | null): MonsterForecast[] {
  const snags = after && snagsOf(quest, after);
  return state.monsters.flatMap(({ kind, area, row, col, omen }, monster) => {
    if (area !== state.hero.area) return [];
    const from = { row, col };
    const squares = squaresOf(turns, monster, from);
    const stays = squares.length === 1 && sameSquare(squares[0] as Square, from);
    const isRandom = squares.length !== 1 && monsterTraits(kind).rollsDice && !omen;
    return { monster, kind, from, squares, isRandom, snag: (stays && snags?.get(monster)) || null };
  });
}

export function forecast(quest: Quest, state: State, move: Move): Forecast | { readonly refusal: Refusal } {
  let heroChoices = 1;
  const heroPick = (choices: number): number => {
    heroChoices *= choices;
    return 0;
  };
  const sample = step(quest, state, move, heroPick, firstChoice);
  if (sample.refusal) return sample;
  const { row, col } = firstStepOf(sample.events) ?? state.hero;
  const landing = heroChoices > 1 ? null : sample.state.hero;
  const turns = heroChoices > MAX_HERO_CHOICES ? null : everyTurn(quest, state, move);
  // Even with too many turns to try, a hero who rolls nothing has won or not before any monster rolls.
  const wins = turns ? certaintyOf(turns, 'won') === 'yes' : landing !== null && sample.state.status === 'won';
  const monstersMove = !wins && sample.state.hero.area === state.hero.area;
  const isAlone = !state.monsters.some(({ area }) => area === sample.state.hero.area);
  return {
    refusal: null,
    target: { row, col },
    landing,
    wins,
    caught: turns ? certaintyOf(turns, 'lost') : isAlone ? 'no' : 'maybe',
    monsters: monstersMove ? forecastMonsters(quest, state, turns ?? [], landing && sample.state) : [],
  };
}

// What a move would lead to. It plays the move under every fall of the dice and never sees the game's own.
import type { Move } from './actions.ts';
import { firstChoice } from './dice.ts';
import { canCatch } from './endings.ts';
import { endingOf, firstStepOf, type GameEvent, type Refusal } from './events.ts';
import { everyPick } from './every-pick.ts';
import { movesByDice } from './monster-choices.ts';
import type { MonsterKind } from './pieces.ts';
import type { Quest } from './quest.ts';
import { type Snag, snagsOf } from './snags.ts';
import { type Place, type Square, sameSquare } from './squares.ts';
import { isRingOn, type State, type Status, withChanges } from './state.ts';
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
  /** It is sure to fall into a pit. */
  readonly falls: boolean;
  /** What holds it, if it is sure to stay and would rather not. */
  readonly snag: Snag | null;
}

export interface BoulderForecast {
  readonly from: Square;
  readonly to: Square;
  /** `to` is a pit. */
  readonly falls: boolean;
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
  /** Those of the hero's area, in turn order. None if the hero is sure to reach a goal or to leave. */
  readonly monsters: readonly MonsterForecast[];
  /** The boulder that the step pushes. */
  readonly boulder: BoulderForecast | null;
  /** Whether the gates of the hero's area end the turn open. Null if they end as they began, or the dice decide. */
  readonly gatesOpen: boolean | null;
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

function isSureToFall(turns: readonly Turn[], monster: number): boolean {
  const isFall = (event: GameEvent): boolean => event.type === 'monster-fell' && event.monster === monster;
  return turns.length > 0 && turns.every(({ events }) => events.some(isFall));
}

/** `after` is any one of the states that the turn may end in, with the Ring as it was while the monsters moved. */
function forecastMonsters(
  quest: Quest,
  state: State,
  turns: readonly Turn[],
  after: State,
  isLandingSure: boolean,
): MonsterForecast[] {
  const snags = isLandingSure ? snagsOf(quest, after) : null;
  return state.monsters.flatMap((each, monster) => {
    const { kind, area, row, col, omen } = each;
    if (area !== state.hero.area) return [];
    const from = { row, col };
    const squares = squaresOf(turns, monster, from);
    const stays = squares.length === 1 && sameSquare(squares[0] as Square, from);
    const isRandom = squares.length !== 1 && movesByDice(after, each) && !omen;
    const snag = (stays && snags?.get(monster)) || null;
    return { monster, kind, from, squares, isRandom, falls: isSureToFall(turns, monster), snag };
  });
}

function forecastBoulder(events: readonly GameEvent[]): BoulderForecast | null {
  const push = events.find((event) => event.type === 'boulder-pushed');
  if (!push) return null;
  const { from, to } = push;
  const falls = events.some(({ type }) => type === 'boulder-fell');
  return { from: { row: from.row, col: from.col }, to: { row: to.row, col: to.col }, falls };
}

function forecastGates(area: number, turns: readonly Turn[]): boolean | null {
  const [first = null, ...others] = turns.map(({ events }) => {
    const changes = events.flatMap((event) => (event.type === 'gates-moved' && event.area === area ? event.open : []));
    // They open and shut by turns, so an even number of changes is none.
    return changes.length % 2 === 1 ? changes[0] : null;
  });
  return others.every((other) => other === first) ? first : null;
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
  const ending = endingOf(sample.events);
  // Nobody can stand in the way of a monster's step onto its goal, so that win needs no luck.
  const monsterWins = ending?.status === 'won' && ending.by !== undefined;
  // Even with too many turns to try, a hero who rolls nothing has won or not before any monster rolls.
  const wins = monsterWins || (turns ? certaintyOf(turns, 'won') === 'yes' : !!landing && ending?.status === 'won');
  const monstersMove = (monsterWins || !wins) && sample.state.hero.area === state.hero.area;
  // The Ring wears off only after the monsters have moved.
  const after = isRingOn(sample.state) ? sample.state : withChanges(sample.state, { ring: state.ring });
  const isSafe = wins || !state.monsters.some((monster) => canCatch(after, monster));
  return {
    refusal: null,
    target: { row, col },
    landing,
    wins,
    caught: turns ? certaintyOf(turns, 'lost') : isSafe ? 'no' : 'maybe',
    monsters: monstersMove ? forecastMonsters(quest, state, turns ?? [], after, landing !== null) : [],
    boulder: forecastBoulder(sample.events),
    gatesOpen: forecastGates(state.hero.area, turns ?? []),
  };
}

// Events and refusals as the sentences that the page and the terminal both show.
import { NAMED_ACTIONS } from '../engine/actions.ts';
import { type Ending, endingOf, type GameEvent, type Refusal } from '../engine/events.ts';
import { BOULDER, type Char, isHero, MONSTER_CHARS, type MonsterKind, PIECES, traitsOf } from '../engine/pieces.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { directionTo } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import { tellGatesMove } from './gates.ts';
import { areaPhrase, capital, count, DIRECTION_NAMES, sentences, theMonster } from './names.ts';
import { tellRingCount, tellSeenBeside } from './ring.ts';

type GatesMoved = Extract<GameEvent, { type: 'gates-moved' }>;

/** A turn's events, and the state that they led to. */
export interface PlayedTurn {
  readonly quest: Quest;
  readonly state: State;
  readonly events: readonly GameEvent[];
}

const CAPTURES: Readonly<Record<MonsterKind, string>> = {
  nazgul: 'The Nazgûl rises beside you, and its cold blade falls.',
  orc: 'The orc draws its bow, and its arrow strikes home.',
  warg: 'The warg springs, and its jaws close.',
  rider: 'The Black Rider leans from the saddle, and seizes you.',
  gollum: 'Gollum leaps, and his long fingers close on your throat.',
};

const NOT_ALLOWED: Readonly<Record<Extract<Refusal, { reason: 'not-allowed' }>['what'], string>> = {
  wait: 'Waiting is not allowed in this quest.',
  'no-ring': 'You cannot put on the Ring in this quest.',
  'ring-spent': 'The Ring has no uses left.',
  'ring-on': 'You are already wearing the Ring.',
  cheats: 'Cheats are not allowed in this quest.',
  'turn-limit': `A game cannot go past the limit of ${count(LIMITS.turns, 'turn')}.`,
  'cheat-win': 'That cheat needs Mount Doom or a way onward in this area.',
  'cheat-orc': 'That cheat needs an orc in this area, and an empty square beside you.',
  'cheat-nazgul': 'That cheat needs a Nazgûl in this area, and an empty square beside you.',
};

export function introOf(quest: Quest): string {
  return quest.intro ?? 'Find your way to the goal, and never end a turn beside a monster.';
}

/** "You have", or the monster that won the quest for the hero. */
function whoHasWon(by: number | undefined, events: readonly GameEvent[]): string {
  const move = events.filter((event) => event.type === 'monster-moved').find(({ monster }) => monster === by);
  return move ? `${capital(theMonster(move.kind))} has` : 'You have';
}

function tellEnding(quest: Quest, ending: Ending, events: readonly GameEvent[]): string {
  switch (ending.status) {
    case 'won':
      return quest.won ?? `Congratulations! ${whoHasWon(ending.by, events)} reached ${PIECES[ending.goal].phrase}.`;
    case 'lost':
      return `${ending.caughtBy.map((kind) => CAPTURES[kind]).join(' ')} The quest is lost.`;
    case 'quit':
      return quest.quit ?? 'You leave the quest. Goodbye.';
  }
}

function tellHeroMove(quest: Quest, { how, from, to }: Extract<GameEvent, { type: 'hero-moved' }>): string {
  switch (how) {
    case 'walked':
      return `You step ${DIRECTION_NAMES[directionTo(from, to) ?? 'n']}.`;
    case 'teleported':
      return 'The air folds around you. You have been teleported!';
    case 'passed': {
      if (from.area === to.area) return 'You follow the passage to its other end.';
      return `You enter ${areaPhrase(quest.areas[to.area]?.name ?? '')}.`;
    }
    case 'cheated':
      return '';
  }
}

/** Gates can move several times in a turn, and the last of those events speaks for them all. */
function tellGates(quest: Quest, event: GatesMoved, events: readonly GameEvent[]): string {
  const moves = events.filter(({ type }) => type === 'gates-moved');
  const hasLeft = events.some((each) => each.type === 'hero-moved' && each.to.area !== event.area);
  if (event !== moves.at(-1) || hasLeft) return '';
  return `${capital(tellGatesMove(quest, event.area, event.open, moves.length))}.`;
}

/** A `deed` is what the hero did, and a later one takes an earlier one's place. Every `result` is told. */
function tellEvent(quest: Quest, event: GameEvent, events: readonly GameEvent[]): { deed?: string; result?: string } {
  switch (event.type) {
    case 'hero-moved':
      return { deed: tellHeroMove(quest, event) };
    case 'waited':
      return { deed: 'You wait.' };
    case 'ring-put-on':
      return { deed: 'You put on the Ring, and vanish.' };
    case 'crushed':
      return { deed: 'You crush a bush underfoot.' };
    case 'picked-up':
      return { deed: 'You pick up a key.' };
    case 'unlocked':
      return { deed: 'The key turns, and the door swings open.' };
    case 'fizzled':
      return { deed: 'The teleporter sputters: it has nowhere to send you.' };
    case 'boulder-pushed':
      return { deed: `You push the boulder ${DIRECTION_NAMES[directionTo(event.from, event.to) ?? 'n']}.` };
    case 'boulder-fell':
      return { result: 'It drops into the pit, and fills it.' };
    case 'monster-fell':
      return { result: `${capital(PIECES[MONSTER_CHARS[event.kind]].phrase)} falls into a pit, and fills it.` };
    case 'gates-moved':
      return { result: tellGates(quest, event, events) };
    case 'ring-wore-off':
      return { result: 'The Ring slips off, and you are seen again.' };
    case 'monster-moved':
    case 'ended':
      return {};
  }
}

/** What happened in a turn. An ending is told alone. Before the first turn, the introduction. */
export function tell(quest: Quest, events: readonly GameEvent[]): string {
  const ending = endingOf(events);
  if (ending) return tellEnding(quest, ending, events);
  const told = events.map((event) => tellEvent(quest, event, events));
  const deed = told.findLast((each) => each.deed)?.deed;
  return sentences(deed, ...told.map(({ result }) => result)) || introOf(quest);
}

/** A turn's whole message: what happened, and how that leaves a hero who wears the Ring or has just lost it. */
export function tellTurn({ quest, state, events }: PlayedTurn): string {
  if (state.status !== 'playing') return tell(quest, events);
  const woreOff = events.some(({ type }) => type === 'ring-wore-off');
  return sentences(tell(quest, events), woreOff ? tellSeenBeside(quest, state) : tellRingCount(state));
}

/** Whether a turn's message says more than a player who can see the board already knows. */
export function isNews(events: readonly GameEvent[]): boolean {
  return events.some((event) =>
    event.type === 'hero-moved' ? event.how !== 'walked' : event.type !== 'monster-moved' && event.type !== 'waited',
  );
}

function tellOccupied(by: Char): string {
  if (isHero(by)) return 'That square is occupied: you are already standing on it.';
  const advice = by === BOULDER && 'To push it, step into it with an empty square or a pit beyond.';
  return sentences(`Cannot enter the square because it contains ${PIECES[by].phrase}.`, advice);
}

export function tellRefusal(quest: Quest, refusal: Refusal): string {
  switch (refusal.reason) {
    case 'game-over':
      return 'The game is over.';
    case 'out-of-bounds':
      return 'That square is out of bounds: it lies off the edge of the map.';
    case 'occupied':
      return tellOccupied(refusal.by);
    case 'locked':
      return traitsOf(refusal.by).opensWithPlates
        ? 'The gate is shut. It opens while every plate here has weight on it.'
        : 'The door is locked, and you have no key.';
    case 'not-adjacent':
      return `That square is not adjacent: move one step ${quest.moves === 4 ? 'north, south, east or west' : 'in any direction'}.`;
    case 'not-allowed':
      return NOT_ALLOWED[refusal.what];
  }
}

/** The line below the map; empty when the hero carries nothing. */
export function tellInventory({ keys }: State): string {
  if (keys === 0) return '';
  return `You are carrying ${keys === 1 ? 'the key' : count(keys, 'key')}.`;
}

export function tellUnknownAction(text: string): string {
  return `Unknown action "${text.slice(0, 40)}". Use ${NAMED_ACTIONS.join(', ')}, or a square as ROW,COL.`;
}

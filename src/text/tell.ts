// Events and refusals as the sentences that the page and the terminal both show.
import { NAMED_ACTIONS } from '../engine/actions.ts';
import { type Ending, endingOf, type GameEvent, type Refusal } from '../engine/events.ts';
import { isHero, type MonsterKind, PIECES } from '../engine/pieces.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { directionTo } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import { areaPhrase, count, DIRECTION_NAMES } from './names.ts';

const CAPTURES: Readonly<Record<MonsterKind, string>> = {
  nazgul: 'The Nazgûl rises beside you, and its cold blade falls.',
  orc: 'The orc draws its bow, and its arrow strikes home.',
  warg: 'The warg springs, and its jaws close.',
};

const NOT_ALLOWED: Readonly<Record<Extract<Refusal, { reason: 'not-allowed' }>['what'], string>> = {
  wait: 'Waiting is not allowed in this quest.',
  cheats: 'Cheats are not allowed in this quest.',
  'turn-limit': `A game cannot go past the limit of ${count(LIMITS.turns, 'turn')}.`,
  'cheat-win': 'That cheat needs Mount Doom or a way onward in this area.',
  'cheat-orc': 'That cheat needs an orc in this area, and an empty square beside you.',
  'cheat-nazgul': 'That cheat needs a Nazgûl in this area, and an empty square beside you.',
};

export function introOf(quest: Quest): string {
  return quest.intro ?? 'Find your way to the goal, and never end a turn beside a monster.';
}

function tellEnding(quest: Quest, ending: Ending): string {
  switch (ending.status) {
    case 'won':
      return quest.won ?? `Congratulations! You have reached ${PIECES[ending.goal].phrase}.`;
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

function tellEvent(quest: Quest, event: GameEvent): string {
  switch (event.type) {
    case 'hero-moved':
      return tellHeroMove(quest, event);
    case 'monster-moved':
      return '';
    case 'waited':
      return 'You wait.';
    case 'crushed':
      return 'You crush a bush underfoot.';
    case 'picked-up':
      return 'You pick up a key.';
    case 'unlocked':
      return 'The key turns, and the door swings open.';
    case 'fizzled':
      return 'The teleporter sputters: it has nowhere to send you.';
    case 'ended':
      return tellEnding(quest, event.ending);
  }
}

/** A turn's message, which is that of its last event that has one. Before the first turn, the introduction. */
export function tell(quest: Quest, events: readonly GameEvent[]): string {
  const ending = endingOf(events);
  if (ending) return tellEnding(quest, ending);
  return events.map((event) => tellEvent(quest, event)).findLast(Boolean) ?? introOf(quest);
}

/** Whether a turn's message says more than a player who can see the board already knows. */
export function isNews(events: readonly GameEvent[]): boolean {
  return events.some((event) =>
    event.type === 'hero-moved' ? event.how !== 'walked' : event.type !== 'monster-moved' && event.type !== 'waited',
  );
}

export function tellRefusal(quest: Quest, refusal: Refusal): string {
  switch (refusal.reason) {
    case 'game-over':
      return 'The game is over.';
    case 'out-of-bounds':
      return 'That square is out of bounds: it lies off the edge of the map.';
    case 'occupied':
      return isHero(refusal.by)
        ? 'That square is occupied: you are already standing on it.'
        : `Cannot enter the square because it contains ${PIECES[refusal.by].phrase}.`;
    case 'locked':
      return 'The door is locked, and you have no key.';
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

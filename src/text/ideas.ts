// A hint's idea as one sentence. It names the marked square's row and column too, for those who cannot see the mark.
import { type Char, MONSTER_CHARS, type MonsterKind, monsterTraits, PIECES, traitsOf } from '../engine/pieces.ts';
import type { Idea, IdeaMonster, PieceUse, RingAim, Use } from '../solver/idea.ts';
import { capital, count, DIRECTION_NAMES, monsterName, squareName } from './names.ts';

const VERBS: Readonly<Record<Use, string>> = {
  take: 'fetch',
  unlock: 'open',
  crush: 'crush',
  enter: 'take',
  reach: 'head for',
};

function thePiece(piece: Char): string {
  return PIECES[piece].phrase.replace(/^an? /, 'the ');
}

function theMonster({ kind, at, isOneOfSeveral }: IdeaMonster): string {
  return `${thePiece(MONSTER_CHARS[kind])}${isOneOfSeveral ? ` at ${squareName(at)}` : ''}`;
}

function theMonsters(kinds: readonly MonsterKind[]): string {
  const [first] = kinds;
  if (!first || kinds.some((kind) => kind !== first)) return 'the monsters';
  return kinds.length > 1 ? `the ${monsterName(first)}s` : thePiece(MONSTER_CHARS[first]);
}

function tellUse({ use, piece }: PieceUse): string {
  return `${VERBS[use]} ${thePiece(piece)}`;
}

/** The getting of an idea's boulder or monster to somewhere: "push the boulder", "lead the warg". */
function tellBringing({ monster, boulder }: Idea): string {
  if (boulder || !monster) return `push the boulder${boulder?.isOneOfSeveral ? ` at ${squareName(boulder.at)}` : ''}`;
  const { mirrorsHero, rollsDice } = monsterTraits(monster.kind);
  return `${mirrorsHero ? 'steer' : rollsDice ? 'get' : 'lead'} ${theMonster(monster)}`;
}

const RING_AIMS: Readonly<Record<RingAim, (monster: string) => string>> = {
  hold: (monster) => `to lure ${monster} onto a plate`,
  fill: (monster) => `to lure ${monster} into a pit`,
  pass: (monster) => `so that you can be beside ${monster} unseen`,
  draw: (monster) => `to draw ${monster} from its place`,
  decoy: (monster) => `so that ${monster} makes for that square and not for you`,
  keep: (monster) => `so that ${monster} stays where it is`,
};

function tellTask(idea: Idea, square: string): string {
  switch (idea.kind) {
    case 'snag': {
      const company = idea.withAnother ? `, with another ${monsterName(idea.monster.kind)} beside it` : '';
      return `lead ${theMonster(idea.monster)} to ${square}, where it is snagged on ${PIECES[idea.on].phrase}${company}`;
    }
    case 'block':
      return `stand on ${square} when the omen of ${theMonster(idea.monster)} is there, so that it cannot land`;
    case 'wait': {
      const meanwhile = idea.moving.length > 0 ? `, and let ${theMonsters(idea.moving)} move` : '';
      return `wait ${idea.turns === 1 ? 'a turn' : count(idea.turns, 'turn')} on ${square}${meanwhile}`;
    }
    case 'detour': {
      const who = idea.monster ? theMonster(idea.monster) : theMonsters(idea.drawn);
      const way = idea.drawn.length > 0 ? `go to ${square}, drawing ${who} after you` : `go round by ${square}`;
      return idea.next ? `${way}, before you ${tellUse(idea.next)}` : way;
    }
    case 'ring': {
      const aim = idea.aim && idea.monster ? `, ${RING_AIMS[idea.aim](theMonster(idea.monster))}` : '';
      return `put on the Ring at ${square}${aim}`;
    }
    case 'hold':
      return `${tellBringing(idea)} onto the plate on ${square}, to hold it down`;
    case 'admit':
      return `stand on the plate on ${square}, so that ${theMonster(idea.monster)} can step into a gate`;
    case 'fill':
      return `${tellBringing(idea)} into the pit on ${square}`;
    case 'push':
      return `${tellBringing(idea)} to ${square}${idea.monster ? `, where it will be in the way of ${theMonster(idea.monster)}` : ''}`;
    case 'steer':
      return `${tellBringing(idea)} onto ${thePiece(idea.goal)} on ${square}`;
    case 'pin': {
      const job = `${thePiece(idea.job.piece)} at ${squareName(idea.job.at)}`;
      return `keep ${theMonster(idea.monster)} stuck on ${square} while you walk to ${squareName(idea.until)}. He is bound for ${job}`;
    }
    case 'use': {
      const side = idea.side ? `, stepping in from the ${DIRECTION_NAMES[idea.side]}` : '';
      const opens = idea.monster ? `, which lets ${theMonster(idea.monster)} through` : '';
      return `${tellUse(idea)} on ${square}${side}${opens}`;
    }
  }
}

function tellLeave(piece: Char): string {
  const { keyChange } = traitsOf(piece);
  const verb = keyChange > 0 ? 'take' : keyChange < 0 ? 'open' : 'crush';
  return `${verb} no ${PIECES[piece].name} yet: `;
}

export function tellIdea(idea: Idea): string {
  const leave = idea.leave ? tellLeave(idea.leave) : '';
  const first = idea.first ? `${VERBS.take} ${thePiece(idea.first)}, then ` : '';
  return `${capital(leave + first + tellTask(idea, `the marked square (${squareName(idea.at)})`))}.`;
}
